"""What a quest holds, as `underhall check --json` lists it."""

from typing import Any

from underhall.dungeon import checker
from underhall.dungeon.access import Access
from underhall.dungeon.grid import has
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Posted, Quest
from underhall.engine.scene import Point
from underhall.workshop import kits
from underhall.workshop.checking import Checked

_NUMBERS = ("move", "attack", "defend", "body", "mind")


def of(checked: Checked) -> dict[str, object]:
    """Whatever the quest's errors keep from being worked out is None."""
    if checked.kind != "quest":
        return {}
    if (quest := checked.quest) is None:
        return {"goal": None, "exit": None, "monsters": [], "traps": [], "doors": []}
    quest = quest if checked.errors else kits.kit(quest.game).finish(quest)
    return {
        "goal": quest.goal.text,
        "exit": _exit(quest),
        "monsters": _monsters(quest, checked.box),
        "traps": [{"kind": each.kind, "at": each.at} for each in quest.traps],
        "doors": [{"between": each.between, "secret": each.secret} for each in quest.doors],
    }


def _exit(quest: Quest) -> Point | None:
    return None if quest.goal.exit in (quest.stairs, quest.entrance) else quest.goal.exit


def _monsters(quest: Quest, box: Any) -> list[dict[str, object]]:
    """One that the dungeon master places has no square."""
    kit = kits.kit(quest.game)
    kinds = kit.kinds(box)
    within = Access(Layout(quest)) if checker.can_be_laid_out(quest, kinds) else None

    def described(monster: Posted, at: Point | None, reachable: bool | None) -> dict[str, object]:
        numbers = kit.numbers(monster, box) if monster.kind in kinds.monsters else {}
        return {
            "kind": monster.kind,
            "at": at,
            "name": monster.name or None,
            **{name: numbers.get(name) for name in _NUMBERS},
            "reachable": reachable,
        }

    found = [described(each, each.at, _reaches(within, each)) for each in quest.monsters]
    for room in quest.rooms:
        entered = bool(within.layout.room_squares[room.mark] & within.squares) if within else None
        found += (described(Posted(kind, (0, 0)), None, entered) for kind in room.monsters)
    return found


def _reaches(within: Access | None, monster: Posted) -> bool | None:
    """A dormant one stands there whether or not anything wakes it. A hidden one must be shown."""
    if within is None:
        return None
    if monster.hidden:
        return within.meets(monster)
    return has(within.squares, within.layout.grid.square(monster.at))
