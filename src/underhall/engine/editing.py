"""A referee's edit as an action: journalled, logged, and refused if it leaves the impossible."""

from typing import Any

import msgspec

from underhall.engine import referee
from underhall.engine.errors import IllegalMove
from underhall.engine.play import Entry, Play, StaleJournal
from underhall.engine.referee import Edit, Toolbox
from underhall.engine.rules import GameInfo
from underhall.engine.words import _


def entry(info: GameInfo, edit: Edit) -> Entry:
    return Entry("edit", referee.REFEREE, _rule(info), msgspec.to_builtins(edit))


def journalled(entry: Entry, toolbox: Toolbox) -> Edit:
    """The edit in an entry, if the rules still allow it."""
    try:
        edit: Edit = msgspec.convert(entry.value, Edit)
        referee.allow(toolbox, edit)
    except (msgspec.ValidationError, IllegalMove) as error:
        raise StaleJournal from error
    return edit


def act(info: GameInfo, play: Play[Any, Any], edit: Edit) -> None:
    rules = info.rules
    play.record(referee.allow(rules.toolbox(play.world, play.state), edit), rule=_rule(info))
    before = rules.faults(play.world, play.state)
    rules.edit(play, edit)
    for fault in rules.faults(rules.turn_to(play.world, rules.chapter(play.state)), play.state):
        if fault not in before:
            raise IllegalMove(_("the referee cannot do that: {fault}", fault=fault))


def _rule(info: GameInfo) -> str:
    return f"{info.id}.referee"
