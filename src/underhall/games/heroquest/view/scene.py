"""The whole scene, built up from what every seat may know, and more for the dungeon master."""

from msgspec.structs import replace

from underhall.dungeon import drawing
from underhall.dungeon.grid import mask, squares
from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.engine.scene import (
    Area,
    Card,
    Fact,
    Hand,
    Meter,
    RuleInForce,
    Sheet,
    SquareBoard,
    Turn,
    View,
)
from underhall.games.heroquest.rules import campaign
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, State
from underhall.games.heroquest.view import cards, masters_map, names, pieces, progress, prompt
from underhall.games.heroquest.world import World


def view(world: World, state: State, seat: str | None, decision: Decision | None) -> View:
    survey = Survey(world, state)
    active = "" if decision is None else decision.seat
    if state.turn and active == state.turn.seat:
        active = state.turn.actor
    heroes = {name: cards.hero_card(survey, hero) for name, hero in state.heroes.items()}
    scene = View(
        title=world.quest.title,
        story=world.quest.story,
        note="The quest is not the publisher's. Each card gives its values' source.",
        goal=world.goal.text,
        progress=progress.so_far(world, state),
        board=(board := drawing.board(world.layout, survey.explored, state.locked)),
        pieces=pieces.pieces(survey, active, heroes),
        sheets=[
            _sheet(survey, state.heroes[name], heroes[name], active) for name in world.setup.party
        ],
        order_title="Order of play",
        order=[_turn(world, state, each) for each in world.seats] if state.round else [],
        prompt=prompt.prompt(survey, None, decision) if decision else None,
        ending=progress.ending(world, state),
        campaign=progress.campaign(world, state),
        shared=progress.shared(world, state),
        rules=_rules(world),
    )
    for door in board.doors:
        if door.id.removeprefix("door:") in state.jammed:
            door.note = "It is jammed."
    if seat:
        add_seat(world, state, scene, seat, decision)
    return scene


def add_seat(world: World, state: State, scene: View, seat: str, decision: Decision | None) -> None:
    survey = Survey(world, state)
    if decision and seat in (decision.seat, DM):
        scene.prompt = prompt.prompt(survey, seat, decision)
    if seat == DM:
        masters_map.add_secrets(scene, survey)
    elif decision and seat == decision.seat:
        aims = (option[6:] for option in decision.options if option.startswith("phase:"))
        blind = mask(map(world.grid.named.__getitem__, aims)) & ~survey.known
        if points := [world.grid.points[s] for s in squares(blind & ~survey.explored.frontier)]:
            board = scene.board
            assert isinstance(board, SquareBoard)
            rock = Area("rock", "Beyond the walls", drawing.DARK, points)
            scene.board = SquareBoard([*board.areas, rock], board.walls, board.doors)


def _rules(world: World) -> list[RuleInForce]:
    edition = f"{str(world.options['edition']).upper()} rules"
    parts = "{} monsters; cards: {}".format(
        *(str(world.options[n]).upper() for n in ("monsters", "cards"))
    )
    house = {rule.option: rule for rule in world.house}.values()
    ids = {"extra-classes": "ranger"}
    return [
        RuleInForce("heroquest.components", edition, parts),
        *(RuleInForce(f"heroquest.{ids.get(r.option, r.option)}", r.title, r.help) for r in house),
    ]


def _sheet(survey: Survey, hero: Hero, card: Card, active: str) -> Sheet:
    world = survey.world
    statuses = pieces.statuses(survey, hero) if hero in survey.state.present() else []
    statuses += [fact for rule in world.house for fact in rule.statuses(world, hero)]
    statuses += [Fact("Out", "has left by the stairs", icon="3d-stairs")] * hero.gone
    facts = {fact.label: fact.value for fact in card.facts}
    if campaign.quests_won(survey.state, hero.id) >= campaign.CHAMPION_AFTER:
        card = replace(card, kind="Champion")
    mind = world.mind(hero)
    return Sheet(
        seat=hero.id,
        colour=names.colour(world, hero.id),
        card=card,
        stats=[
            Fact("Attack dice", facts["Attack dice"], icon="crossed-swords"),
            Fact("Defence dice", facts["Defence dice"], icon="checked-shield"),
        ],
        meters=[
            pieces.health(world, hero),
            Meter("Mind points", mind, mind + hero.mind_lost, "magic"),
        ],
        statuses=statuses,
        hands=_hands(world, hero),
        active=hero.id == active,
        out=not hero.body,
    )


def _hands(world: World, hero: Hero) -> list[Hand]:
    """Without the house rule, every weapon is to hand."""
    held = hero.held
    if not world.plays("equipped-items"):
        held = tuple(name for name in hero.items if world.box.items[name].type == "weapon")
    hands = []
    for title, things in (
        ("In hand", held),
        ("Pack", tuple(name for name in hero.items if name not in held)),
        ("Spells", hero.spells),
    ):
        hands.append(
            Hand(title, [cards.any_card(world, hero.id, name) for name in dict.fromkeys(things)])
        )
        for card, name in zip(hands[-1].cards, dict.fromkeys(things), strict=True):
            copies = (hero.items + hero.spells).count(name)
            card.tag = f"×{copies}" * (copies > 1)
    return [hand for hand in hands if hand.cards or hand is hands[0]]


def _turn(world: World, state: State, seat: str) -> Turn:
    turn = Turn(
        seat,
        names.name(world, seat),
        icon="overlord-helm",
        colour=names.colour(world, seat),
        status="next",
    )
    if seat != DM:
        turn.icon = world.box.heroes[seat].icon
    if state.turn and state.turn.seat == seat:
        turn.status = "now"
    elif seat in state.played or (seat != DM and state.heroes[seat] not in state.present()):
        turn.status = "done"
    return turn
