"""Dice and cards."""

from collections.abc import Iterable

from underhall.engine.dice import Die
from underhall.engine.scene import Card, Face, Fact, card_of
from underhall.games.heroquest.box import BLACK, COMBAT_DIE, D6, D12, RED_DIE, SKULL, WHITE, Item
from underhall.games.heroquest.points import Attack
from underhall.games.heroquest.rules import combat, gear
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Monster, Trap
from underhall.games.heroquest.view import names, wording
from underhall.games.heroquest.world import World

_IVORY, _RED = "#efe6cf", "#a3271f"
_FACES = {
    SKULL: Face("Combat die: skull", _IVORY, icon="death-skull", count=1),
    WHITE: Face("Combat die: white shield", "#5b7fa8", icon="shield", count=1),
    BLACK: Face("Combat die: black shield", "#1d1a17", icon="skull-shield", count=1),
}
_KINDS = {"tool": "Equipment", "torch": "Light", "bracers": "Armour", "cloak": "Armour"}


def faces(rolled: Iterable[str | int], sides: int = 6) -> list[Face]:
    colour = _RED if sides == 6 else "#3f3474"
    return [
        _FACES[face] if isinstance(face, str) else Face(f"D{sides}: {face}", colour, text=str(face))
        for face in rolled
    ]


def whole_die(_world: World, die: str) -> Die:
    if die == COMBAT_DIE:
        return Die("combat", dict(_FACES.items()))
    name, pips = ("red", D6) if die == RED_DIE else ("twelve-sided", D12)
    return Die(name, dict(zip(pips, faces(pips, len(pips)), strict=True)))


def unrolled(number: int) -> list[Face]:
    return [Face("Combat die", _IVORY, icon="death-skull", count=1)] * number


def any_card(world: World, holder: str, name: str) -> Card:
    """An item, a hero's spell, or a card of the treasure or the loot deck."""
    box, card_id = world.box, names.card_id(holder, name)
    if spell := box.spells.get(name):
        brief, text = wording.of_spell(spell)
        text = f"{text} It is cast once in a quest."
        return card_of(spell, card_id, f"{spell.element.title()} spell", text, brief)
    if find := box.finds.get(name):
        return card_of(find, card_id, "Treasure card", brief=wording.of_find(find))
    item = box.items[name]
    brief, text = wording.of_item(world, item)
    card = card_of(item, card_id, _KINDS.get(item.type, item.type.title()), text, brief)
    card.dice, card.facts = unrolled(item.attack), _item_facts(world, name, item)
    return card


def hero_card(survey: Survey, hero: Hero) -> Card:
    world, character = survey.world, survey.world.character(hero)
    follower = hero.id != hero.kind
    card = card_of(character, hero.id, "Follower" if follower else "Hero")
    card.name, card.text = names.name(world, hero.id), wording.of_character(world, character)
    card.facts = [
        Fact("Body points", f"{hero.body} of {character.body}"),
        Fact("Mind points", str(world.mind(hero))),
        Fact("Defence dice", str(combat.defence_pool(survey, hero).dice)),
    ]
    if follower:
        return card
    card.facts.insert(2, Fact("Attack dice", str(attack_dice(survey, hero))))
    for option, label, value in (
        ("movement-ranges", "Moves", "{} to {} squares".format(*character.range)),
        ("charging", "Charges", f"on {character.charges_above + 1} or more"),
        ("equipped-items", "Carries", f"weapons {character.weapons}, daggers {character.daggers}"),
    ):
        if world.plays(option) and (option != "charging" or character.charges_above):
            card.facts.append(Fact(label, value))
    return card


def attack_dice(survey: Survey, hero: Hero) -> int:
    """With the best weapon to hand, against nothing in particular."""
    weapons = [*gear.weapons(survey.world, hero)] or [""]
    return max(
        combat.attack_pool(survey, Attack(hero, hero, w, hero.at, True)).dice for w in weapons
    )


def monster_card(world: World, monster: Monster, with_spells: bool) -> Card:
    """Only the dungeon master knows which spells it has."""
    kind = world.box.monsters[monster.kind]
    card = card_of(
        kind, monster.id, kind.name if monster.name else "Undead" if kind.undead else "Monster"
    )
    card.name, card.dice = monster.name or names.name(world, monster.id), unrolled(monster.attack)
    card.origin = "original" if monster.name and kind.origin != "yours" else card.origin
    card.facts = [
        Fact("Body points", f"{monster.body} of {monster.most_body}"),
        Fact("Attack dice", str(monster.attack)),
        *[Fact("Shoots with", f"{monster.shoots} dice")] * bool(monster.shoots),
        Fact("Defence dice", str(monster.defend)),
        Fact("Movement", str(monster.move)),
        Fact("Mind points", str(monster.mind)),
    ]
    for spell in (world.box.chaos_spells[name] for name in monster.spells if with_spells):
        card.facts.append(Fact(spell.name, wording.of_spell(spell)[1]))
    return card


def trap_card(world: World, trap: Trap) -> Card:
    card_id = names.trap_id(world.grid.names[trap.at])
    if trap.status == "gone":
        return card_of(world.box.traps[trap.kind], card_id, "Safe trap", "It can do no more harm.")
    text = wording.TRAPS[trap.kind] + " It cannot be disarmed." * trap.fixed
    return card_of(world.box.traps[trap.kind], card_id, "Trap", text)


def _item_facts(world: World, name: str, item: Item) -> list[Fact]:
    facts = []
    if item.attack:
        facts.append(Fact("Reach", ", ".join(way.replace("-", " ") for way in item.reach)))
        facts += [Fact("Takes", "both hands")] * (item.hands > 1)
    heroes = [Hero(each, each, 0, 1) for each in world.setup.party]
    barred = [names.name(world, h.id) for h in heroes if not gear.may_use(world, h, name)]
    facts += [Fact("Not for", ", ".join(barred))] * bool(barred and not item.own)
    facts += [Fact("Listed price", f"{item.price} gold")] * bool(item.price)
    return facts + [Fact("The quest's goal", "to find this")] * (name in world.goal.items)
