"""What cards, traps and conditions do, in words. Each number comes from the box."""

from collections.abc import Iterator
from typing import NamedTuple

from underhall.engine.scene import Fact
from underhall.engine.words import N_, _, ngettext, sentences, translate
from underhall.games.heroquest.box import Character, Find, Item, MonsterCard, Spell
from underhall.games.heroquest.kinds import Modifier
from underhall.games.heroquest.state import Condition, Monster
from underhall.games.heroquest.view import names, phrases
from underhall.games.heroquest.world import World


class CardText(NamedTuple):
    brief: str
    """A few words for the card's face."""
    text: str


class Element(NamedTuple):
    name: str
    in_a_sentence: str
    """As in "takes the spells of fire"."""
    kind_of_spell: str
    icon: str = ""


CONDITIONS = {
    Condition.SWIFT: Fact(N_("Swift"), N_("double dice for the next move"), icon="wingfoot"),
    Condition.THROUGH_ROCK: Fact(
        N_("Through rock"), N_("the next move ignores walls"), icon="stone-wall"
    ),
    Condition.MIST: Fact(N_("Veiled"), N_("the next move passes monsters"), icon="fog"),
    Condition.ROCK_SKIN: Fact(
        N_("Rock skin"), N_("a stronger defence until wounded"), icon="rock-golem"
    ),
    Condition.COURAGE: Fact(N_("Brave"), N_("more attack dice"), icon="lion"),
    Condition.STRENGTH: Fact(N_("Strong"), N_("more dice for the next attack"), icon="biceps"),
    Condition.RESILIENCE: Fact(
        N_("Resilient"), N_("more dice for the next defence"), icon="round-shield"
    ),
    Condition.DAZED: Fact(N_("Held up"), N_("misses the next turn"), icon="knocked-out-stars"),
    Condition.ASLEEP: Fact(N_("Asleep"), N_("cannot move, attack or defend"), icon="night-sleep"),
    Condition.CLOUDED: Fact(
        N_("Clouded"), N_("cannot move, attack or defend"), icon="poison-cloud"
    ),
    Condition.AFRAID: Fact(N_("Afraid"), N_("attacks with one die"), icon="terror"),
    Condition.COMMANDED: Fact(N_("Commanded"), N_("fights for the dungeon master"), icon="puppet"),
    Condition.SHOCKED: Fact(
        N_("In shock"), N_("moves and attacks with one die, defends with two"), icon="brain"
    ),
}

TRAPS = {
    "pit": N_(
        "Whoever falls in loses 1 body point, and fights with one die fewer until out. Jumping it "
        "takes 2 squares of movement, and fails on a skull."
    ),
    "falling-block": N_(
        "Whoever is under it rolls 3 combat dice and loses a body point for each skull, with no "
        "defence. The way is then blocked."
    ),
    "spear": N_("The hero rolls a combat die, and loses 1 body point on a skull."),
    "poison-dart": N_("A dart takes 1, 2 or 3 body points, by the strength of its poison."),
    "crossfire": N_(
        "Each of up to 3 bolts attacks with 3 combat dice, and is defended on its own."
    ),
    "long-pit": N_(
        "It covers two squares. A fall costs 2 body points, and climbing out takes a 5 or a 6. "
        "Jumping its length takes 3 squares and a black shield; across, it is like any pit."
    ),
    "poisonous-gas": N_(
        "It fills the room, or four squares by four. Deadly gas also takes a mind point for each "
        "skull on 3 combat dice, and leaves each hero in shock for a die of turns. By the EU "
        "rules, losing the last mind point is death."
    ),
    "swinging-blade": N_(
        "It sweeps a row of 3 squares. Each hero there loses a body point for each skull on 2 "
        "combat dice."
    ),
    "exploding-lock": N_(
        "It guards 50 gold. Unless it is disarmed, the searcher loses 3 body points."
    ),
    "wandering-monster": N_(
        "A monster that moves 6 squares appears beside whoever searches here or steps here, and "
        "attacks."
    ),
    "giant-boulder": N_(
        "It drops at the corridor's end and rolls two dice of squares a turn until it blocks the "
        "far end. Whoever it hits loses a body point for each skull on 5 combat dice."
    ),
    "quicksand": N_(
        "It is two squares wide. Jumping it takes 3 squares and a black shield. Whoever sinks "
        "loses 1 body point and two items, and climbs out on a 5 or a 6. A hero with fewer than "
        "two items drowns."
    ),
    "needle": N_("It pricks whoever searches this for treasure."),
    "projectile": N_("It shoots 2 combat dice at the first hero in its line, who may defend."),
}

_ELEMENTS = {
    "air": Element(N_("Air"), N_("air"), N_("Air spell"), icon="whirlwind"),
    "earth": Element(N_("Earth"), N_("earth"), N_("Earth spell"), icon="stone-wall"),
    "fire": Element(N_("Fire"), N_("fire"), N_("Fire spell"), icon="flame"),
    "water": Element(N_("Water"), N_("water"), N_("Water spell"), icon="drop"),
}
_GIFTS = {
    "dexterity": ("elven-dexterity", N_("Steps diagonally once a turn.")),
    "sees-magic": ("trap-work", N_("Alone can find traps that are hidden by magic.")),
    "racial-enemy": ("extra-classes", N_("Attacks one chosen kind of monster with one more die.")),
    "holy": (
        "extra-classes",
        N_("Attacks the undead with one more die, and may turn their attacks."),
    ),
    "stealth": (
        "extra-classes",
        N_(
            "Moves on after acting, sees a room's floor traps on entering, disarms the rest when "
            "searching for treasure, and from behind adds a skull and a die."
        ),
    ),
}
"""Each with the option that brings it into play."""
_USES = {
    "swift": (N_("Double move"), N_("The next move is rolled with twice the dice.")),
    "second-attack": (N_("Attack twice"), N_("Make two attacks in this turn.")),
    "holy-water": (
        N_("Destroys undead"),
        N_("In place of an attack, destroy the undead on the next square."),
    ),
    "clarity": (
        N_("Clears the mind"),
        N_("It ends fear and shock, and gives back every mind point."),
    ),
    "revive": (N_("Raises the dead"), N_("A dead hero returns beside you, in full health.")),
    "return": (
        N_("Back to the start"),
        N_("You, and every hero whom you can see, return to the start."),
    ),
    "second-spell": (N_("Two spells a turn"), N_("Its bearer may cast two spells in one turn.")),
    "spell-ring": (
        N_("A spell twice"),
        N_("One spell, named before the quest, can be cast twice."),
    ),
}
_SPELLS = {
    "genie": (N_("Genie"), N_("Opens any door, or attacks a monster with {amount} dice.")),
    "swift": (N_("Double move"), N_("A hero's next move is rolled with twice the dice.")),
    "daze": (N_("Miss a turn"), N_("The victim misses the next turn.")),
    "heal": (N_("Heal {amount}"), N_("A hero regains up to {amount} body points.")),
    "through-rock": (
        N_("Walk through walls"),
        N_("A hero's next move ignores walls. Beware of solid rock."),
    ),
    "rock-skin": (
        N_("+{amount} defence"),
        N_("A hero has +{amount} to defence dice until wounded."),
    ),
    "burn": (
        N_("Burn for {amount}"),
        N_("The victim loses up to {amount}, and rolls to save each point."),
    ),
    "courage": (
        N_("+{amount} attack dice"),
        N_("A hero attacks with {amount} more dice, with a foe in sight."),
    ),
    "sleep": (
        N_("Sleep"),
        N_("Unless its mind resists, the victim cannot move, attack or defend."),
    ),
    "mist": (N_("Pass monsters"), N_("A hero's next move passes through monsters.")),
}
_CHAOS_SPELLS = {
    "cloud": N_("Every hero in the room or passage is helpless until their mind shakes it off."),
    "command": N_("The dungeon master moves and fights with a hero until their mind breaks free."),
    "escape": N_("The caster vanishes to another part of the dungeon."),
    "fear": N_("A hero attacks with one die until their mind shakes it off."),
    "firestorm": N_(
        "All others in the room lose up to {amount}, and roll to save {saves} of that."
    ),
    "bolt": N_("Everything in a straight or diagonal line loses {amount} body points."),
    "rust": N_("A metal sword or helmet is destroyed."),
    "summon": N_("A die says which monsters appear round the caster."),
}


def element(name: str) -> Element:
    if name in _ELEMENTS:
        title, word, kind, picture = _ELEMENTS[name]
        return Element(translate(title), translate(word), translate(kind), picture)
    return Element(name.title(), name, _("{element} spell", element=name.title()))


def withheld(title: str) -> str:
    return _("With its reputation, the party is not offered {quest}.", quest=translate(title))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def of_modifier(world: World, modifier: Modifier) -> str:
    item = names.thing(world, modifier.item) if modifier.item else ""
    return translate(phrases.FACTORS[modifier.factor], dice=signed(modifier.dice), item=item)


def of_condition(condition: Condition) -> Fact:
    fact = CONDITIONS[condition]
    return Fact(translate(fact.label), translate(fact.value), fact.icon)


def of_character(world: World, card: Character) -> str:
    gifts = [_GIFTS[gift] for gift in card.gifts]
    said = [translate(text) for option, text in gifts if world.plays(option)]
    return sentences(f"{translate(card.summary)}.", *said)


def of_monster(card: MonsterCard, monster: Monster) -> Iterator[str]:
    if card.diagonal:
        yield _("It attacks diagonally too.")
    if card.bulky:
        yield _("Nobody can pass it.")
    if card.parries:
        yield _("One black shield stops a whole attack on it.")
    if monster.tracked:
        yield _("It shares its body points with its kin. Whichever loses the last one dies.")


def of_spell(spell: Spell) -> CardText:
    brief, text = _SPELLS.get(spell.effect) or ("", _CHAOS_SPELLS[spell.effect])
    text = translate(text, amount=spell.amount, saves=spell.saves)
    if spell.anywhere:
        text = sentences(text, _("It reaches anywhere on the board."))
    return CardText(translate(brief, amount=spell.amount), text)


def of_item(world: World, item: Item) -> CardText:
    if item.effect == "rules":
        return CardText("", "")
    if item.effect:
        return _of_effect(item)
    if item.spell:
        brief, text = of_spell(world.box.spells[item.spell])
        return CardText(brief, sentences(_("Any hero may cast it, once."), text))
    if item.defence:
        text = ngettext(
            "It adds {n} die to a defence.", "It adds {n} dice to a defence.", item.defence
        )
        slow = _("Its wearer moves with one die.") if item.slow else ""
        return CardText(_("+{amount} defence", amount=item.defence), sentences(text, slow))
    if item.type == "torch":
        text = _("In hand, it doubles how far you search in a corridor.")
        end = _("It never goes out.") if item.lasting else _("It is out on its third black shield.")
        return CardText(_("Search farther"), sentences(text, end))
    if item.mind:
        text = ngettext(
            "Its bearer has {n} more mind point.", "Its bearer has {n} more mind points.", item.mind
        )
        return CardText(_("+{amount} mind", amount=item.mind), text)
    if item.type == "tool":
        text = _("With it, any hero may try to disarm a trap that has been found.")
        return CardText(_("Disarms traps"), text)
    if item.type == "ammunition":
        shots = ngettext("{n} shot", "{n} shots", item.amount)
        return CardText(shots, _("For a bow or a crossbow."))
    return CardText("", _of_weapon(world, item))


def of_find(find: Find) -> str:
    if find.wanderer:
        return _("It attacks at once")
    if find.damage:
        return ngettext("Lose {n} body point", "Lose {n} body points", find.damage)
    if not find.gold:
        return _("Nothing at all")
    if find.times_a_die and find.costs_turn:
        return _("{gold} gold times a die, and a turn is lost", gold=find.gold)
    if find.times_a_die:
        return _("{gold} gold times a die", gold=find.gold)
    if find.costs_turn:
        return _("{gold} gold, and a turn is lost", gold=find.gold)
    return _("{gold} gold", gold=find.gold)


def _of_effect(item: Item) -> CardText:
    amount = item.amount
    match item.effect:
        case "heal" if amount and item.once_a_quest:
            brief = _("Heal {amount}", amount=amount)
            text = _(
                "Once in a quest, regain up to {amount} body points, even when dying.",
                amount=amount,
            )
        case "heal" if amount:
            brief = _("Heal {amount}", amount=amount)
            text = _("Regain up to {amount} body points, even when dying.", amount=amount)
        case "heal":
            brief, text = _("Heal 1 to 6"), _("Regain a die of body points, even when dying.")
        case "strength":
            brief = _("+{amount} attack dice", amount=amount)
            text = ngettext(
                "The next attack has {n} die more.", "The next attack has {n} dice more.", amount
            )
        case "resilience":
            brief = _("+{amount} defence dice", amount=amount)
            text = ngettext(
                "It is offered when you are hit: that defence has {n} die more.",
                "It is offered when you are hit: that defence has {n} dice more.",
                amount,
            )
        case effect:
            brief, text = map(translate, _USES[effect])
    return CardText(brief, text)


def _of_weapon(world: World, item: Item) -> str:
    said = [_("It can be thrown, and is then lost.")] if item.thrown else []
    if item.against_undead:
        said.append(
            ngettext(
                "It has {n} die more against the undead.",
                "It has {n} dice more against the undead.",
                item.against_undead,
            )
        )
    if item.twice_against:
        monster = names.monster(world, item.twice_against)
        said.append(_("It attacks any {monster} twice.", monster=monster))
    return sentences(*said)
