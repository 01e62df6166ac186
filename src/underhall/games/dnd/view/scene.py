"""The board, the pieces and the sheets, built up from what every seat may know."""

from collections.abc import Iterator

from underhall.dungeon import drawing
from underhall.dungeon.grid import squares
from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.engine.scene import Card, Ending, Fact, Hand, Meter, Piece, Sheet, Turn, View
from underhall.games.dnd.rules import flow
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.rules.traps import TOKENS_NEEDED
from underhall.games.dnd.state import Figure, Hero, Monster, State
from underhall.games.dnd.view import cards, names, prompt
from underhall.games.dnd.world import World


def view(world: World, state: State, seat: str | None, decision: Decision | None) -> View:
    survey = Survey(world, state)
    active = state.turn.actor if state.turn and decision and decision.seat == DM else ""
    active = active or (decision.seat if decision else "")
    return View(
        title=world.quest.title,
        story=world.quest.story,
        note="The map and story are not the publisher's. Each card gives its values' source.",
        goal=world.quest.goal.text,
        progress=f"{flow.quarry_slain(world, state)} slain",
        board=drawing.board(world.layout, survey.explored),
        pieces=[*_marks(survey, seat), *_things(survey), *_figures(world, state, active)],
        sheets=[_sheet(world, state, hero, active) for hero in state.heroes.values()],
        order_title="Initiative",
        order=[_turn(world, state, each) for each in state.initiative],
        prompt=prompt.prompt(survey, seat, decision) if decision else None,
        ending=_ending(world, state),
    )


def _marks(survey: Survey, seat: str | None) -> Iterator[Piece]:
    world, state, points = survey.world, survey.state, survey.world.grid.points
    for square, kind in sorted(world.layout.traps.items()) if seat == DM else ():
        if survey.floor.squares >> square & 1 and square not in state.traps:
            card = cards.trap_card(world, names.trap_id(world, square), kind, armed=True)
            card.kind = "Hidden trap"
            yield Piece(id=card.id, role="mark", at=points[square], colour="#a98bd9", card=card)
    for square, trap in sorted(state.traps.items()):
        card = cards.trap_card(world, names.trap_id(world, square), trap.kind, trap.armed)
        at, spent = points[square], not trap.armed
        yield Piece(id=card.id, role="mark", at=at, colour="#f0873c", card=card, spent=spent)
    for square in state.looted:
        name = f"looted:{world.grid.names[square]}"
        card = Card(
            id=name, name="Empty chest", kind="Open floor", icon="open-chest", origin="original"
        )
        yield Piece(
            id=name, role="mark", at=points[square], colour="#e9b949", card=card, spent=True
        )
    for hero in state.heroes.values():
        if not hero.hp:
            card = Card(
                id=names.grave_id(hero.id),
                name=f"Here fell {names.name(world, hero.id)}",
                kind="Hero token",
                icon="hasty-grave",
                origin="printed",
                text="Greater Restoration, used from the next square, brings the hero back.",
            )
            yield Piece(id=card.id, role="mark", at=points[hero.at], colour="#d9d2c3", card=card)


def _things(survey: Survey) -> Iterator[Piece]:
    world, points = survey.world, survey.world.grid.points
    for square, kind in survey.explored.furniture.items():
        part = world.box.furniture[kind]
        card = Card(
            id=f"{kind}:{world.grid.names[square]}",
            name=part.name,
            kind="Obstacle",
            icon=part.icon,
            origin=part.origin,
            text="It blocks movement and line of sight.",
        )
        piece = Piece(id=card.id, role="thing", at=points[square], colour="#8fbf62", card=card)
        if kind == "pillar":
            piece.role, piece.colour = "column", "#8f8777"
        yield piece
    for square in squares(survey.chests):
        card = Card(
            id=names.chest_id(world, square),
            name="Chest",
            kind="Treasure",
            icon="locked-chest",
            origin="printed",
            text="Step onto it with an action left to draw a card: an item, or a booby trap.",
        )
        yield Piece(id=card.id, role="thing", at=points[square], colour="#e9b949", card=card)


def _figures(world: World, state: State, active: str) -> Iterator[Piece]:
    figures: list[Figure] = [*state.monsters.values(), *state.living()]
    for figure in figures:
        foe = isinstance(figure, Monster)
        yield Piece(
            id=figure.id,
            role="foe" if foe else "hero",
            at=world.grid.points[figure.at],
            colour=names.colour(world, figure.id),
            card=cards.monster_card(world, figure)
            if isinstance(figure, Monster)
            else cards.hero_card(world, figure),
            health=_health(world, figure),
            badge=figure.id.rpartition("-")[2] if foe else "",
            statuses=_statuses(world, state, figure),
            active=figure.id == active,
        )


def _health(world: World, figure: Figure) -> Meter:
    return Meter("Hit points", figure.hp, world.most_hp(figure), "harm")


def _statuses(world: World, state: State, figure: Figure) -> list[Fact]:
    statuses = []
    if figure.misses_turn:
        statuses.append(Fact("Dazed", "misses the next turn", icon="knocked-out-stars"))
    if isinstance(figure, Monster):
        if figure.weakened:
            statuses.append(Fact("Weakened", "no armour", icon="broken-shield"))
        return statuses
    if state.blessed in figure.items:
        weapon = names.item_name(world, state.blessed)
        statuses.append(Fact("Blessed", f"{weapon} strikes double", icon="sword-brandish"))
    if figure.heading is not None:
        statuses.append(Fact("Walking", "goes on next turn", icon="boot-prints"))
    if figure.waiting:
        statuses.append(Fact("Waiting", "until the others are done", icon="hourglass"))
    return statuses


def _sheet(world: World, state: State, hero: Hero, active: str) -> Sheet:
    meters = [_health(world, hero)]
    if world.most_sp(hero):
        meters.append(Meter("Spell points", hero.sp, world.most_sp(hero), "magic"))
    statuses = _statuses(world, state, hero)
    if hero.trap_tokens:
        tokens = f"{hero.trap_tokens} of {TOKENS_NEEDED}"
        statuses.append(Fact("Trap tokens", tokens, icon="wolf-trap"))
    return Sheet(
        seat=hero.id,
        colour=names.colour(world, hero.id),
        card=cards.hero_card(world, hero),
        stats=[
            Fact("Movement", str(world.speed(hero)), icon="walking-boot"),
            Fact("Armour class", str(world.armour(hero)), icon="checked-shield"),
        ],
        meters=meters,
        statuses=statuses,
        hands=[
            Hand(title, [cards.item_card(world, item) for item in items])
            for title, items in (("In use", hero.in_use), ("Knapsack", hero.knapsack))
            if items
        ],
        active=hero.id == active,
        out=not hero.hp,
    )


def _turn(world: World, state: State, seat: str) -> Turn:
    name, colour = names.name(world, seat), names.colour(world, seat)
    turn = Turn(seat, name, icon="overlord-helm", colour=colour, status="next")
    if seat != DM:
        turn.icon = world.box.heroes[seat].icon
    if state.turn and state.turn.seat == seat:
        turn.status = "now"
    elif seat in state.acted:
        turn.status = "done"
    return turn


def _ending(world: World, state: State) -> Ending | None:
    if state.outcome is None:
        return None
    won = DM not in state.outcome.winners
    return Ending(
        winners=list(state.outcome.winners),
        title=f"{'Victory' if won else 'Defeat'} in round {state.round}",
        text=(world.quest.victory if won else world.quest.defeat) or state.outcome.reason,
        columns=["Hero", "Slain", "Damage dealt", "Damage taken", "Chests"],
        rows=[
            [
                names.name(world, hero.id) + ("" if hero.hp else " (fallen)"),
                *map(str, (hero.kills, hero.dealt, hero.suffered, hero.chests)),
            ]
            for hero in state.heroes.values()
        ],
    )
