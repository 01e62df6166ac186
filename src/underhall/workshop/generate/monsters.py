"""The villain and the other monsters, bought with the threat that the difficulty allows."""

from msgspec.structs import replace

from underhall.dungeon.points import distance
from underhall.dungeon.quest import Posted
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.engine.errors import tidy_id
from underhall.workshop.generate import ambushes
from underhall.workshop.generate.draft import Draft
from underhall.workshop.generate.plan import DoesNotFit, Zone
from underhall.workshop.generate.randomness import Randomness

_SQUARES_A_MONSTER = 3
_GUARDS_SHARE = 4
"""The villain's best guard costs up to one part in this many of the threat."""
_PATROL = 2
"""The most monsters that answer an alarm, or stand in a passage."""


def place(draft: Draft, rng: Randomness, threat: int) -> None:
    plan, villain = draft.plan, draft.story.villain
    draft.used[villain.kind] += 1
    shares = _shares(draft, rng)
    groups = _buy_groups(draft, rng, shares, threat - villain.cost)
    _post_villain(draft, rng)
    ambushes.place(draft, rng, groups)
    if draft.has_keeper:
        _post_keeper(draft, rng, groups[plan.key_room])
    for zone, kinds in groups.items():
        described = zone is plan.lair or (draft.has_keeper and zone is plan.key_room)
        if kinds and not described:
            draft.notes[zone].insert(1, draft.story.pick(draft.recipe.monsters[kinds[0]].sightings))
        if draft.recipe.posted:
            draft.posted += [_post(draft, rng, zone, kind) for kind in kinds]
        else:
            draft.unplaced[zone] = kinds


def _shares(draft: Draft, rng: Randomness) -> dict[Zone, int]:
    """How the threat is divided. Deeper rooms get more, and a quarter of the rooms get none.

    The start's share appears only when an alarm rings.
    """
    plan, depth = draft.plan, draft.plan.start.distances()
    rooms = [zone for zone in rng.shuffled(plan.having("room")) if zone is not plan.key_room]
    shares = {plan.key_room: 8, plan.lair: 11}
    shares |= dict.fromkeys(plan.having("antechamber"), 7)
    shares |= {zone: 3 + min(depth[zone], 4) for zone in rooms[len(rooms) // 4 :]}
    shares |= {zone: 2 for zone in plan.having("passage") if rng.one_in(2)}
    if rng.one_in(2):
        shares[plan.start] = 4
    return shares


def _buy_groups(
    draft: Draft, rng: Randomness, shares: dict[Zone, int], threat: int
) -> dict[Zone, list[str]]:
    """One monster at a time, for the room that has had least of its share."""
    costs = {kind: monster.cost for kind, monster in draft.recipe.monsters.items()}
    groups: dict[Zone, list[str]] = {zone: [] for zone in shares}
    capacity = {zone: _capacity(draft, zone) for zone in shares}

    def share_spent(zone: Zone) -> int:
        return 60 * sum(costs[kind] for kind in groups[zone]) // shares[zone]

    while open_zones := [zone for zone in shares if len(groups[zone]) < capacity[zone]]:
        zone = min(open_zones, key=share_spent)
        vacancies = sum(capacity[each] - len(groups[each]) for each in open_zones)
        candidates = _candidates(draft, zone, most=threat, least=threat // vacancies)
        if not candidates:
            capacity[zone] = 0
            continue
        already_here = [kind for kind in groups[zone] if kind in candidates]
        pair = rng.pick(candidates), rng.pick(already_here or candidates)
        # Of the two, the one that leaves the rooms about two thirds full when the threat runs out.
        kind = min(pair, key=lambda each: abs(2 * vacancies * costs[each] - 3 * threat))
        if zone.role == "lair" and not groups[zone]:
            guards = [each for each in candidates if costs[each] * _GUARDS_SHARE <= threat]
            kind = max([kind, *guards], key=lambda each: costs[each])
        groups[zone].append(kind)
        draft.used[kind] += 1
        threat -= costs[kind]
    return {zone: sorted(kinds, key=lambda kind: -costs[kind]) for zone, kinds in groups.items()}


def _capacity(draft: Draft, zone: Zone) -> int:
    most = _PATROL if zone.role in ("start", "passage") else draft.difficulty.crowd
    most = min(most, len(draft.spaces[zone].free) // _SQUARES_A_MONSTER)
    return most - 1 if zone.role == "lair" else most  # the villain takes a place


def _candidates(draft: Draft, zone: Zone, most: int, least: int) -> list[str]:
    """The band's own kinds, and others too once the box has none of those that costs `least`."""
    monsters = draft.recipe.monsters
    allowed = [
        kind
        for kind, monster in monsters.items()
        if monster.cost <= most
        and monster.level <= draft.size.level
        and draft.in_stock(kind)
        and draft.kinds.monsters[kind] != draft.themes[zone].ground  # ground that it cannot enter
    ]
    strong = [kind for kind in allowed if monsters[kind].cost >= least]
    own = [kind for kind in draft.story.band.monsters if kind in allowed]
    if any(kind in strong for kind in own):
        return own
    return own + strong if own or strong else allowed


def _post_villain(draft: Draft, rng: Randomness) -> None:
    story, space = draft.story, draft.spaces[draft.plan.lair]
    villain, entrance = story.villain, space.zone.thresholds[0]
    at = max(space.free, key=lambda at: distance(at, entrance) - 3 * space.walls(at))
    draft.notes[space.zone].append(story.fill(villain.sighting))
    draft.posted.append(
        Posted(
            villain.kind,
            space.take(at),
            story.names["villain"],
            attack=villain.attack,
            defend=villain.defend,
            body=villain.body + draft.difficulty.body if villain.body else None,
            spells=tuple(rng.shuffled(villain.spells)[: draft.difficulty.spells]),
        )
    )


def _post_keeper(draft: Draft, rng: Randomness, guards: list[str]) -> None:
    if not guards:
        raise DoesNotFit
    names, note = draft.story.names, draft.story.phrase("key-dropped")
    keeper = _post(draft, rng, draft.plan.key_room, guards.pop(0))
    draft.posted.append(replace(keeper, name=names["keeper"]))
    then = Then(say=note), Then(key=names["key"])
    draft.rules.append(Rule(when=When(slain=tidy_id(names["keeper"])), then=then))


def _post(draft: Draft, rng: Randomness, zone: Zone, kind: str) -> Posted:
    """Clear of the doors, and an archer well back."""
    space = draft.spaces[zone]
    archer = draft.recipe.monsters[kind].shoots and rng.one_in(4)
    at = max(rng.shuffled(space.free), key=lambda at: min(space.depth(at), 9 if archer else 2))
    return Posted(kind, space.take(at), archer=archer)
