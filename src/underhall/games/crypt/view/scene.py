"""The tiles, the pieces and the sheets. The crypt has no secrets but the order of its decks."""

from collections.abc import Iterator

from underhall.engine.decision import Decision
from underhall.engine.scene import (
    Card,
    Ending,
    Fact,
    Hand,
    Meter,
    Piece,
    Sheet,
    TileBoard,
    Turn,
    View,
    count,
)
from underhall.games.crypt import cells
from underhall.games.crypt.box import tales
from underhall.games.crypt.rules import chests, tiles
from underhall.games.crypt.rules.bout import bout
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, State, Tile
from underhall.games.crypt.view import cards, guidance, prompt
from underhall.games.crypt.view.tiling import piece_id, shown_tile
from underhall.games.crypt.world import World


def view(world: World, state: State, seat: str | None, decision: Decision | None) -> View:
    survey, tale = Survey(world, state, state.active), tales()[world.setup.mode]
    pieces = [piece for tile in state.tiles for piece in _pieces_on(survey, tile)]
    pieces += [_token(world, state, champion) for champion in state.champions if champion.health]
    return View(
        title=tale.title,
        story=tale.story,
        note=tale.note,
        goal=tale.goal,
        progress=guidance.progress(world, state),
        board=_board(survey),
        pieces=pieces,
        sheets=[_sheet(world, state, champion) for champion in state.champions],
        order_title="Turns",
        order=[_turn(world, state, champion) for champion in state.champions if world.co_op],
        prompt=prompt.prompt(survey, seat, decision) if decision else None,
        ending=_ending(world, state),
        duel=cards.duel(world, bout(world, state.active, state.fight)) if state.fight else None,
    )


def _board(survey: Survey) -> TileBoard:
    world, state = survey.world, survey.state
    vacant = set()
    if len(state.tiles) < len(world.box.tiles):
        vacant = {cell for tile in state.tiles for cell, to in survey.exits(tile) if to is None}
    if state.drawn:
        vacant |= tiles.sites(survey).keys()
    laid = [shown_tile(survey, tile) for tile in state.tiles]
    return TileBoard(
        laid, [*map(cells.point, sorted(vacant))], [*map(cells.point, survey.frontier)]
    )


def _pieces_on(survey: Survey, tile: Tile) -> Iterator[Piece]:
    world, state = survey.world, survey.state
    box, card, at = world.box, world.box.tiles[tile.card], cells.point(tile.at)

    def mark(what: str, name: str, text: str, icon: str, colour: str, spent: bool = False) -> Piece:
        back = Card(
            id=piece_id(what, tile.at),
            name=name,
            kind="On a tile",
            icon=icon,
            origin="printed",
            text=text,
        )
        return Piece(id=back.id, role="mark", at=at, colour=colour, card=back, spent=spent)

    if not card.deck:
        yield mark("start", "Start", "The way back is shut.", icon="stairs", colour="#c9c0ae")
    if card.exit:
        yield mark(
            "exit",
            "The Exit",
            tales()[world.setup.mode].goal + ".",
            icon="dungeon-gate",
            colour="#ffd27a",
        )
    if part := box.obstructions.get(card.obstruction):
        tools = [t.name for t in box.treasures.values() if t.crosses == card.obstruction]
        way = f"It takes the {' or the '.join(tools)}." if tools else "No tool gets past it."
        toll = survey.toll_on(tile.card)
        text = f"Scrambling in costs {toll} Health." if toll else way
        if toll == 0:
            text = f"{box.champions[survey.champion.id].name} can get past it."
        piece = mark("obstruction", part.name, text, part.icon, "#1d1712")
        piece.card.origin = part.origin
        yield piece
    if card.monster and not tile.monster:
        name = f"Dead {box.monsters[card.monster].name}"
        yield mark(
            "remains", name, "The way is clear.", icon="broken-skull", colour="#d9d2c3", spent=True
        )
    if tile.dropped:
        text = ", ".join(box.treasures[name].name for name in tile.dropped)
        yield mark("pack", "A fallen champion's pack", text, icon="knapsack", colour="#e9b949")
    if tile.chest:
        chest = box.chests[card.chest]
        left = ", ".join(box.treasures[name].name for name in chests.deck(world, state, card.chest))
        piece = mark("chest", chest.name, f"It holds one of: {left}.", chest.icon, chest.colour)
        piece.role, piece.badge = "thing", chest.name[0]
        piece.card.origin = "yours" if chest.origin == "yours" else "original"
        yield piece
    if tile.monster:
        most = box.monsters[card.monster].health
        health = state.fight.health if state.fight and state.active.at == tile.at else most
        back = cards.monster_card(world, piece_id("monster", tile.at), card.monster)
        meter = Meter("Health", health, most, "harm")
        yield Piece(id=back.id, role="foe", at=at, colour=cards.FOE_COLOUR, card=back, health=meter)


def _health(world: World, champion: Champion) -> Meter:
    return Meter("Health", champion.health, world.most_health(champion.id), "harm")


def _token(world: World, state: State, champion: Champion) -> Piece:
    return Piece(
        id=champion.id,
        role="hero",
        at=cells.point(champion.at),
        colour=world.box.champions[champion.id].colour,
        card=cards.champion_card(world, champion),
        health=_health(world, champion),
        active=champion is state.active,
    )


def _sheet(world: World, state: State, champion: Champion) -> Sheet:
    card, treasures = world.box.champions[champion.id], world.box.treasures
    statuses = [Fact("Power", cards.power(world.box, champion.id), icon="round-star")]
    if world.chaos:
        step = world.box.modes.chaos_kills_to_grow
        gain = "Defence" if world.growth(champion) % 2 else "Attack"
        statuses.append(
            Fact(f"+1 {gain}", f"in {count(step - champion.kills % step, 'kill')}", icon="upgrade")
        )
    meters = [_health(world, champion)]
    if card.blasts:
        meters.append(Meter("Blasts", champion.blasts, card.blasts, "magic"))
    weapon = world.weapon(champion)
    chief = [n for n in champion.items if n == weapon or treasures[n].needed or treasures[n].heals]
    rest = [name for name in champion.items if name not in chief]
    return Sheet(
        seat=champion.id,
        colour=card.colour,
        card=cards.champion_card(world, champion),
        stats=cards.scores(world.attack(champion), world.defence(champion)),
        meters=meters,
        statuses=statuses,
        hands=[
            Hand(title, [cards.treasure_card(world, name) for name in names])
            for title, names in (("At hand", chief), ("Worn and carried", rest))
            if names
        ],
        active=champion is state.active,
        out=not champion.health,
    )


def _turn(world: World, state: State, champion: Champion) -> Turn:
    card = world.box.champions[champion.id]
    turn = Turn(
        champion.id, card.name, card.icon, card.colour, "next" if champion.health else "done"
    )
    if champion is state.active and champion.health:
        turn.status = "now"
    return turn


def _fate(world: World, champion: Champion) -> str:
    if champion.fell_to:
        return f" (fell to the {world.box.monsters[champion.fell_to].name})"
    return "" if champion.health else " (fallen)"


def _ending(world: World, state: State) -> Ending | None:
    if state.outcome is None:
        return None
    won, tale = bool(state.outcome.winners), tales()[world.setup.mode]
    return Ending(
        winners=list(state.outcome.winners),
        title=f"{'Escape' if won else 'Death'} after {count(len(state.tiles) - 1, 'tile')}",
        text=tale.victory if won else tale.defeat,
        columns=["Champion", "Slain", "Damage taken", "Chests"],
        rows=[
            [
                world.box.champions[champion.id].name + _fate(world, champion),
                *map(str, (champion.kills, champion.suffered, champion.chests)),
            ]
            for champion in state.champions
        ],
    )
