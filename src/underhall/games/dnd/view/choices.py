"""The choices that are made by clicking a card."""

from underhall.engine.scene import Choice, count
from underhall.games.dnd.view import names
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
