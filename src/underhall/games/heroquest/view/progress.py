"""How far the party has got: in the quest, and in the campaign."""

from underhall.dungeon import campaign as record
from underhall.dungeon.script import showing
from underhall.dungeon.script.plot import MAIN_GOAL
from underhall.engine.rules import DM
from underhall.engine.scene import Campaign, Chapter, Ending, Fact, Hand
from underhall.engine.words import _, listed, ngettext, sentences, translate
from underhall.games.heroquest.quests import CAMPAIGN_TITLE
from underhall.games.heroquest.rules import campaign as rules
from underhall.games.heroquest.state import Camp, State
from underhall.games.heroquest.view import cards, endings, names, wording
from underhall.games.heroquest.world import World


def so_far(world: World, state: State) -> str:
    if state.camp:
        return _("Making ready")
    if gone := sum(state.heroes[name].gone for name in world.setup.party):
        return ngettext("{n} out by the stairs", "{n} out by the stairs", gone)
    if state.achieved and world.goal.kind != "escape":
        return _("Done: now get out alive")
    return _("Round {number}", number=state.round) if state.round else _("Setting out")


def shared(world: World, state: State) -> list[Fact]:
    facts = list(showing.goals(world.quest, state.plot, MAIN_GOAL in state.plot.goals))
    facts += [Fact(_("Gold"), str(state.gold), icon="two-coins")]
    if world.plays("reputation"):
        facts.append(Fact(_("Reputation"), _signed(state.reputation), icon="laurel-crown"))
    facts += [Fact(_("Key"), translate(key), icon="skeleton-key") for key in state.keys]
    for deed, change in state.deeds:
        facts.append(Fact(translate(deed), _signed(change), icon="wax-seal"))
    return facts


def ending(world: World, state: State) -> Ending | None:
    if state.outcome is None:
        return None
    won = DM not in state.outcome.winners
    title = record.ending_title(won, max(1, state.round) if len(world.setup.quests) == 1 else 0)
    tale = endings.tale(world, state, state.outcome.cause)
    return record.summary(state.attempts, _party(world), title, tale, _("Finds"))


def campaign(world: World, state: State) -> Campaign | None:
    quests = world.setup.quests
    if len(quests) == 1:
        return None
    chapters = record.skipped(world.setup.skipped)
    chapters += [_chapter(world, state, number) for number in range(len(quests))]
    page = Campaign(translate(world.setup.title or CAMPAIGN_TITLE), chapters, None)
    if state.camp:
        last = state.attempts[-1]
        title = record.interlude_title(quests[last.chapter], last)
        tale = f"{endings.tale(world, state, state.camp.cause)}\n\n{_next_step(world, state, last)}"
        page.interlude = record.summary([last], _party(world), title, tale, _("Finds"))
        page.stall = _stall(world, state, state.camp)
    return page


def _party(world: World) -> dict[str, str]:
    return {hero: names.name(world, hero) for hero in world.setup.party}


def _signed(number: int) -> str:
    return wording.signed(number) if number else "0"


def _next_step(world: World, state: State, last: record.Attempt) -> str:
    said = []
    if len(last.fallen) == len(world.setup.party) > 1:
        said.append(_("A new party takes up the quest, and the old one's purse."))
    elif last.fallen:
        recruits = listed([_("a new {hero}", hero=names.name(world, hero)) for hero in last.fallen])
        said.append(_("In place of the fallen, the party takes on {recruits}.", recruits=recruits))
    if len(last.fallen) == len(world.setup.party) and world.quest.gear:
        said.append(_("Whoever sets out afresh is given gear that is fit for the quest."))
    for quest in world.setup.quests[last.chapter + 1 : state.chapter]:
        said.append(wording.withheld(quest.title))
    if last.won:
        return sentences(*said, _("Next: {quest}.", quest=translate(world.quest.title)))
    left = record.tries_left(world.options["tries"], state.attempts, state.chapter)
    return sentences(*said, record.again(left))


def _chapter(world: World, state: State, number: int) -> Chapter:
    quest, attempts = world.setup.quests[number], [a for a in state.attempts if a.chapter == number]
    skipped = len(world.setup.skipped)
    first_half = 2 * (skipped + number) < skipped + len(world.setup.quests)
    part = _("The marches") if first_half else _("The drowned city")
    if world.setup.title:  # a user's own campaign is set elsewhere
        part = _("Quests")
    title = translate(quest.title)
    chapter = record.chapter(title, part, attempts, _party(world), number == state.chapter)
    if not attempts and number < state.chapter:
        chapter.status, chapter.record = "shut", _("Shut by the party's reputation")
    elif chapter.status == "next" and quest.needs_reputation and world.plays("reputation"):
        least, most = map(_signed, quest.needs_reputation)
        chapter.record = _("For a reputation of {least} to {most}", least=least, most=most)
    return chapter


def _stall(world: World, state: State, camp: Camp) -> Hand:
    wares = []
    for name in dict.fromkeys(camp.stock):
        card = cards.any_card(world, names.WARES, name)
        price, copies = rules.price(world, state, name), camp.stock.count(name)
        card.tag = _("{gold} gold", gold=price)
        if copies > 1:
            card.tag = _("{gold} gold ×{copies}", gold=price, copies=copies)
        wares.append(card)
    return Hand(names.seller(camp.seller), wares)
