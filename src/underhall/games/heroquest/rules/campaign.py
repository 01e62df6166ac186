"""The end of a quest, and the shopping before the next."""

from underhall.dungeon.actions import READY, Discard, Give
from underhall.dungeon.campaign import Attempt, Verdict, tries_left
from underhall.dungeon.events import Ended
from underhall.engine.actions import Action
from underhall.engine.decision import Decision, Result, decide
from underhall.engine.rules import DM
from underhall.games.heroquest.actions import SHOP_LATER, SPEND_THE_REST, Buy, Sell, ShopLater
from underhall.games.heroquest.events import Bought, Did, QuestWithheld, Sold
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Doing, Loss
from underhall.games.heroquest.questions import Shop
from underhall.games.heroquest.rules import gear, setup
from underhall.games.heroquest.state import Camp, Hero, Seller, State, without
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
    play.record(Ended(verdict.won, verdict.cause), rule="heroquest.ending")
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
        state.outcome = Result(world.setup.party if verdict.won else (DM,), verdict.cause)
    else:
        _make_camp(play, chapter, verdict.cause)


def quests_won(state: State, hero: str) -> int:
    """By this hero, and not by the one whose place he or she has taken."""
    won = 0
    for attempt in state.attempts:
        if hero in attempt.fallen:
            won = 0
        elif attempt.won:
            won += 1
    return won


def reputation_admits(world: World, state: State, between: tuple[int, int] | None) -> bool:
    """To a quest or an answer that may ask for a range of reputation."""
    return not between or all(rule.admits(state, between) for rule in world.at[HouseRule.admits])


def price(world: World, state: State, name: str) -> int:
    asked = world.box.items[name].price
    for rule in world.at[HouseRule.price]:
        asked = rule.price(state, asked)
    return asked


def offer_for(world: World, camp: Camp, name: str) -> int:
    """What the seller would pay for an item; 0 for one that is not armoury goods."""
    item = world.box.items[name]
    if not (world.plays("selling") and _is_open(camp)) or item.type in ("potion", "scroll"):
        return 0
    return item.price // 2 if item.needs or name in world.box.decks["armoury"] else 0


def _is_open(camp: Camp) -> bool:
    return camp.seller.kind not in ("none", "not-found")


def decision(world: World, state: State, camp: Camp) -> Decision:
    """The purse is the party's, so whoever has the say may buy for anyone."""
    hero, party = state.heroes[camp.shopping[0]], state.party()
    actions: list[Action] = [
        Buy(name, each.id)
        for name in dict.fromkeys(camp.stock)
        if price(world, state, name) <= state.gold
        for each in party
        if _may_buy_for(world, each, name)
    ]
    takers = [each for each in party if each is not hero]
    for name in gear.spare(world, hero):
        actions += [Give(name, each.id) for each in takers if gear.has_room(world, each, name)]
        if offer_for(world, camp, name):
            actions.append(Sell(name))
        actions.append(Discard(name))
    if len(camp.shopping) > 1:
        if hero.id not in camp.deferred:
            actions.append(SHOP_LATER)
        actions.append(SPEND_THE_REST)
    return decide(hero.id, (*actions, READY), Shop())


def act(play: Play, camp: Camp, action: Action | None) -> None:
    world, state = play.world, play.state
    hero = state.heroes[camp.shopping[0]]
    match action:
        case Buy(item, taker):
            cost = price(world, state, item)
            state.gold -= cost
            if item not in camp.endless:
                camp.stock = without(camp.stock, item)
            play.record(Bought(taker, item, cost, hero.id), rule="heroquest.armoury")
            gear.add(play, state.heroes[taker], item)
        case Sell(item):
            paid = offer_for(world, camp, item)
            state.gold += paid
            if item not in camp.endless:
                _stock(world, camp, [item])
            play.record(Sold(hero.id, item, paid), rule="heroquest.selling")
            gear.remove(play, hero, item)
        case Give(item, taker):
            gear.hand_over(play, hero, item, state.heroes[taker], rule=_RULE)
        case Discard(item):
            gear.lose(play, hero, item, Loss.LEFT_BEHIND, rule=_RULE)
        case ShopLater():
            camp.shopping = (*camp.shopping[1:], hero.id)
            camp.deferred += (hero.id,)
        case _:
            camp.shopping, camp.saving = camp.shopping[1:], action == READY
            if not camp.shopping:
                state.camp = None


def _stock(world: World, camp: Camp, more: list[str]) -> None:
    items = world.box.items
    camp.stock = tuple(sorted((*camp.stock, *more), key=lambda name: (items[name].price, name)))


def _may_buy_for(world: World, hero: Hero, name: str) -> bool:
    if world.box.items[name].type == "ammunition":
        return gear.has_a_bow(world, hero)
    fits = gear.may_use(world, hero, name) and gear.has_room(world, hero, name)
    return fits and hero.items.count(name) < _MOST_OF_ONE


def _next_on_offer(play: Play) -> int | None:
    world, state = play.world, play.state
    for chapter in range(state.chapter + 1, len(world.setup.quests)):
        quest = world.setup.quests[chapter]
        if reputation_admits(world, state, quest.needs_reputation):
            return chapter
        play.record(QuestWithheld(quest.title), rule="heroquest.reputation")
    return None


def _make_camp(play: Play, chapter: int, cause: str) -> None:
    """Survivors keep their gear, and new heroes take the places of the dead."""
    world, state = play.world, play.state
    alive = {name: state.heroes[name] for name in world.setup.party if state.heroes[name].body}
    for hero in alive.values():
        if world.eu:
            for name in hero.found:
                gear.lose(play, hero, name, Loss.NOT_KEPT, rule=_RULE)
        if state.attempts[-1].won and quests_won(state, hero.id) == CHAMPION_AFTER:
            play.record(Did(hero.id, Doing.BECOMES_CHAMPION), rule=_RULE)
    found = all(rule.finds_store(play) for rule in world.at[HouseRule.finds_store])
    fresh = setup.start(world.turn_to(chapter), alive)
    fresh.camp = _at_the_armoury(world, fresh, cause)
    fresh.chapter, fresh.attempts = chapter, state.attempts
    fresh.gold, fresh.deeds, fresh.reputation = state.gold, state.deeds, state.reputation
    fresh.artifacts_to_find = (*state.artifacts_to_find, *state.lost_artifacts)
    fresh.plot = state.plot.carried_on(same_quest=chapter == state.chapter)
    if chapter == state.chapter:  # of all that the quest has paid, only its goal's items are back
        fresh.paid, back = state.paid, world.goal.items
        if not alive:  # a new party may bring the very treasure that the old one lost
            back += tuple(name for hero in fresh.party() for name in hero.items)
        fresh.artifacts_to_find = tuple(n for n in fresh.artifacts_to_find if n not in back)
    for field in state.__struct_fields__:
        setattr(state, field, getattr(fresh, field))
    for rule in world.at[HouseRule.stocks]:
        rule.stocks(play, fresh.camp, found)
    if world.plays("packs") and _is_open(fresh.camp):
        wares = [name for name, item in world.box.items.items() if item.pack and item.price]
        _stock(world, fresh.camp, [name for name in wares if name not in fresh.camp.stock])
        fresh.camp.endless += tuple(wares)


def _at_the_armoury(world: World, state: State, cause: str) -> Camp:
    """EU has only so many of each card. NA's wares, and the house rules', never run out."""
    held = [name for hero in state.party() for name in hero.items]
    extras = {n: 0 for n, i in world.box.items.items() if i.needs and i.price and world.in_play(i)}
    wares = world.box.decks["armoury"] | extras
    limited = world.options["cards"] == "eu"
    endless = sorted(name for name, copies in wares.items() if not (limited and copies))
    stock = [
        name
        for name in sorted(wares, key=lambda name: (world.box.items[name].price, name))
        for _ in range(1 if name in endless else wares[name] - held.count(name))
    ]
    return Camp(cause, Seller("armoury"), tuple(stock), world.setup.party, tuple(endless))
