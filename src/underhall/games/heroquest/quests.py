"""The bundled quests, a user's own, and the set-up for playing one or all."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from underhall.dungeon import checker, quest
from underhall.dungeon.drawing import from_the_middle
from underhall.dungeon.grid import mask
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import BLOCK, ROCK, Posted, Quest, Room
from underhall.dungeon.references import Kinds
from underhall.engine.errors import UnderhallError
from underhall.engine.rules import CAMPAIGN, Scenario, Value
from underhall.games.heroquest import box, house
from underhall.games.heroquest.box import Box
from underhall.games.heroquest.world import CAMPAIGN_TITLE, Setup

PARTY = ("barbarian", "dwarf", "elf", "wizard")

_CORRIDOR = Room("+", "Corridor", corridor=True)
_EFFECT = "note gold item key deed reputation open monsters"
_KEYS = {
    "": "origin summary story victory defeat furniture chests traps monsters triggers gear stairs "
    "people wandering store needs-reputation heroes purse",
    "goal": "monster items door person exit",
    "rooms": "ground note monsters corridor treasure",
    "doors": "id locked key secret jammed ajar",
    "chests": f"id {_EFFECT}",
    "triggers": f"opened slain {_EFFECT}",
}


@cache
def bundled() -> dict[str, Quest]:
    """By id, in the order of the campaign."""
    files = sorted((box.DATA / "quests").glob("*.toml"))
    return {file.stem.partition("-")[2]: read(file) for file in files}


def scenarios() -> dict[str, Scenario]:
    ids = list(bundled())
    listed = [
        Scenario(name, each.title, each.summary, PARTY, (1, each.heroes), sequel)
        for (name, each), sequel in zip(bundled().items(), [*ids[1:], ""], strict=True)
    ]
    summary = f"{len(ids)} quests, with shops between them and a reputation to win or lose."
    listed.append(Scenario(CAMPAIGN, CAMPAIGN_TITLE, summary, PARTY, (1, len(PARTY))))
    return {scenario.id: scenario for scenario in listed}


def prepare(scenario: str | Path, party: Sequence[str], options: Mapping[str, Value]) -> Setup:
    if isinstance(scenario, Path):
        quests = [read(scenario)]
    elif scenario == CAMPAIGN:
        quests = [replace(each, gear=(), purse=0) for each in bundled().values()]
    else:
        quests = [bundled()[scenario]]
    chosen = dict(options)
    for rule in house.ALL:
        chosen |= dict.fromkeys(rule.requires if options[rule.option] else (), True)
    parts = box.standard(*(str(options[name]) for name in ("edition", "monsters", "cards")))
    for hero in (parts.heroes[name] for name in party):
        if hero.needs and not chosen[hero.needs]:
            raise UnderhallError(f"the {hero.name} needs the option {hero.needs!r}, which is off")
    if len(party) > (most := quests[0].heroes):
        raise UnderhallError(f"{scenario} takes a party of 1 to {most}, not of {len(party)}")
    return Setup(parts, tuple(quests), tuple(party), chosen)


def read(path: Path) -> Quest:
    """The quest with all that it leaves to the box filled in."""
    parts = box.standard()
    written = quest.read(path, "heroquest", map="", wandering="orc")
    sized = [
        replace(piece, size=piece.size or parts.furniture[piece.kind].size)
        if piece.kind in parts.furniture
        else piece
        for piece in written.furniture
    ]
    filled = replace(written, furniture=tuple(sized))
    if not filled.map:
        filled = _on_the_board(filled, parts.board)
    checker.refuse(path, checker.errors(filled, _kinds(parts)) or list(_errors(filled, parts)))
    return _with_every_monster_posted(filled)


def _on_the_board(written: Quest, board: str) -> Quest:
    """Rooms that the quest does not name are solid rock, as are corridors that no door reaches."""
    rows = replace(written, map=board).rows
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    rubble = {at for piece in written.furniture if piece.kind == BLOCK for at in piece.points}
    used = {room.mark for room in written.rooms} - {_CORRIDOR.mark}
    lit = {at for at, mark in marks.items() if mark in used}
    ahead = [side for door in written.doors for side in door.between]
    for x, y in ahead:
        if marks.get((x, y)) == _CORRIDOR.mark and (x, y) not in lit:
            lit.add((x, y))
            ahead += () if (x, y) in rubble else [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    drawn = "\n".join(
        "".join(mark if (x, y) in lit else ROCK for x, mark in enumerate(row))
        for y, row in enumerate(rows)
    )
    unnamed = _CORRIDOR.mark in drawn and all(r.mark != _CORRIDOR.mark for r in written.rooms)
    return replace(written, map=drawn, rooms=written.rooms + (_CORRIDOR,) * unnamed)


def _with_every_monster_posted(checked: Quest) -> Quest:
    layout, posted = Layout(checked), list(checked.monsters)
    taken = layout.chests | layout.stairs | layout.exit | layout.thresholds | mask(layout.furniture)
    taken |= layout.grid.cover(each.at for each in (*posted, *checked.people))
    for room in checked.rooms:
        free = layout.room_squares[room.mark] & ~taken
        places = from_the_middle(layout.grid, free & ~mask(layout.traps) or free) if free else []
        posted += map(Posted, room.monsters, (layout.grid.points[square] for square in places))
    rooms = tuple(replace(room, monsters=()) for room in checked.rooms)
    return replace(checked, monsters=tuple(posted), rooms=rooms)


def _kinds(parts: Box) -> Kinds:
    return Kinds(
        heroes=parts.heroes,
        monsters=dict.fromkeys(parts.monsters, ""),
        traps=["", *parts.traps],
        furniture=parts.furniture,
        items=[name for name, item in parts.items.items() if not item.own],
        weapons=(),
        goals=("defeat-all", "defeat", "find", "open", "escape", "escort"),
        keys=_KEYS,
        people=parts.people,
        spells=parts.chaos_spells,
        furniture_traps=["", *(name for name, kind in parts.traps.items() if kind.furniture)],
    )


def _errors(checked: Quest, parts: Box) -> Iterator[str]:
    layout = Layout(checked)
    if not layout.exit:
        yield "stairs: the heroes need `stairs` to leave by, or the goal an `exit`"
    if layout.stairs & ~layout.room_squares[checked.start]:
        yield "stairs: they are not in the start room"
    if layout.rooms[checked.start].corridor:
        yield "start: the heroes cannot start in a corridor"
    for number, monster in enumerate(checked.monsters, 1):
        if "escape" in monster.spells and not (monster.name and monster.escape):
            yield f"monsters #{number}: Escape needs a `name`, and a square to `escape` to"
        if monster.archer and not parts.monsters[monster.kind].shoots:
            yield f"monsters #{number}: a {monster.kind} cannot be an archer"
    for number, trap in enumerate(checked.traps, 1):
        square = layout.grid.square(trap.at)
        furnished = square in layout.furniture or layout.chests >> square & 1
        if trap.kind and not furnished and not parts.traps[trap.kind].floor:
            yield f"traps #{number}: a trap of the kind {trap.kind!r} belongs on furniture"
        if trap.arrow and (trap.arrow[0] == trap.at[0]) == (trap.arrow[1] == trap.at[1]):
            yield f"traps #{number}: its arrow is not in a straight line from it"
