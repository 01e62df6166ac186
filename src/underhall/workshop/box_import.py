"""Adding the entries of an imported box to the user's own."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from underhall.engine import boxes, catalogue
from underhall.engine.errors import BadFile, bad_file
from underhall.engine.problems import WHOLE_FILE
from underhall.engine.words import _, pgettext, translate
from underhall.workshop import box_parts, checking, forms, library
from underhall.workshop.box_parts import Place, Table

Prefer = Literal["", "mine", "theirs"]
"""Whose entry stays where two differ. Empty until the user has been asked."""

_NAMES_SHOWN = 12


class Plan(NamedTuple):
    text: str
    """The user's box with the other's entries in it."""
    notes: list[str]
    clashes: list[str]
    """Each an entry that the user plays with, and that would be changed."""


def plan(old: str, name: str, text: str, prefer: Prefer, *, with_quests: bool) -> Plan:
    """`old` is the text of the user's box, or empty.

    One who imports quests or a house rule does not expect the game's own cards to change, so a
    correction that comes `with_quests`, or with one house rule, is a clash too.
    """
    theirs = checking.table_of(text, name)
    game = checking.game_of(theirs)
    info = catalogue.games()[game]
    title = translate(info.title)
    try:
        mine = checking.table_of(old, "")
    except BadFile as error:
        unreadable = WHOLE_FILE.problem(
            "your own box for {game} cannot be read; mend it first", game=title
        )
        raise bad_file(name, unreadable) from error
    asks = with_quests or _is_one_house_rule(theirs, game)
    played = box_parts.with_standard(mine, theirs, game) if asks else mine
    clashes = box_parts.join(played, theirs, game).clashes
    joined = box_parts.join(mine, theirs, game, without=() if prefer == "theirs" else clashes)
    new = library.rewritten(old, joined.table) if joined.changed else old
    if not old and joined.table == theirs:
        new = text  # with its comments
    errors = boxes.errors(info, new) if joined.changed else []
    if errors:
        raise bad_file(
            name,
            WHOLE_FILE.problem(
                "it does not go together with your own box: {error}", error=errors[0]
            ),
        )

    def names(places: Iterable[Place]) -> str:
        found = list(dict.fromkeys(_entry_name(place, game, mine, theirs) for place in places))
        if len(found) > _NAMES_SHOWN:
            found[_NAMES_SHOWN:] = ["…"]
        return ", ".join(found)

    notes = []
    if added := [place for place in joined.changed if place not in clashes]:
        notes.append(
            _("Your box for {game} now has these too: {names}.", game=title, names=names(added))
        )
    notes += (
        _switch_note(box_parts.at(theirs, place), names([place]))
        for place in added
        if place[0] == boxes.HOUSE_RULES
    )
    if clashes and prefer == "theirs":
        notes.append(_("These are now as they arrived: {names}.", names=names(clashes)))
    elif clashes:
        notes.append(_("These stay as you had them: {names}.", names=names(clashes)))
    if old and joined.changed:
        notes.append(_("Your box as it was is in the folder “{folder}”.", folder=library.BACKUPS))
    if not notes:
        notes.append(_("Your box for {game} has all of {file} already.", game=title, file=name))
    return Plan(new, notes, [_difference(place, game, played, theirs) for place in clashes])


def _is_one_house_rule(box: Table, game: str) -> bool:
    """Whether it is what sharing a house rule gives."""
    names = list(box.get(boxes.HOUSE_RULES, ()))
    return len(names) == 1 and box == box_parts.house_rule(box, game, names[0])


def _switch_note(rule: Table, name: str) -> str:
    if rule.get("on"):
        return _("“{name}” is on in new games, unless you switch it off under “Set up”.", name=name)
    return _("“{name}” is off until you switch it on under “Set up”.", name=name)


def _entry_name(place: Place, game: str, *tables: Table) -> str:
    """Of the entry that the place is in."""
    entry = place[:2]
    for table in (*tables, box_parts.standard(game)):
        name = box_parts.at(table, (*entry, "name"))
        if isinstance(name, str):
            return translate(name)
    return forms.name_of(entry[-1])


def _difference(place: Place, game: str, mine: Table, theirs: Table) -> str:
    name = ", ".join([_entry_name(place, game, mine, theirs), *map(forms.name_of, place[2:])])
    own, other = box_parts.at(mine, place), box_parts.at(theirs, place)
    if isinstance(own, dict) and isinstance(other, dict):
        keys = [key for key in own | other if own.get(key) != other.get(key)]
        own, other = ({key: each[key] for key in keys if key in each} for each in (own, other))
    return _(
        "{name}: yours has {own}; theirs has {other}.",
        name=name,
        own=_shown(own),
        other=_shown(other),
    )


def _shown(value: object) -> str:
    """With the file's own keys and ids, which are the same in every language."""
    if isinstance(value, dict):
        pairs = (f"{key.replace('-', ' ')} {_shown(each)}" for key, each in value.items())
        return ", ".join(pairs) if value else pgettext("a card's values", "the usual")
    if isinstance(value, list | tuple):
        return f"({', '.join(map(_shown, value))})"
    if isinstance(value, bool):
        return pgettext("switch", "on") if value else pgettext("switch", "off")
    return str(value)
