"""What a HeroQuest quest may hold, what it leaves to the box, and its own checks."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from underhall.dungeon.access import access, goal_out_of_reach
from underhall.dungeon.drawing import from_the_middle
from underhall.dungeon.grid import first, mask
from underhall.dungeon.kit import Kit, Palette, Part
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import BLOCK, ROCK, Posted, Quest, Room
from underhall.dungeon.references import Kinds
from underhall.engine.content import Component
from underhall.games.heroquest import box
from underhall.games.heroquest.box import Box
from underhall.games.heroquest.rules.setup import start_places

_BLOCKS_TRIED = 50
_CORRIDOR = Room("+", "Corridor", corridor=True)
_EFFECT = "note sealed gold item key deed reputation open monsters"
_KEYS = {
    "": "origin summary story victory defeat furniture chests traps monsters triggers gear stairs "
    "people wandering store needs-reputation heroes purse notes entrance walls as-drawn drawing",
    "goal": "monster items door person exit",
    "rooms": "ground note sealed monsters corridor treasure walled-off",
    "doors": "id locked key secret jammed ajar blind",
    "chests": f"id passable {_EFFECT}",
    "triggers": f"opened slain {_EFFECT}",
    "notes": f"letter when {_EFFECT}",
}


def _filled(written: Quest, parts: Box) -> Quest:
    sized = [
        replace(piece, size=piece.size or parts.furniture[piece.kind].size)
        if piece.kind in parts.furniture
        else piece
        for piece in written.furniture
    ]
    filled = replace(written, furniture=tuple(sized))
    return filled if filled.map else _on_the_board(filled, parts.board)


def _on_the_board(written: Quest, board: str) -> Quest:
    """Rooms that the quest does not name are solid rock, as are corridors that no door reaches."""
    rows = replace(written, map=board).rows
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    rubble = {
        at for f in written.furniture if f.kind == BLOCK and not f.passable for at in f.points
    }
    used = {room.mark for room in written.rooms} - {_CORRIDOR.mark}
    lit = {at for at, mark in marks.items() if mark in used}
    ahead = [side for door in written.doors if not door.blind for side in door.between]
    ahead += filter(None, [written.stairs, written.entrance])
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
        pieces=parts.pieces,
    )


def _errors(checked: Quest, parts: Box) -> Iterator[str]:
    layout = Layout(checked)
    if not layout.exit:
        yield "stairs: the heroes need `stairs` to leave by, or the goal an `exit`"
    if layout.stairs & ~layout.room_squares[checked.start]:
        way_in = "stairs: they are" if checked.stairs else "entrance: it is"
        yield f"{way_in} not in the start room"
    if checked.stairs and checked.entrance:
        yield "entrance: a quest has `stairs` or an `entrance`, and not both"
    if layout.rooms[checked.start].corridor and not layout.stairs:
        yield "start: in a corridor the heroes need `stairs` or an `entrance` to start at"
    elif len(start_places(layout)) < checked.heroes:
        yield f"start: there is no room there for {checked.heroes} heroes"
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


def _warnings(checked: Quest, _parts: Box) -> Iterator[str]:
    """A block lands on its arrow by the EU rules, and on its own square by the NA rules."""
    blocks = [(n, t) for n, t in enumerate(checked.traps, 1) if t.kind == "falling-block"]
    layout = Layout(checked)
    before = access(layout).squares
    for number, trap in blocks[:_BLOCKS_TRIED]:
        for lands in dict.fromkeys([trap.arrow or trap.at, trap.at]):
            rubble = 1 << layout.grid.square(lands)
            after = access(layout, blocked=rubble)
            if cut_off := before & ~after.squares & ~rubble:
                room = layout.rooms[layout.room_at[first(cut_off & ~layout.corridors or cut_off)]]
                lost = goal_out_of_reach(layout, after) or repr(room.name)
                block = f"a block that falls on {list(lands)}"
                yield f"traps #{number}: {block} cuts the only route to {lost}"
                break


def _palette(parts: Box) -> Palette:
    def listed(cards: Mapping[str, Component]) -> list[Part]:
        return [Part(name, card.name, card.icon) for name, card in cards.items()]

    facts = "Move {0.move}, attack {0.attack}, defend {0.defend}, body {0.body}, mind {0.mind}"
    return Palette(
        heroes=listed(parts.heroes),
        monsters=[
            Part(n, m.name, m.icon, facts=facts.format(m)) for n, m in parts.monsters.items()
        ],
        traps=listed(parts.traps),
        furniture=[Part(n, each.name, each.icon, each.size) for n, each in parts.furniture.items()],
        items=listed({name: parts.items[name] for name in _kinds(parts).items}),
        people=listed(parts.people),
        spells=listed(parts.chaos_spells),
        board=parts.board,
    )


KIT = Kit(
    "heroquest",
    box.DATA / "quests",
    box.standard,
    _kinds,
    _palette,
    _errors,
    _warnings,
    defaults={"map": "", "wandering": "orc"},
    fill=_filled,
    finish=_with_every_monster_posted,
)
