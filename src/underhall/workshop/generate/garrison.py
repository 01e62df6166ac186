"""The villain and the other monsters, bought with the threat that the difficulty allows."""

from msgspec.structs import replace

from underhall.dungeon.points import distance
from underhall.dungeon.quest import Posted, Trigger
from underhall.engine.errors import tidy_id
from underhall.workshop.generate.draft import KEY_CHEST, LOCK, Draft
from underhall.workshop.generate.luck import Luck
from underhall.workshop.generate.plan import Cramped, Zone

_SQUARES_A_MONSTER = 3
_CHAMPIONS_SHARE = 4
"""The villain's best guard costs up to one part in this many of the threat."""
_RELIEF = 2
"""The most monsters that answer an alarm."""


def muster(draft: Draft, luck: Luck, threat: int) -> None:
    plan, villain = draft.plan, draft.tale.villain
    draft.used[villain.kind] += 1
    shares = _shares(draft, luck)
    groups = _recruit(draft, luck, shares, threat - villain.cost)
    _post_villain(draft, luck)
    if relief := groups.pop(plan.start, None):
        cause = KEY_CHEST if any(chest.id for chest in draft.chests) else LOCK
        note = draft.tale.phrase(f"alarm-{cause}")
        draft.triggers.append(Trigger(opened=(cause,), monsters=tuple(relief), note=note))
    if draft.has_keeper:
        _post_keeper(draft, luck, groups[plan.key_room])
    for zone, kinds in groups.items():
        if kinds and zone is not plan.lair and not (draft.has_keeper and zone is plan.key_room):
            draft.notes[zone].insert(1, draft.tale.say(draft.recipe.monsters[kinds[0]].sightings))
        if draft.recipe.posted:
            draft.posted += [_post(draft, luck, zone, kind) for kind in kinds]
        else:
            draft.unplaced[zone] = kinds


def _shares(draft: Draft, luck: Luck) -> dict[Zone, int]:
    """Deeper rooms get more, and a few get a rest. The start's share comes when an alarm rings."""
    plan, depth = draft.plan, draft.plan.start.distances()
    rooms = [zone for zone in luck.shuffled(plan.having("room")) if zone is not plan.key_room]
    shares = {plan.key_room: 8, plan.lair: 11}
    shares |= dict.fromkeys(plan.having("antechamber"), 7)
    shares |= {zone: 3 + min(depth[zone], 4) for zone in rooms[len(rooms) // 4 :]}
    shares |= {zone: 2 for zone in plan.having("passage") if luck.one_in(2)}
    return shares | ({plan.start: 4} if luck.one_in(2) else {})


def _recruit(
    draft: Draft, luck: Luck, shares: dict[Zone, int], threat: int
) -> dict[Zone, list[str]]:
    costs = {kind: monster.cost for kind, monster in draft.recipe.monsters.items()}
    groups: dict[Zone, list[str]] = {zone: [] for zone in shares}
    places = {zone: _places(draft, zone) for zone in shares}
    while open_zones := [zone for zone in shares if len(groups[zone]) < places[zone]]:
        zone = min(
            open_zones, key=lambda z: sum(map(costs.__getitem__, groups[z])) * 60 // shares[z]
        )
        left = sum(places[each] - len(groups[each]) for each in open_zones)
        if choice := _candidates(draft, zone, threat, threat // left):
            # Of two, the one that leaves the rooms about two thirds full when the threat runs out.
            pair = luck.pick(choice), luck.pick([k for k in groups[zone] if k in choice] or choice)
            kind = min(pair, key=lambda each: abs(2 * left * costs[each] - 3 * threat))
            if zone.role == "lair" and not groups[zone]:
                champions = [each for each in choice if costs[each] * _CHAMPIONS_SHARE <= threat]
                kind = max([kind, *champions], key=costs.__getitem__)
            groups[zone].append(kind)
            draft.used[kind] += 1
            threat -= costs[kind]
        else:
            places[zone] = 0
    return {zone: sorted(kinds, key=lambda kind: -costs[kind]) for zone, kinds in groups.items()}


def _places(draft: Draft, zone: Zone) -> int:
    most = _RELIEF if zone.role in ("start", "passage") else draft.difficulty.crowd
    return min(most, len(draft.spaces[zone].free) // _SQUARES_A_MONSTER) - (zone.role == "lair")


def _candidates(draft: Draft, zone: Zone, most: int, least: int) -> list[str]:
    """The band's own, until the box has none left that is strong enough."""
    monsters = draft.recipe.monsters
    able = [
        kind
        for kind, monster in monsters.items()
        if monster.cost <= most
        and monster.level <= draft.size.level
        and draft.in_stock(kind)
        and draft.kinds.monsters[kind] != draft.chambers[zone].ground
    ]
    strong = [kind for kind in able if monsters[kind].cost >= least]
    own = [kind for kind in draft.tale.band.monsters if kind in able]
    return own if any(kind in strong for kind in own) else own + strong or able


def _post_villain(draft: Draft, luck: Luck) -> None:
    tale, space = draft.tale, draft.spaces[draft.plan.lair]
    villain, entrance = tale.villain, space.zone.thresholds[0]
    at = max(space.free, key=lambda at: distance(at, entrance) - 3 * space.walls(at))
    draft.notes[space.zone].append(tale.fill(villain.entrance))
    draft.posted.append(
        Posted(
            villain.kind,
            space.take(at),
            tale.words["villain"],
            attack=villain.attack,
            defend=villain.defend,
            body=villain.body and villain.body + draft.difficulty.body,
            spells=tuple(luck.shuffled(villain.spells)[: draft.difficulty.spells]),
        )
    )


def _post_keeper(draft: Draft, luck: Luck, guards: list[str]) -> None:
    if not guards:
        raise Cramped
    words, note = draft.tale.words, draft.tale.phrase("key-dropped")
    keeper = _post(draft, luck, draft.plan.key_room, guards.pop(0))
    draft.posted.append(replace(keeper, name=words["keeper"]))
    draft.triggers.append(Trigger(slain=(tidy_id(words["keeper"]),), key=words["key"], note=note))


def _post(draft: Draft, luck: Luck, zone: Zone, kind: str) -> Posted:
    """Clear of the doors, and an archer well back."""
    space = draft.spaces[zone]
    archer = draft.recipe.monsters[kind].shoots and luck.one_in(4)
    at = max(luck.shuffled(space.free), key=lambda at: min(space.depth(at), 9 if archer else 2))
    return Posted(kind, space.take(at), archer=archer)
