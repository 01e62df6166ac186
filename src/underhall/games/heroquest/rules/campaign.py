"""The end of a quest, and the shopping before the next."""

from underhall.dungeon.campaign import HANDINGS, Attempt, Verdict, tale, tries_left
from underhall.engine.decision import Decision, Outcome
from underhall.engine.rules import DM
from underhall.games.heroquest.events import Bought, Did, Ended, Told
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.questions import LATER, READY, SPEND_THE_REST, Shop
from underhall.games.heroquest.rules import gear, setup
from underhall.games.heroquest.state import Camp, Hero, State, without
from underhall.games.heroquest.world import Play, World

CHAMPION_AFTER = 3

_RULE = "heroquest.campaign"
_MOST_OF_ONE = 9


def conclude(play: Play, verdict: Verdict) -> None:
    world, state = play.world, play.state
    heroes = [state.heroes[name] for name in world.setup.party]
    fallen = tuple(hero.id for hero in heroes if not hero.body)
    deeds = tuple((hero.kills, hero.dealt, hero.suffered, hero.finds) for hero in heroes)
    state.attempts += (Attempt(state.chapter, verdict.won, state.round, fallen, deeds),)
    state.turn = None
    play.record(Ended(*verdict), rule="heroquest.ending")
    go_on(play, verdict)


def go_on(play: Play, verdict: Verdict) -> None:
    """End the game, or go to camp before the next quest or another try at this one."""
    world, state = play.world, play.state
    if verdict.won:
        chapter = _next_on_offer(play)
    else:
        left = tries_left(world.options["tries"], state.attempts, state.chapter)
        chapter = state.chapter if len(world.setup.quests) > 1 and left != 0 else None
    if chapter is None:
        state.outcome = Outcome(world.setup.party if verdict.won else (DM,), verdict.cause)
    else:
        survivors = len(state.attempts[-1].fallen) < len(world.setup.party)
        _make_camp(play, chapter, tale(world.quest, verdict.won, verdict.cause, survivors))


def quests_won(state: State, hero: str) -> int:
    """By this hero, and not by the one whose place he or she has taken."""
    won = 0
    for attempt in state.attempts:
        won = 0 if hero in attempt.fallen else won + attempt.won
    return won


def price(world: World, state: State, name: str) -> int:
    asked = world.box.items[name].price
    for rule in world.at[HouseRule.price]:
        asked = rule.price(state, asked)
    return asked


def wants(world: World, hero: Hero, name: str) -> bool:
    """Whether it can be bought for this hero."""
    if world.box.items[name].type == "ammunition":
        return any("bow" in world.box.items[each].tags for each in hero.items)
    fits = gear.may_use(world, hero, name) and gear.has_room(world, hero, name)
    return fits and hero.items.count(name) < _MOST_OF_ONE


def decision(world: World, state: State, camp: Camp) -> Decision:
    """The purse is the party's, so whoever has the say may buy for anyone."""
    hero, party = state.heroes[camp.shopping[0]], state.party()
    options = [
        f"buy:{name}:{each.id}"
        for name in dict.fromkeys(camp.stock)
        if price(world, state, name) <= state.gold
        for each in party
        if wants(world, each, name)
    ]
    for name in gear.spare(world, hero):
        takers = party if camp.handed.count(name) < HANDINGS else []
        options += [
            f"give:{name}:{each.id}"
            for each in takers
            if each is not hero and gear.has_room(world, each, name)
        ]
        options.append(f"discard:{name}")
    if camp.shopping[1:]:
        if hero.id not in camp.deferred:
            options.append(LATER)
        options.append(SPEND_THE_REST)
    return Decision(hero.id, (*options, READY), Shop())


def act(play: Play, camp: Camp, verb: str, words: list[str]) -> None:
    world, state = play.world, play.state
    hero = state.heroes[camp.shopping[0]]
    if verb == "buy":
        name, cost = words[0], price(world, state, words[0])
        state.gold -= cost
        camp.stock = camp.stock if name in camp.endless else without(camp.stock, name)
        play.record(Bought(words[1], name, cost, hero.id), rule="heroquest.armoury")
        gear.add(play, state.heroes[words[1]], name)
    elif verb == "give":
        camp.handed += (words[0],)
        gear.hand_over(play, hero, words[0], state.heroes[words[1]], rule=_RULE)
    elif verb == "discard":
        gear.lose(play, hero, words[0], "left behind", rule=_RULE)
    elif verb == LATER:
        camp.shopping, camp.deferred = (*camp.shopping[1:], hero.id), (*camp.deferred, hero.id)
    else:
        camp.shopping, camp.saving = camp.shopping[1:], not words
        state.camp = camp if camp.shopping else None


def _next_on_offer(play: Play) -> int | None:
    world, state = play.world, play.state
    for chapter in range(state.chapter + 1, len(world.setup.quests)):
        quest = world.setup.quests[chapter]
        between = quest.needs_reputation
        if not between or all(rule.admits(state, between) for rule in world.at[HouseRule.admits]):
            return chapter
        shut = f"With its reputation, the party is not offered {quest.title}."
        play.record(Told(shut), rule="heroquest.reputation")
    return None


def _make_camp(play: Play, chapter: int, story: str) -> None:
    """Survivors keep their gear, and new heroes take the places of the dead."""
    world, state = play.world, play.state
    alive = {name: hero for name in world.setup.party if (hero := state.heroes[name]).body}
    for hero in alive.values():
        for name in hero.found if world.eu else ():
            gear.lose(play, hero, name, "not kept", rule=_RULE)
        if state.attempts[-1].won and quests_won(state, hero.id) == CHAMPION_AFTER:
            play.record(Did(hero.id, "is named a Champion."), rule=_RULE)
    found = all(rule.finds_store(play) for rule in world.at[HouseRule.finds_store])
    fresh = setup.start(world.turn_to(chapter), alive)
    fresh.camp = _armoury(world, fresh, story)
    fresh.chapter, fresh.attempts = chapter, state.attempts
    fresh.gold, fresh.deeds, fresh.reputation = state.gold, state.deeds, state.reputation
    fresh.resurfacing = _resurfacing(world.turn_to(chapter), state)
    for field in state.__struct_fields__:
        setattr(state, field, getattr(fresh, field))
    for rule in world.at[HouseRule.stocks]:
        rule.stocks(play, fresh.camp, found)


def _resurfacing(coming: World, state: State) -> tuple[str, ...]:
    """A quest that is tried again has its own artifacts back in their places."""
    again = coming is coming.turn_to(state.chapter)
    placed = {effect.item for _, effect in coming.quest.effects if again}
    return tuple(name for name in (*state.resurfacing, *state.lost) if name not in placed)


def _armoury(world: World, state: State, story: str) -> Camp:
    """EU has only so many of each card. NA's wares, and the house rules', never run out."""
    held = [name for hero in state.party() for name in hero.items]
    extras = {n: 0 for n, i in world.box.items.items() if i.needs and i.price and world.in_play(i)}
    wares = world.box.decks["armoury"] | extras
    limited = world.options["cards"] == "eu"
    endless = tuple(name for name, copies in wares.items() if not (limited and copies))
    stock = [
        name
        for name in sorted(wares, key=lambda name: (world.box.items[name].price, name))
        for _ in range(1 if name in endless else wares[name] - held.count(name))
    ]
    return Camp(story, "The armoury", tuple(stock), world.setup.party, tuple(sorted(endless)))
