"""A finished draft as a quest."""

from typing import Any

import msgspec
from msgspec.structs import replace

from underhall.dungeon.quest import FORMAT, Door, Gear, Goal, Quest, Room
from underhall.engine.errors import tidy_id
from underhall.engine.words import sentences, translate
from underhall.workshop.generate.draft import LOCK, Draft
from underhall.workshop.generate.plan import Link, Zone

_LAST_DOOR = "sanctum"


def quest(draft: Draft, game: str) -> Quest:
    story, plan = draft.story, draft.plan
    return Quest(
        format=FORMAT,
        game=game,
        title=story.pick(story.texts.titles),
        goal=_goal(draft),
        map=plan.map,
        start=plan.start.mark,
        rooms=tuple(_room(draft, zone) for zone in plan.zones),
        doors=tuple(_door(draft, link) for link in plan.links),
        level=draft.size.level,
        summary=story.fill(story.texts.summary),
        story=story.introduction(),
        victory=sentences(story.pick(story.texts.victories), story.phrase("afterwards")),
        defeat=story.phrase("defeat"),
        furniture=tuple(draft.furniture),
        chests=tuple(draft.chests),
        traps=tuple(draft.traps),
        monsters=tuple(draft.posted),
        gear=_gear(draft),
        stairs=draft.stairs,
        people=tuple(draft.people),
        wandering=story.band.wandering,
        levers=tuple(draft.levers),
        links=tuple(draft.links),
        goals=tuple(draft.goals),
        rules=tuple(draft.rules),
    )


def _goal(draft: Draft) -> Goal:
    story = draft.story
    aims: dict[str, dict[str, Any]] = {
        "defeat": {"monster": tidy_id(story.names["villain"])},
        "find": {"items": [story.prize]},
        "open": {"door": _LAST_DOOR},
        "escort": {"person": tidy_id(story.names["captive"])},
        "escape": {"exit": draft.exit},
    }
    text = story.fill(_goal_text(draft))
    return msgspec.convert({"kind": story.goal, "text": text} | aims.get(story.goal, {}), Goal)


def _goal_text(draft: Draft) -> str:
    story = draft.story
    if story.goal == "find":
        return draft.recipe.prizes[story.prize]
    if draft.recipe.stairs and story.texts.goal_with_stairs:
        return story.texts.goal_with_stairs
    return story.texts.goal


def _room(draft: Draft, zone: Zone) -> Room:
    theme = draft.themes[zone]
    if zone.role == "passage" and draft.recipe.corridors:
        return Room(zone.mark, translate(theme.name), corridor=True)
    return Room(
        zone.mark,
        translate(theme.name),
        theme.ground,
        sentences(*draft.notes[zone]),
        tuple(draft.unplaced.get(zone, ())),
    )


def _door(draft: Draft, link: Link) -> Door:
    between = min(link.between), max(link.between)
    if link in draft.doors:
        return replace(draft.doors[link], between=between)
    if draft.is_locked(link):
        key = draft.story.names["key"] if draft.recipe.named_locks else ""
        return Door(between, LOCK if link is draft.plan.lock else _LAST_DOOR, locked=True, key=key)
    return Door(between, secret=draft.is_secret(link))


def _gear(draft: Draft) -> tuple[Gear, ...]:
    first, second = draft.size.gear, draft.difficulty.gear
    return tuple(Gear(hero, first.get(hero, ()) + second.get(hero, ())) for hero in first | second)
