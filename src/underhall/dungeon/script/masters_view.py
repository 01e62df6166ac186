"""The quest's rules and hidden pieces, as only the dungeon master sees them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from underhall.dungeon import drawing, masters_map
from underhall.dungeon.grid import Square, first
from underhall.dungeon.layout import Layout
from underhall.dungeon.names import chest_id
from underhall.dungeon.script import showing, wording
from underhall.dungeon.script.plot import Plot
from underhall.dungeon.script.scope import fixtures_of
from underhall.dungeon.script.script import Entry, Script
from underhall.engine.memo import remembered
from underhall.engine.scene import Card, Piece, Point, SquareBoard, View
from underhall.engine.words import _, language, sentences, translate


class _Worded(NamedTuple):
    key: str
    text: str
    letter: str
    at: Square
    target: str
    """The door or the chest that it is told on, in place of a mark."""


@remembered(most=8)
def _worded(world: Any, _language: str) -> list[_Worded]:
    script: Script = world.script
    names = _by_their_rooms(script.layout) | wording.names_in(world.box, script.quest)
    words, found = wording.Wording(names, kinds=world.box.monsters), []
    for entry in script.by_key.values():
        if entry.number or entry.key.startswith("chest"):
            at, target = _place(script, entry)
            text = words.rule(entry.rule) or entry.rule.source
            found.append(_Worded(entry.key, text, entry.rule.letter, at, target))
    return found


def _by_their_rooms(layout: Layout) -> dict[str, str]:
    """The board shows no ids, so a piece that has no name is told by where it is."""
    quest, floor = layout.quest, layout.quest.floor

    def room(at: Point) -> str:
        return translate(layout.rooms[floor[at]].name)

    names = {chest.id: _("the chest in {room}", room=room(chest.at)) for chest in quest.chests}
    names |= {lever.id: _("the lever in {room}", room=room(lever.at)) for lever in quest.levers}
    names |= {tile.id: _("the tile in {room}", room=room(tile.at)) for tile in quest.tiles}
    for link in quest.links:
        one, other = map(room, link.between)
        names[link.id] = _("the link between {room} and {other}", room=one, other=other)
    for door in layout.written.values():
        one, other = map(room, door.between)
        names[door.id] = _("the door between {room} and {other}", room=one, other=other)
    return names


def _place(script: Script, entry: Entry) -> tuple[Square, str]:
    """Where its author has marked it, or else where it goes off, or else at the start."""
    names, grid = script.names, script.layout.grid
    start = first(script.layout.room_squares[script.quest.start])
    if entry.rule.at:
        return grid.square(entry.rule.at), ""
    for verb, value, _moment in entry.moments:
        at = names.landing(value) if isinstance(value, str | tuple) else None
        if at is None:
            continue
        if value in names.doors:
            return at, drawing.door_target(names.doors[value])
        return at, chest_id(grid, at) if verb in ("looted", "opened") else ""
    return start, ""


def add_secrets(world: Any, plot: Plot, scene: View) -> None:
    """To a scene whose board is already the dungeon master's."""
    assert isinstance(scene.board, SquareBoard)
    showing.mark_doors(world, plot, scene.board)
    rules, spent = _worded(world, language()), {*plot.secret.spent, *plot.secret.stopped}
    told: dict[str, str] = {}
    for rule in rules:
        if rule.target and rule.key not in spent:
            text = (
                _("Its gold and gear were taken on an earlier try.")
                if rule.key in plot.secret.paid
                else ""
            )
            told[rule.target] = sentences(told.get(rule.target, ""), rule.text, text)
    for door, (name, written) in zip(scene.board.doors, world.layout.written.items(), strict=True):
        if written.kind:
            door.note = showing.door_note(world, written.kind)
        if plot.secret.barred.get(name, written.barred) and not door.open:
            door.locked, door.note = True, sentences(door.note, _("Only a rule opens it."))
        door.note = sentences(door.note, told.get(door.id, ""))
    chests = [
        replace(each, card=replace(each.card, text=sentences(each.card.text, told[each.id])))
        if each.id in told
        else each
        for each in scene.pieces
    ]
    scene.pieces = [
        *masters_map.unseen(_unseen(world, plot)),
        *_marks(world, rules, spent),
        *chests,
    ]


def _unseen(world: Any, plot: Plot) -> Iterator[Piece]:
    names, shown = world.script.names, {(each.sort, each.at, each.kind) for each in plot.fixtures}
    for prop in names.props:
        for fixture in fixtures_of(names, plot.secret, prop):
            if (fixture.sort, fixture.at, fixture.kind) not in shown:
                yield showing.piece(world, plot, fixture)


def _marks(world: Any, rules: list[_Worded], spent: set[str]) -> Iterator[Piece]:
    """One for all the rules that share a square and a letter."""
    together: dict[tuple[Square, str], list[_Worded]] = {}
    for rule in rules:
        if not rule.target:
            together.setdefault((rule.at, rule.letter), []).append(rule)
    for (at, letter), group in together.items():
        done = all(rule.key in spent for rule in group)
        card = Card(
            id=f"note:{group[0].key}:{world.grid.names[at]}",
            name=_("Note {letter}", letter=letter) if letter else _("Note"),
            kind=_("Note"),
            icon="quill-ink",
            origin=world.quest.origin,
            brief=_("It has gone off") if done else _("Yours alone"),
            text="\n\n".join(rule.text for rule in group),
        )
        mark = masters_map.mark(card, world.grid.points[at])
        mark.badge, mark.spent = letter, done
        yield mark
