"""Dice and cards. Every word on a card is made from its values."""

from collections import Counter
from collections.abc import Iterable

from underhall.engine.dice import Die
from underhall.engine.memo import remembered
from underhall.engine.scene import Card, Face, Fact, card_of, count
from underhall.games.dnd.box import SPECIAL, STOP_SEARCHING, Attack
from underhall.games.dnd.state import Hero, Monster
from underhall.games.dnd.view import wording
from underhall.games.dnd.view.names import card_id, name
from underhall.games.dnd.world import World


def face(world: World, die: str, shown: int) -> Face:
    part = world.box.dice[die]
    if die == "search" and shown == STOP_SEARCHING:
        return Face("Search die: stop", part.colour, icon="hand", count=1)
    if die == "disable" and not shown:
        return Face("Disable die: sprung", part.colour, icon="wolf-trap", count=1)
    marks = {SPECIAL: "star", "search": "eye", "disable": "cog", "turn-undead": "skull"}
    label = count(shown, marks.get(die, "sword")) if shown else "blank"
    return Face(f"{part.name} die: {label}", part.colour, part.icon, shown)


def whole_die(world: World, die: str) -> Die:
    part = world.box.dice[die]
    return Die(part.name.lower(), {shown: face(world, die, shown) for shown in part.faces})


def faces(world: World, rolled: Iterable[tuple[str, int]]) -> list[Face]:
    return [face(world, die, shown) for die, shown in rolled]


def unrolled(world: World, dice: Iterable[str]) -> list[Face]:
    """Each die by its best face, so that its colour is not all that tells it from the others."""
    parts = [world.box.dice[die] for die in dice]
    return [Face(f"{p.name} die", p.colour, p.icon, max(p.faces)) for p in parts]


def item_card(world: World, item_id: str) -> Card:
    item = world.box.items[item_id]
    brief, text = wording.of_item(item)
    facts = [Fact("Level", str(item.level or "Special Item"))]
    facts += [Fact(f"{who.title()} pays", count(n, "spell point")) for who, n in item.cost.items()]
    if needed := item_id in world.goal.needs:
        text += " The objective fails if this is discarded, or its bearer dies for good."
    kind = item.type.replace("-", " ").capitalize()
    card = card_of(item, card_id(item_id), kind, text.strip(), brief)
    card.tag, card.facts = "Goal" * needed, facts
    if attack := item.attack:
        card.dice = _attack_dice(world, attack)
        card.facts = [*_attack_facts(world, attack), *facts, *_dice_facts(world, [attack])]
    return card


def hero_card(world: World, hero: Hero) -> Card:
    board = world.box.heroes[hero.id]
    text = [wording.ABILITIES[ability] for ability in board.abilities]
    if len(board.armour) > 1:
        full = len(board.armour) - 1
        text.append(f"Magic is her armour: it weakens once she has under {full} spell points.")
    facts = [Fact("Hit points", f"{hero.hp} of {world.most_hp(hero)}")]
    if world.most_sp(hero):
        facts.append(Fact("Spell points", f"{hero.sp} of {world.most_sp(hero)}"))
    facts += [
        Fact("Armour class", str(world.armour(hero))),
        Fact("Movement", str(world.speed(hero))),
        Fact("Items", f"{len(hero.items)} of {board.max_items}"),
        Fact("May have in use", ", ".join(count(n, kind) for kind, n in board.slots.items())),
    ]
    card = card_of(board, hero.id, board.calling, " ".join(text))
    card.facts = facts
    return card


def monster_card(world: World, monster: Monster) -> Card:
    card = world.box.monsters[monster.kind]
    text, dice, attack_facts = _of_its_kind(world, monster.kind)
    facts = [
        Fact("Hit points", f"{monster.hp} of {card.hit_points}"),
        Fact("Armour class", str(world.armour(monster))),
        Fact("Movement", str(card.move)),
    ]
    if card.undead:
        facts.append(Fact("Undead value", str(card.undead)))
    if not world.can_harm(monster, ""):
        facts.append(Fact("Harmed only by", world.box.items[world.goal.weapon].name))
    return Card(
        id=monster.id,
        name=name(world, monster.id),
        kind=card.name if monster.id in world.villains else "Monster",
        text=text,
        icon=card.icon,
        origin=card.origin,
        dice=list(dice),
        facts=[*facts, *attack_facts],
    )


@remembered(most=256)
def _of_its_kind(world: World, kind: str) -> tuple[str, list[Face], list[Fact]]:
    """The text, dice and attacks, which are most of the work of a monster's card."""
    card = world.box.monsters[kind]
    facts = [fact for attack in card.attacks for fact in _attack_facts(world, attack)]
    facts += _dice_facts(world, card.attacks)
    return wording.of_monster(card), _attack_dice(world, card.attacks[0]), facts


def trap_card(world: World, piece: str, kind: str, armed: bool) -> Card:
    trap = world.box.traps[kind]
    harm = f"{wording.of_trap(trap)} Whoever springs it stops, and their turn ends."
    if armed:
        return card_of(trap, piece, "Trap", harm)
    safe = "It has been sprung or disabled, and can be walked over."
    return card_of(trap, piece, "Safe trap", safe)


def key_card(key: str) -> Card:
    return Card(
        id="key",
        name=key,
        kind="Key",
        icon="skeleton-key",
        origin="printed",
        brief="Opens locked doors",
    )


def _attack_dice(world: World, attack: Attack) -> list[Face]:
    return unrolled(world, attack.dice + ((SPECIAL,) if attack.star else ()))


def _attack_facts(world: World, attack: Attack) -> list[Fact]:
    def spelled(dice: tuple[str, ...]) -> str:
        colours = Counter(world.box.dice[die].name.lower() for die in dice)
        return ", ".join(f"{number} {colour}" for colour, number in colours.items())

    reach = " or ".join(["melee"] * attack.melee + ["ranged"] * attack.ranged)
    label = "Or, at each hero in the room" if attack.room else f"{reach.capitalize()} dice"
    facts = [Fact(label, spelled(attack.dice))]
    if attack.star:
        facts.append(Fact("On a star", wording.STARS[attack.star]))
    if attack.pierce and not attack.room:
        facts.append(Fact("Armour", "is ignored"))
    if attack.slow:
        facts.append(Fact("Takes", "both actions"))
    if attack.reroll:
        facts.append(Fact("Re-roll", "one die"))
    if attack.power:
        price = (
            f", rolled {attack.throws} times; always lost" if attack.throws else "; lost on a star"
        )
        facts.append(Fact("Power attack", spelled(attack.power) + price))
    if attack.bane:
        facts.append(Fact(f"Against a {world.box.monsters[attack.bane].name}", "add 1"))
    return facts


def _dice_facts(world: World, attacks: Iterable[Attack]) -> list[Fact]:
    used = dict.fromkeys(die for attack in attacks for die in attack.dice + attack.power)
    dice = [world.box.dice[die] for die in used]
    return [Fact(f"{die.name} die's swords", ", ".join(map(str, die.faces))) for die in dice]
