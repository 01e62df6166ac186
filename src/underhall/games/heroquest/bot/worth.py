"""What blows, monsters and gear are worth, in body points that the party keeps."""

from underhall.games.heroquest.box import WHITE, Item
from underhall.games.heroquest.rules import dice, gear
from underhall.games.heroquest.state import Figure, Hero, Monster
from underhall.games.heroquest.world import World

_USUAL_DEFENCE = 3
_POTIONS = {"heal": 0.7, "second-attack": 0.3, "strength": 0.25, "resilience": 0.2, "revive": 2.0}


def menace(world: World, monster: Monster) -> float:
    """The harm that it does in a turn."""
    odds = dice.odds(world.box.combat_die, monster.attack, _USUAL_DEFENCE, WHITE)
    harm = sum(damage * p for damage, p in odds.items())
    return harm + 0.5 if monster.name else harm


def of_damage(world: World, target: Figure, odds: dict[int, float]) -> float:
    """A kill saves two of the monster's turns, and a wound its share of that."""
    assert isinstance(target, Monster)
    share = sum(p * (1 if d >= target.body else 0.75 * d / target.body) for d, p in odds.items())
    return share * (1 + 2 * menace(world, target))


def of_gear(world: World, hero: Hero, items: tuple[str, ...]) -> float:
    """Only the best of each kind of gear counts, and the front rank gets most out of it."""
    card, best, extras = world.character(hero), dict[str, float](), 0.0
    for item in (world.box.items[name] for name in items if gear.may_use(world, hero, name)):
        if item.attack or item.defence:
            slot, value = _in_a_fight(item)
            best[slot] = max(best.get(slot, 0), value)
        elif item.effect == "second-spell":
            extras += 0.5 * card.spell_sets
        elif item.effect in ("strength", "second-attack"):  # for whoever trades blows
            extras += _POTIONS[item.effect] * card.body / 7
        elif item.rules and any(then.reroll for rule in item.rules for then in rule.then):
            extras += _POTIONS["strength"] * card.body / 7
        else:
            extras += _POTIONS.get(item.effect, 0.1)
    return sum(best.values()) * (0.6 + card.body / 15) + extras


def _in_a_fight(item: Item) -> tuple[str, float]:
    if not item.attack:
        return item.type, 0.9 * item.defence - (0.7 if item.slow else 0)
    extras = 0.15 * len(item.reach) + 0.2 * item.against_undead
    if "adjacent" in item.reach:
        return "melee", item.attack + extras - 0.45 * (item.hands - 1)
    return "far", 0.15 * item.attack + extras


def gain(world: World, hero: Hero, gets: str = "", loses: str = "") -> float:
    after = [*hero.items, gets] if gets else list(hero.items)
    if loses:
        after.remove(loses)
    return of_gear(world, hero, tuple(after)) - of_gear(world, hero, hero.items)


def of_gift(world: World, giver: Hero, item: str, taker: Hero) -> float:
    return gain(world, taker, item) + gain(world, giver, loses=item)
