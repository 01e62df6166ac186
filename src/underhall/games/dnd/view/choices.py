"""The choices that use a card: items, changes of gear, and attacks."""

from collections.abc import Sequence

from underhall.dungeon.grid import Square
from underhall.engine.scene import Choice, count, percent
from underhall.games.dnd.box import Attack
from underhall.games.dnd.rules import blows
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Figure
from underhall.games.dnd.view import cards, names
from underhall.games.dnd.world import World

_VERBS = {"potion": "Drink", "artifact": "Use", "spell": "Cast"}


def item_choice(world: World, hero: str, option: str) -> Choice:
    """For `use` and `cast`."""
    _, name, *aimed = option.split(":")
    item = world.box.items[name]
    label = f"{_VERBS[item.type]} {item.name}"
    if aimed and aimed != [hero]:
        naming = names.item_name if aimed[0] in world.box.items else names.name_within
        label = f"{label}: {naming(world, aimed[0])}"
    cost = world.cost(hero, item)
    detail = f"1 action · {count(cost, 'spell point')}" if cost else "No action"
    return Choice(option=option, label=label, detail=detail, target=names.card_id(name))


def change_choice(world: World, option: str) -> Choice:
    """For `equip`, `give` and `trade`."""
    verb, name, *rest = option.split(":")
    if verb == "equip":
        label = f"Use it in place of {names.item_name(world, rest[0])}" if rest else "Put it to use"
    elif verb == "give":
        label = f"Give it to {names.name(world, rest[0])}"
    else:
        label = f"Trade it for {names.name(world, rest[0])}'s {names.item_name(world, rest[1])}"
    return Choice(
        option=option, label=label, detail="1 action", target=names.card_id(name), weight="faint"
    )


def attack_choice(
    survey: Survey,
    attacker: Figure,
    option: str,
    attack: Attack,
    item: str,
    foe: Figure,
    start: Square,
    sneaked: Sequence[str] = (),
) -> Choice:
    """An attack from `start`, with its odds."""
    world, power = survey.world, option.startswith("power:")
    melee = survey.next_to(start, foe.at)
    blow = blows.aim(
        world, survey.state, attacker, foe, attack,
        item=item, power=power, melee=melee, sneaked=sneaked,
    )  # fmt: skip
    details = [f"{percent(blows.chance_of(blow, 1))} to wound"]
    if slay := blows.chance_of(blow, foe.hp):
        details.append(f"{percent(slay)} to slay")
    details.append("this cannot harm it" if blow.futile else f"armour {blow.armour}")
    if item and (cost := world.cost(attacker.id, world.box.items[item])):
        details.append(count(cost, "spell point"))
    if attack.slow:
        details.append("both actions")
    if power:
        special = blow.faces[-1]
        details.append(
            f"{1 if attack.throws else sum(special) / len(special):.0%} to lose the weapon"
        )
    weapon = f" with {names.item_name(world, item)}" if item else ""
    return Choice(
        option=option,
        label=f"{'Power attack' if power else 'Attack'}{weapon}",
        detail=" · ".join(details),
        target=foe.id,
        dice=cards.unrolled(world, blow.dice),
        sight=[] if melee else [world.grid.points[start], world.grid.points[foe.at]],
    )
