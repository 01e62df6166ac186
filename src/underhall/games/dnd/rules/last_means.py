"""Whether a party that has nothing more to find can still harm a monster."""

from underhall.games.dnd.box import Attack, Item
from underhall.games.dnd.rules import blows
from underhall.games.dnd.state import Hero, Monster, State
from underhall.games.dnd.world import World


def can_harm(world: World, state: State, party: list[Hero], monster: Monster) -> bool:
    """With any luck, and with its items in whichever hands are best."""
    cards = {name: world.box.items[name] for hero in party for name in hero.items}
    effects = {card.effect for card in cards.values()}
    without_an_attack = bool(effects & {"smite", "reflect"}) or _trap_could(world, state, monster)
    if without_an_attack and world.can_harm(monster, ""):
        return True
    recharges = any(map(_restores_spell_points, cards.values()))
    for hero in party:
        points = world.most_sp(hero) if recharges or not hero.hp else hero.sp
        for name, card in cards.items():
            usable = world.slots(hero.id, card) and world.cost(hero.id, card) <= points
            if usable and card.attack:
                for blow in _blows(world, state, hero, monster, name, card.attack):
                    if _could_wound(blow, "bless" in effects, "weaken" in effects):
                        return True
    return False


def _restores_spell_points(card: Item) -> bool:
    return card.effect == "restore" or bool(card.attack and card.attack.star == "spell-point")


def _trap_could(world: World, state: State, monster: Monster) -> bool:
    """A trap that blasts a room harms any monster that is not undead."""
    return not world.is_undead(monster) and any(
        world.box.traps[kind].effect == "blast"
        for square, kind in world.layout.traps.items()
        if square not in state.traps or state.traps[square].armed
    )


def _blows(
    world: World, state: State, hero: Hero, monster: Monster, item: str, attack: Attack
) -> list[blows.Blow]:
    sneaked = [monster.id] if world.can(hero, "sneak") else []
    return [
        blows.aim(
            world, state, hero, monster, attack,
            item=item, power=power, melee=attack.melee, sneaked=sneaked,
        )
        for power in ((False, True) if attack.power else (False,))
    ]  # fmt: skip


def _could_wound(blow: blows.Blow, blessed: bool, weakened: bool) -> bool:
    if blow.star == "again":  # its swords have no limit
        return not blow.futile
    blow = blow._replace(doubled=blow.doubled or blessed, armour=0 if weakened else blow.armour)
    return blow.damage(blow.best) > 0
