"""The places that can be used: Smithy, teleporters, market and labyrinth."""

from underhall.engine.actions import PASS, Action
from underhall.games.shadow import actions as a
from underhall.games.shadow.box import Place
from underhall.games.shadow.events import Did, GoodsDealt, Rolled
from underhall.games.shadow.land import DUMP
from underhall.games.shadow.questions import Buy, Teleport
from underhall.games.shadow.rules import items, movement, rewards, trials
from underhall.games.shadow.state import PLACE, Hero, State, without
from underhall.games.shadow.world import Play, World

GOODS_DEALT = 4
MOST_MENDED = 2

_MARKET = "shadow.market"


def options(world: World, state: State, hero: Hero, place: Place) -> list[Action]:
    if place == "smithy" and mendable(world, hero):
        return [a.MEND]
    if place == "city" and state.market:
        return [a.VISIT_MARKET]
    if place in ("teleporter", "dump"):
        return [a.TELEPORT]
    return []


def mendable(world: World, hero: Hero) -> list[str]:
    return [name for name in hero.wear if world.box.items[name].type != "ring"][:MOST_MENDED]


def mend(play: Play, hero: Hero) -> None:
    play.state.now.stage = PLACE
    for name in mendable(play.world, hero):
        wear = list(hero.wear)
        wear.remove(name)
        hero.wear, hero.turns_to_miss = tuple(wear), hero.turns_to_miss + 1
        play.record(Did(hero.id, "mends", name), rule="shadow.smithy")


def chance_of_the_city(hero: Hero) -> float:
    """That one of a teleporter's dice shows a 1."""
    return 1 - (5 / 6) ** _teleporter_dice(hero)


def _teleporter_dice(hero: Hero) -> int:
    return 1 + hero.cubes["magic"]


def teleport(play: Play, hero: Hero) -> None:
    """It is the turn's one use of a place, so the market must wait for the next."""
    state, rule = play.state, "shadow.teleporters"
    state.now.stage = PLACE
    dice = trials.roll(play, hero, _teleporter_dice(hero), rule=rule)
    play.record(Rolled(hero.id, "teleporter", dice), rule=rule)
    options = [a.ChooseSpace(f"{DUMP[0]}{face}") for face in sorted(set(dice))]
    answer = play.ask(hero.id, Teleport(), options)
    movement.put_at(play, hero, answer.space, "teleporter", rule=rule)
    if hero.at == DUMP and state.market:
        dice = trials.roll(play, hero, rule=rule)
        lucky = dice[0] <= (2 if state.face_up("garbage-dump") else 1)
        play.record(Rolled(hero.id, "rubbish", dice, lucky), rule=rule)
        if lucky:
            name = play.draw(state.market, by=hero.id, rule=rule)
            state.market = without(state.market, name)
            items.offer(play, hero, name)


def wander(play: Play, hero: Hero) -> None:
    play.state.now.halt()
    rule = "shadow.labyrinth"
    dice = trials.roll(play, hero, rule=rule)
    play.record(Rolled(hero.id, "labyrinth", dice), rule=rule)
    movement.put_at(play, hero, f"{hero.at[0]}{dice[0]}", "labyrinth", rule=rule)


def market(play: Play, hero: Hero) -> None:
    state, rival = play.state, play.state.rival_of(hero)
    state.now.stage = PLACE
    goods: list[str] = []
    for _ in range(min(GOODS_DEALT, len(state.market))):
        undealt = [name for name in state.market if name not in goods]
        goods.append(play.draw(undealt, by=hero.id, rule=_MARKET))
    play.record(GoodsDealt(hero.id, tuple(goods)), rule=_MARKET)
    if _shop(play, hero, goods, rival) and rival:
        play.record(Did(hero.id, "offers-rest"), rule=_MARKET)
        before = len(goods)
        _shop(play, rival, goods, None)
        rewards.earn(play, hero, before - len(goods), rule=_MARKET)


def affordable(world: World, hero: Hero, goods: list[str]) -> list[str]:
    prices = {name: world.box.items[name].price for name in goods}
    return [
        name for name in goods if prices[name] <= hero.gold and items.may_hold(world, hero, name)
    ]


def _shop(play: Play, hero: Hero, goods: list[str], rival: Hero | None) -> bool:
    """What is bought is taken out of `goods`. True if the rest is offered to the rival."""
    world, state = play.world, play.state
    while True:
        options: list[Action] = [a.Buy(name) for name in affordable(world, hero, goods)]
        if rival and affordable(world, rival, goods):
            options.append(a.OFFER_REST)
        answer = play.ask(hero.id, Buy(tuple(goods)), [*options, PASS])
        if not isinstance(answer, a.Buy):
            return answer == a.OFFER_REST
        name = answer.card
        goods.remove(name)
        state.market = without(state.market, name)
        rewards.pay(play, hero, world.box.items[name].price, rule=_MARKET)
        items.offer(play, hero, name, wanted=True)
