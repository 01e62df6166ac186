"""Dice and cards. Every word on a card is made from its values."""

from collections import Counter
from collections.abc import Iterable

from underhall.engine.scene import Card, Face, Fact, count
from underhall.games.dnd.box import SPECIAL, STOP_SEARCHING, Attack, Item
from underhall.games.dnd.state import Hero, Monster
from underhall.games.dnd.view.names import card_id, name
from underhall.games.dnd.world import World

_STARS = {
    "pierce": "armour is ignored",
    "backlash": "the wielder loses 1 hit point",
    "spell-point": "regain 1 spell point",
    "daze": "the target misses its next turn",
    "paralyse": "the target is paralysed, and misses its next turn",
}

# For each effect, a few words for the card's face and a sentence for its back.
_EFFECTS = {
    "heal": ("Heal {n}", "Regain up to {n} hit points."),
    "restore": ("Regain {n} spell points", "Regain up to {n} spell points."),
    "revive": (
        "Raise a fallen hero",
        "A dead hero next to you returns with {n} hit points and, if a caster, {n} spell points.",
    ),
    "bless": (
        "Double an attack",
        "Pick a weapon in use. The swords of its next attack count double.",
    ),
    "daze": ("Stop a monster", "A monster in your room misses its next turn."),
    "free-move": ("Everyone moves", "Each hero in your room may make one free move."),
    "weaken": ("Strip armour", "A monster has no armour until the dungeon master's next turn."),
    "relocate": ("Move a monster", "Put any monster on another square of its room."),
    "swap-initiative": (
        "Swap initiative",
        "Swap initiative cards with a hero or the dungeon master.",
    ),
    "shift": ("Push a monster", "Move a monster in your room, as far as it could move itself."),
    "healing-circle": (
        "Heal the room",
        "Each hero in your room regains {n}, or one more on a star.",
    ),
    "shadow-step": ("Cross the room", "Go to any free square of your room, once a turn."),
    "summon": ("Call a hero", "Bring any hero to a square next to you, once a turn."),
    "hindsight": ("Cancel a trap", "Cancel a trap or a booby trap as it springs."),
    "absorb": ("Stop damage", "Cancel all the damage of one attack or trap."),
    "redraw": (
        "Redraw at a chest",
        "At a chest, turn the card down and draw again, up to {n} times.",
    ),
    "search": ("Search for traps", "The wearer may search for traps."),
    "freedom": ("", "While it is in use, its bearer cannot be paralysed."),
    "raise-monster": ("The dead return", "The monster slain last rises again in this room."),
    "mist": ("Choke the room", "Everything that lives in this room loses {n}."),
    "blind": ("Miss a turn", "You miss your next turn."),
    "betray": ("Turn on a friend", "You go to the nearest hero and attack with your weapon."),
}

_ABILITIES = {
    "might": "Adds 1 to melee attacks.",
    "sneak": "Sneaks through monsters, and adds 1 against them that turn.",
    "search": "Searches for traps.",
    "disable": "Disables traps, and regains 2 hit points for every third.",
    "heal": "Heals himself or a hero next to him, at 1 spell point for each hit point.",
    "turn-undead": "Turns undead.",
}


def face(world: World, die: str, shown: int) -> Face:
    part = world.box.dice[die]
    if die == "search" and shown == STOP_SEARCHING:
        return Face("Search die: stop", part.colour, icon="hand", count=1)
    if die == "disable" and not shown:
        return Face("Disable die: sprung", part.colour, icon="wolf-trap", count=1)
    marks = {SPECIAL: "star", "search": "eye", "disable": "cog", "turn-undead": "skull"}
    label = count(shown, marks.get(die, "sword")) if shown else "blank"
    return Face(f"{part.name} die: {label}", part.colour, part.icon, shown)


def faces(world: World, rolled: Iterable[tuple[str, int]]) -> list[Face]:
    return [face(world, die, shown) for die, shown in rolled]


def unrolled(world: World, dice: Iterable[str]) -> list[Face]:
    """Each die by its best face, so that its colour is not all that tells it from the others."""
    parts = [world.box.dice[die] for die in dice]
    return [Face(f"{p.name} die", p.colour, p.icon, max(p.faces)) for p in parts]


def item_card(world: World, item_id: str) -> Card:
    item = world.box.items[item_id]
    brief, text = (words.format(n=item.amount) for words in _EFFECTS.get(item.effect, ("", "")))
    facts = [Fact("Level", str(item.level))]
    facts += [Fact(f"{who.title()} pays", count(n, "spell point")) for who, n in item.cost.items()]
    return Card(
        id=card_id(item_id),
        name=item.name,
        kind=item.type.replace("-", " ").capitalize(),
        icon=item.icon,
        origin=item.origin,
        brief=brief,
        text=" ".join(filter(None, [text, _small_print(item)])),
        dice=_attack_dice(world, item.attack) if item.attack else [],
        facts=(_attack_facts(world, item.attack) if item.attack else [])
        + facts
        + _dice_facts(world, [item.attack] if item.attack else []),
    )


def hero_card(world: World, hero: Hero) -> Card:
    board = world.box.heroes[hero.id]
    text = [_ABILITIES[ability] for ability in board.abilities]
    if len(board.armour) > 1:
        full = len(board.armour) - 1
        text.append(f"Magic is her armour: it weakens once she has under {full} spell points.")
    facts = [Fact("Hit points", f"{hero.hp} of {world.most_hp(hero)}")]
    if world.most_sp(hero):
        facts.append(Fact("Spell points", f"{hero.sp} of {world.most_sp(hero)}"))
    facts += [
        Fact("Armour class", str(world.armour(hero))),
        Fact("Movement", str(board.move)),
        Fact("Items", f"{len(hero.items)} of {board.max_items}"),
        Fact("May have in use", ", ".join(count(n, kind) for kind, n in board.slots.items())),
    ]
    return Card(
        id=hero.id,
        name=board.name,
        kind=board.calling,
        icon=board.icon,
        origin=board.origin,
        text=" ".join(text),
        facts=facts,
    )


def monster_card(world: World, monster: Monster) -> Card:
    card = world.box.monsters[monster.kind]
    facts = [
        Fact("Hit points", f"{monster.hp} of {card.hit_points}"),
        Fact("Armour class", str(world.armour(monster))),
        Fact("Movement", str(card.move)),
    ]
    if card.undead:
        facts.append(Fact("Undead value", str(card.undead)))
    return Card(
        id=monster.id,
        name=name(world, monster.id),
        kind="Monster",
        icon=card.icon,
        origin=card.origin,
        dice=_attack_dice(world, card.attacks[0]),
        facts=facts
        + [fact for attack in card.attacks for fact in _attack_facts(world, attack)]
        + _dice_facts(world, card.attacks),
    )


def trap_card(world: World, piece: str, kind: str, armed: bool) -> Card:
    trap = world.box.traps[kind]
    harm = f"A hero who steps here loses {count(trap.damage, 'hit point')}, and the turn ends."
    return Card(
        id=piece,
        name=trap.name,
        kind="Trap" if armed else "Safe trap",
        icon=trap.icon,
        origin=trap.origin,
        text=harm if armed else "It has been sprung or disabled, and can be walked over.",
    )


def _attack_dice(world: World, attack: Attack) -> list[Face]:
    return unrolled(world, attack.dice + ((SPECIAL,) if attack.star else ()))


def _attack_facts(world: World, attack: Attack) -> list[Fact]:
    def spelled(dice: tuple[str, ...]) -> str:
        colours = Counter(world.box.dice[die].name.lower() for die in dice)
        return ", ".join(f"{number} {colour}" for colour, number in colours.items())

    reach = " or ".join(["melee"] * attack.melee + ["ranged"] * attack.ranged)
    facts = [Fact(f"{reach.capitalize()} dice", spelled(attack.dice))]
    if attack.star:
        facts.append(Fact("On a star", _STARS[attack.star]))
    if attack.reroll:
        facts.append(Fact("Re-roll", "one die"))
    if attack.power:
        facts.append(Fact("Power attack", f"{spelled(attack.power)}; lost on a star"))
    if attack.bane:
        facts.append(Fact(f"Against a {world.box.monsters[attack.bane].name}", "add 1"))
    return facts


def _dice_facts(world: World, attacks: Iterable[Attack]) -> list[Fact]:
    used = dict.fromkeys(die for attack in attacks for die in attack.dice + attack.power)
    dice = [world.box.dice[die] for die in used]
    return [Fact(f"{die.name} die's swords", ", ".join(map(str, die.faces))) for die in dice]


def _small_print(item: Item) -> str:
    if item.type == "potion":
        return "Drink it at any time, for no action."
    if item.fragile:
        return "It takes no action. Roll the special die: a star loses it."
    return "Once an adventure." if item.once else ""
