"""How far the party has got: in the adventure, and in the campaign."""

from collections.abc import Sequence

from underhall.engine.rules import DM
from underhall.engine.scene import Campaign, Chapter, Ending, count
from underhall.games.dnd.rules import campaign as rules
from underhall.games.dnd.rules import goals
from underhall.games.dnd.state import Attempt, State
from underhall.games.dnd.view import names
from underhall.games.dnd.world import CAMPAIGN_TITLE, World


def so_far(world: World, state: State) -> str:
    if state.camp:
        return "Making ready"
    goal, held = world.goal, len(goals.items_in_hand(world, state))
    if goal.kind == "collect":
        said = f"{held} of {len(goal.items)} in hand"
    elif goal.weapon:
        said = "The weapon is in hand" if held else "The weapon is not in hand"
    elif goal.kind in ("find", "open"):
        said = f"{count(len(state.looted), 'chest')} opened"
    elif goal.kind == "defeat":
        said = f"{len(state.slain)} slain"
    else:
        said = f"{goals.quarry_slain(world, state)} slain"
    return " · ".join([said, *state.keys[:1]])


def ending(world: World, state: State) -> Ending | None:
    if state.outcome is None:
        return None
    won = DM not in state.outcome.winners
    verdict, tale = goals.Verdict(won, state.outcome.reason), "Victory" if won else "Defeat"
    title = f"{tale} in round {state.round}"
    if world.setup.sequels:
        title = f"The campaign is {'won' if won else 'lost'}"
    attempts = state.attempts or [rules.attempt(state, won)]
    return _summary(world, attempts, title, rules.tale(world, state, verdict))


def campaign(world: World, state: State) -> Campaign | None:
    """An adventure that is played alone has one only while it is about to restart."""
    if not (world.setup.sequels or state.camp):
        return None
    interlude = None
    if state.camp:
        last = state.attempts[-1]
        title = f"{world.setup.quests[last.chapter].title}: {'victory' if last.won else 'defeat'}"
        tale = f"{state.camp.tale}\n\n{_next_step(world, state, last)}"
        interlude = _summary(world, [last], title, tale)
    chapters = [_chapter(world, state, number) for number in range(len(world.setup.quests))]
    return Campaign(
        CAMPAIGN_TITLE if world.setup.sequels else world.quest.title, chapters, interlude
    )


def _next_step(world: World, state: State, last: Attempt) -> str:
    said = []
    if world.quest.level > world.setup.quests[last.chapter].level:
        said.append(f"The heroes rise to level {world.quest.level}.")
    if last.fallen:
        fallen = " and ".join(names.name(world, hero) for hero in last.fallen)
        fallen = "Everyone" if len(last.fallen) == len(state.heroes) > 1 else fallen
        said.append(f"{fallen} fell, and will return with only the basic items.")
    if last.won:
        said.append(f"Next: {world.quest.title}.")
    else:
        left = rules.tries_left(world, state)
        said.append("The adventure starts again" + (f"; tries left: {left}." if left else "."))
    return " ".join(said)


def _chapter(world: World, state: State, number: int) -> Chapter:
    quest = world.setup.quests[number]
    attempts = [attempt for attempt in state.attempts if attempt.chapter == number]
    chapter = Chapter(quest.title, f"Level {quest.level}", "next", "")
    record = [count(lost, "defeat")] if (lost := sum(not a.won for a in attempts)) else []
    if attempts and (last := attempts[-1]).won:
        chapter.status = "done"
        record.append(f"won in {count(last.rounds, 'round')}")
        record += [f"{names.name(world, hero)} fell" for hero in last.fallen]
    elif number == state.chapter:
        chapter.status = "now"
    chapter.record = ", ".join(record)
    return chapter


def _summary(world: World, attempts: Sequence[Attempt], title: str, text: str) -> Ending:
    last, rows = attempts[-1], []
    for place, hero in enumerate(world.setup.party):
        totals = map(sum, zip(*(attempt.deeds[place] for attempt in attempts), strict=True))
        rows.append(
            [names.name(world, hero) + " (fallen)" * (hero in last.fallen), *map(str, totals)]
        )
    return Ending(
        winners=list(world.setup.party) if last.won else [DM],
        title=title,
        text=text,
        columns=["Hero", "Slain", "Damage dealt", "Damage taken", "Chests"],
        rows=rows,
    )
