"""How far the party has got: in the adventure, and in the campaign."""

from underhall.dungeon import campaign as record
from underhall.engine.rules import DM
from underhall.engine.scene import Campaign, Chapter, Ending, Fact, count, listed
from underhall.games.dnd.rules import campaign as rules
from underhall.games.dnd.rules import goals
from underhall.games.dnd.state import State
from underhall.games.dnd.view import names
from underhall.games.dnd.world import CAMPAIGN_TITLE, World

_FINDS = "Chests"


def so_far(world: World, state: State) -> str:
    goal, held = world.goal, len(goals.items_in_hand(world, state))
    if state.camp:
        return "Making ready"
    if goal.kind == "collect":
        return f"{held} of {len(goal.items)} in hand"
    if goal.weapon and not held:
        return "The weapon is not in hand"
    if goal.kind in ("find", "open"):
        return f"{count(len(state.looted), 'chest')} opened"
    if goal.kind != "defeat":
        return f"{goals.quarry_slain(world, state)} slain"
    if villain := state.monsters.get(goal.monster):
        return f"{count(villain.hp, 'hit point')} to go"
    return "Slain" if goals.quarry_slain(world, state) else "Not yet found"


def shared(world: World, state: State) -> list[Fact]:
    """The keys, and who has each item that the goal needs."""
    facts = [Fact("Key", key, icon="skeleton-key") for key in state.keys]
    for name in world.goal.needs:
        item, bearer = world.box.items[name], state.holder(name)
        whose = names.name(world, bearer.id) if bearer else "not found"
        facts.append(Fact(item.name, "lost" if name in state.discards else whose, item.icon))
    return facts


def ending(world: World, state: State) -> Ending | None:
    if state.outcome is None:
        return None
    won = DM not in state.outcome.winners
    tale = record.tale(world.quest, won, state.outcome.reason, bool(state.living()))
    title = record.ending_title(won, 0 if world.setup.sequels else max(1, state.round))
    attempts = state.attempts or [rules.attempt(state, won)]
    return record.summary(attempts, _party(world), title, tale, _FINDS)


def campaign(world: World, state: State) -> Campaign | None:
    """An adventure that is played alone has one only while it is about to restart."""
    if not (world.setup.sequels or state.camp):
        return None
    interlude = None
    if state.camp:
        last = state.attempts[-1]
        title = record.interlude_title(world.setup.quests[last.chapter], last)
        tale = "\n\n".join([state.camp.tale, *_next_steps(world, state, last)])
        interlude = record.summary([last], _party(world), title, tale, _FINDS)
    chapters = [_chapter(world, state, number) for number in range(len(world.setup.quests))]
    title = (world.setup.title or CAMPAIGN_TITLE) if world.setup.sequels else world.quest.title
    return Campaign(title, record.skipped(world.setup.skipped) + chapters, interlude)


def _party(world: World) -> dict[str, str]:
    return {hero: names.name(world, hero) for hero in world.setup.party}


def _next_steps(world: World, state: State, last: record.Attempt) -> list[str]:
    said = []
    if world.quest.level > world.setup.quests[last.chapter].level:
        points = [f"{names.name(world, h.id)} {world.most_hp(h)}" for h in state.heroes.values()]
        said.append(
            f"The heroes rise to level {world.quest.level}, with stronger cards in the deck and "
            f"more hit points: {listed(points)}."
        )
    if last.fallen:
        fallen = listed([names.name(world, hero) for hero in last.fallen])
        fallen = "Everyone" if len(last.fallen) == len(state.heroes) > 1 else fallen
        said.append(f"{fallen} fell, and will return with only the basic items.")
    left = record.tries_left(world.tries, state.attempts, state.chapter)
    return [*said, f"Next: {world.quest.title}." if last.won else record.again(left)]


def _chapter(world: World, state: State, number: int) -> Chapter:
    quest, now = world.setup.quests[number], number == state.chapter
    attempts = [attempt for attempt in state.attempts if attempt.chapter == number]
    return record.chapter(quest.title, f"Level {quest.level}", attempts, _party(world), now)
