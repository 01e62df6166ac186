"""The monsters that come late. Each is taken from a room's group, so the threat stays the same."""

from underhall.dungeon.quest import Posted
from underhall.dungeon.script.vocabulary import START, If, Moment, Rule, Then, When
from underhall.engine.errors import tidy_id
from underhall.workshop.generate.draft import KEY_CHEST, LOCK, Draft
from underhall.workshop.generate.plan import DoesNotFit, Zone
from underhall.workshop.generate.randomness import Randomness

Groups = dict[Zone, list[str]]

_HELP_ROUNDS = 3


def place(draft: Draft, rng: Randomness, groups: Groups) -> None:
    if patrol := groups.pop(draft.plan.start, None):
        _alarm(draft, patrol)
    if "help" in draft.set_pieces:
        _call_for_help(draft, groups[draft.plan.lair])
    if "statue" in draft.set_pieces:
        _statue(draft, rng, groups)


def _alarm(draft: Draft, patrol: list[str]) -> None:
    cause = KEY_CHEST if any(chest.id for chest in draft.chests) else LOCK
    then = Then(say=draft.story.phrase(f"alarm-{cause}")), Then(summon=tuple(patrol), near=START)
    draft.rules.append(Rule(when=When(opened=cause), then=then))


def _call_for_help(draft: Draft, guards: list[str]) -> None:
    """The weakest guard is elsewhere, and comes only if the villain lasts."""
    if not guards:
        raise DoesNotFit
    story, villain = draft.story, tidy_id(draft.story.names["villain"])
    draft.rules += [
        Rule(when=When(seen=villain), then=(Then(say=story.phrase("help-called")),)),
        Rule(
            when=When(rounds=_HELP_ROUNDS, after=Moment(seen=villain)),
            if_=(If(alive=villain),),
            then=(Then(say=story.phrase("help-comes")), Then(summon=(guards.pop(),), near=villain)),
        ),
    ]


def _statue(draft: Draft, rng: Randomness, groups: Groups) -> None:
    """The strongest of a room stands over its chest, and wakes when that is opened."""
    for zone in rng.shuffled(groups):
        space, kinds = draft.spaces[zone], groups[zone]
        chests = [chest for chest in draft.chests if chest.at in zone.squares and not chest.item]
        if not (chests and kinds and zone.role == "room"):
            continue
        for at in rng.shuffled(space.free):
            if space.block([at], reachable=True):
                draft.posted.append(Posted(kinds.pop(0), at, dormant=True))
                draft.notes[zone].append(draft.story.phrase("statue"))
                then = Then(say=draft.story.phrase("statue-wakes")), Then(wake=at)
                draft.rules.append(Rule(when=When(opened=chests[0].at), then=then))
                return
    raise DoesNotFit
