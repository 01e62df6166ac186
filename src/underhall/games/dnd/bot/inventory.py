"""A hero's bot getting each item into the hands that have most use for it."""

from collections.abc import Iterator

from underhall.dungeon.actions import (
    READY,
    Discard,
    Give,
)
from underhall.dungeon.grid import (
    has,
)
from underhall.engine.actions import Action
from underhall.engine.reasons import Suggestion
from underhall.games.dnd import actions as a
from underhall.games.dnd.bot import healing
from underhall.games.dnd.bot.hero import HeroBot
from underhall.games.dnd.bot.reasons import Why
from underhall.games.dnd.state import Hero

_CLEAR_GAIN = 0.25
_WORTH_A_WALK = 0.6


def equip(bot: HeroBot) -> Suggestion | None:
    def gain(change: a.Equip) -> float:
        lost = bot.worth(change.in_place_of) if change.in_place_of else 0
        return bot.worth(change.item) - lost

    best = max(bot.offered(a.Equip), key=gain, default=None)
    if best and gain(best) > _CLEAR_GAIN:
        return Suggestion(best, Why.BETTER_ITEM)
    return None


def least_needed(bot: HeroBot) -> Discard:
    return max(bot.offered(Discard), key=lambda discard: bot.gain(bot.hero, loses=discard.item))


def use_to_the_party(bot: HeroBot, name: str) -> float:
    return max(bot.gain(hero, gets=name) for hero in bot.state.living())


def share(bot: HeroBot) -> Suggestion | None:
    """Hand an item to a neighbour who has more use for it."""
    for taker in bot.state.living():
        if bot.survey.next_to(bot.hero.at, taker.at):
            for action in _gifts_and_trades(bot, taker, _CLEAR_GAIN):
                if action in bot.offered(type(action)):
                    return Suggestion(action, Why.MORE_USE)
    return None


def deliver(bot: HeroBot) -> Suggestion | None:
    """Carry an item to a hero who would gain much by it."""
    for taker in bot.state.living():
        wanted = taker is not bot.hero and any(_gifts_and_trades(bot, taker, _WORTH_A_WALK))
        if wanted and has(bot.can_get_beside(bot.hero), taker.at):
            return healing.go_to(bot, taker, Why.HAND_OVER)
    return None


def at_camp(bot: HeroBot) -> Suggestion:
    """The best gift first, whether or not the taker has room: what is least useful stays behind."""

    def gain(gift: Give) -> float:
        name, taker = gift.item, gift.hero
        return bot.gain(bot.state.heroes[taker], gets=name) + bot.gain(bot.hero, loses=name)

    gift = max(bot.offered(Give), key=gain, default=None)
    if gift and gain(gift) > _CLEAR_GAIN:
        return Suggestion(gift, Why.MORE_USE)
    if bot.offered(Discard):
        return Suggestion(least_needed(bot), Why.LEAST_USEFUL)
    return equip(bot) or Suggestion(READY)


def _gifts_and_trades(bot: HeroBot, taker: Hero, least: float) -> Iterator[Action]:
    """In a trade the taker must gain too: a bot takes no prize from a friend."""
    hero, world = bot.hero, bot.world
    has_room = len(taker.items) < world.box.heroes[taker.id].max_items
    needy = healing.short_of_a_revival(bot, taker)
    theirs = [name for name in taker.items if name not in bot.state.withheld]
    for name in hero.items:
        urgent = needy and world.box.items[name].effect == "restore"
        if healing.short_of_a_revival(bot, hero) and world.box.items[name].effect == "restore":
            continue
        if has_room:
            if urgent or bot.gain(taker, gets=name) + bot.gain(hero, loses=name) > least:
                yield Give(name, taker.id)
        elif theirs and (urgent or bot.gain(taker, gets=name) > least):
            spare = max(theirs, key=lambda other: bot.gain(taker, name, other))
            if urgent or bot.gain(taker, name, spare) + bot.gain(hero, spare, name) > least:
                yield a.Trade(name, taker.id, spare)
