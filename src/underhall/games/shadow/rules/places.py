"""The places that can be used: Smithy, teleporters, market and labyrinth."""

from underhall.games.shadow.events import Did, Rolled
from underhall.games.shadow.land import DUMP
from underhall.games.shadow.questions import PASS, Buy, Teleport
from underhall.games.shadow.rules import items, movement, rewards, trials
from underhall.games.shadow.state import PLACE, Hero, State, without
from underhall.games.shadow.world import Play, World

GOODS_DEALT = 4
MOST_MENDED = 2
OFFER = "offer"

_MARKET = "shadow.market"


def options(world: World, state: State, hero: Hero) -> list[str]:
    place = world.land(state).spaces[hero.at].place
    if place == "smithy" and mendable(world, hero):
        return ["mend"]
    if place == "city" and state.market:
        return ["market"]
    return ["teleport"] * (place in ("teleporter", "dump") and "teleport" not in state.now.once)


def mendable(world: World, hero: Hero) -> list[str]:
    return [name for name in hero.wear if world.box.items[name].type != "ring"][:MOST_MENDED]


def mend(play: Play, hero: Hero) -> None:
    play.state.now.stage = PLACE
    for name in mendable(play.world, hero):
        wear = list(hero.wear)
        wear.remove(name)
        hero.wear, hero.misses = tuple(wear), hero.misses + 1
        words = f"has the {play.world.box.items[name].name} mended, and will miss a turn."
        play.record(Did(hero.id, words), rule="shadow.smithy")


def chance_of_the_city(hero: Hero) -> float:
    """That one of a teleporter's dice shows a 1."""
    return 1 - (5 / 6) ** _teleporter_dice(hero)


def _teleporter_dice(hero: Hero) -> int:
    return 1 + hero.cubes["magic"]


def teleport(play: Play, hero: Hero) -> None:
    """It does not count as using the place at which the hero lands."""
    state, rule = play.state, "shadow.teleporters"
    state.now.once += ("teleport",)
    dice = trials.roll(play, hero, _teleporter_dice(hero), rule=rule)
    play.record(Rolled(hero.id, "works the teleporter", dice, ""), rule=rule)
    answer = play.ask(hero.id, Teleport(), [f"to:{DUMP[0]}{face}" for face in sorted(set(dice))])
    movement.carry(play, hero, answer.removeprefix("to:"), "appears at", rule=rule)
    if hero.at == DUMP and state.market:
        dice = trials.roll(play, hero, rule=rule)
        lucky = dice[0] <= (2 if state.face_up("garbage-dump") else 1)
        result = "A find!" if lucky else "Nothing."
        play.record(Rolled(hero.id, "picks through the rubbish", dice, result), rule=rule)
        if lucky:
            name = play.draw(state.market, by=hero.id, rule=rule)
            state.market = without(state.market, name)
            items.offer(play, hero, name)


def wander(play: Play, hero: Hero) -> None:
    play.state.now.once += ("wander",)
    play.state.now.steps, rule = 0, "shadow.labyrinth"
    dice = trials.roll(play, hero, rule=rule)
    play.record(Rolled(hero.id, "wanders the labyrinth", dice, ""), rule=rule)
    movement.carry(play, hero, f"{hero.at[0]}{dice[0]}", "comes out at", rule=rule)


def market(play: Play, hero: Hero) -> None:
    world, state, rival = play.world, play.state, play.state.rival_of(hero)
    state.now.stage = PLACE
    goods: list[str] = []
    for _ in range(min(GOODS_DEALT, len(state.market))):
        goods.append(
            play.draw([n for n in state.market if n not in goods], by=hero.id, rule=_MARKET)
        )
    names = ", ".join(world.box.items[name].name for name in goods)
    play.record(Did(hero.id, f"looks over the market: {names}."), rule=_MARKET)
    if _shop(play, hero, goods, rival) and rival:
        play.record(Did(hero.id, "offers the rest to the rival."), rule=_MARKET)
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
        options = [f"buy:{name}" for name in affordable(world, hero, goods)]
        options += [OFFER] * bool(rival and affordable(world, rival, goods))
        answer = play.ask(hero.id, Buy(tuple(goods)), [*options, PASS])
        if answer in (OFFER, PASS):
            return answer == OFFER
        goods.remove(name := answer.removeprefix("buy:"))
        state.market = without(state.market, name)
        rewards.pay(play, hero, world.box.items[name].price, rule=_MARKET)
        items.offer(play, hero, name, wanted=True)
