"""How far the party has got: in the quest, and in the campaign."""

from underhall.dungeon import campaign as record
from underhall.engine.rules import DM
from underhall.engine.scene import Campaign, Chapter, Ending, Fact, Hand, listed
from underhall.games.heroquest.rules import campaign as rules
from underhall.games.heroquest.state import Camp, State
from underhall.games.heroquest.view import cards, names
from underhall.games.heroquest.world import CAMPAIGN_TITLE, World

_FINDS = "Finds"


def so_far(world: World, state: State) -> str:
    if state.camp:
        return "Making ready"
    if gone := sum(state.heroes[name].gone for name in world.setup.party):
        return f"{gone} out by the stairs"
    if state.achieved and world.goal.kind != "escape":
        return "Done: now get out alive"
    return f"Round {state.round}" if state.round else "Setting out"


def shared(world: World, state: State) -> list[Fact]:
    facts = [Fact("Gold", str(state.gold), icon="two-coins")]
    if world.plays("reputation"):
        facts.append(Fact("Reputation", _signed(state.reputation), icon="laurel-crown"))
    facts += [Fact("Key", key, icon="skeleton-key") for key in state.keys]
    return facts + [Fact(deed, _signed(change), icon="wax-seal") for deed, change in state.deeds]


def ending(world: World, state: State) -> Ending | None:
    if state.outcome is None:
        return None
    won = DM not in state.outcome.winners
    title = record.ending_title(won, max(1, state.round) if len(world.setup.quests) == 1 else 0)
    survivors = len(state.attempts[-1].fallen) < len(world.setup.party)
    tale = record.tale(world.quest, won, state.outcome.reason, survivors)
    return record.summary(state.attempts, _party(world), title, tale, _FINDS)


def campaign(world: World, state: State) -> Campaign | None:
    quests = world.setup.quests
    if len(quests) == 1:
        return None
    chapters = record.skipped(world.setup.skipped)
    chapters += [_chapter(world, state, number) for number in range(len(quests))]
    page = Campaign(world.setup.title or CAMPAIGN_TITLE, chapters, None)
    if state.camp:
        last = state.attempts[-1]
        title = record.interlude_title(quests[last.chapter], last)
        tale = f"{state.camp.tale}\n\n{_next_step(world, state, last)}"
        page.interlude = record.summary([last], _party(world), title, tale, _FINDS)
        page.stall = _stall(world, state, state.camp)
    return page


def _party(world: World) -> dict[str, str]:
    return {hero: names.name(world, hero) for hero in world.setup.party}


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _next_step(world: World, state: State, last: record.Attempt) -> str:
    recruits = listed([f"a new {names.name(world, hero)}" for hero in last.fallen])
    said = [f"In place of the fallen, the party takes on {recruits}."] if recruits else []
    if len(last.fallen) == len(world.setup.party) > 1:
        said = ["A new party takes up the quest, and the old one's purse."]
    for quest in world.setup.quests[last.chapter + 1 : state.chapter]:
        said.append(f"With its reputation, the party is not offered {quest.title}.")
    left = record.tries_left(world.options["tries"], state.attempts, state.chapter)
    return " ".join([*said, f"Next: {world.quest.title}." if last.won else record.again(left)])


def _chapter(world: World, state: State, number: int) -> Chapter:
    quest, attempts = world.setup.quests[number], [a for a in state.attempts if a.chapter == number]
    skipped = len(world.setup.skipped)
    first_half = 2 * (skipped + number) < skipped + len(world.setup.quests)
    part = "The marches" if first_half else "The drowned city"
    if world.setup.title:  # a user's own campaign is set elsewhere
        part = "Quests"
    chapter = record.chapter(quest.title, part, attempts, _party(world), number == state.chapter)
    if not attempts and number < state.chapter:
        chapter.status, chapter.record = "shut", "Shut by the party's reputation"
    elif chapter.status == "next" and quest.needs_reputation and world.plays("reputation"):
        chapter.record = "For a reputation of {} to {}".format(
            *map(_signed, quest.needs_reputation)
        )
    return chapter


def _stall(world: World, state: State, camp: Camp) -> Hand:
    wares = []
    for name in dict.fromkeys(camp.stock):
        wares.append(card := cards.any_card(world, names.WARES, name))
        copies = camp.stock.count(name)
        card.tag = f"{rules.price(world, state, name)} gold" + f" ×{copies}" * (copies > 1)
    return Hand(camp.place, wares)
