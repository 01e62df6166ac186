"""What cards, traps and conditions do, in words. Each number comes from the box."""

from underhall.engine.scene import Fact, count
from underhall.games.heroquest.box import Character, Find, Item, Spell
from underhall.games.heroquest.world import World

CONDITIONS = {
    "swift": Fact("Swift", "double dice for the next move", icon="wingfoot"),
    "through-rock": Fact("Through rock", "the next move ignores walls", icon="stone-wall"),
    "mist": Fact("Veiled", "the next move passes monsters", icon="fog"),
    "rock-skin": Fact("Rock skin", "a stronger defence until wounded", icon="rock-golem"),
    "courage": Fact("Brave", "more attack dice", icon="lion"),
    "strength": Fact("Strong", "more dice for the next attack", icon="biceps"),
    "resilience": Fact("Resilient", "more dice for the next defence", icon="round-shield"),
    "dazed": Fact("Held up", "misses the next turn", icon="knocked-out-stars"),
    "asleep": Fact("Asleep", "cannot move, attack or defend", icon="night-sleep"),
    "clouded": Fact("Clouded", "cannot move, attack or defend", icon="poison-cloud"),
    "afraid": Fact("Afraid", "attacks with one die", icon="terror"),
    "commanded": Fact("Commanded", "fights for the dungeon master", icon="puppet"),
    "shocked": Fact("In shock", "moves and attacks with one die, defends with two", icon="brain"),
}

TRAPS = {
    "pit": "Whoever falls in loses 1 body point, and fights with one die fewer until out. "
    "Jumping it takes 2 squares of movement, and fails on a skull.",
    "falling-block": "Whoever is under it rolls 3 combat dice and loses a body point for each "
    "skull, with no defence. The way is then blocked.",
    "spear": "The hero rolls a combat die, and loses 1 body point on a skull.",
    "poison-dart": "A dart takes 1, 2 or 3 body points, by the strength of its poison.",
    "crossfire": "Each of up to 3 bolts attacks with 3 combat dice, and is defended on its own.",
    "long-pit": "It covers two squares. A fall costs 2 body points, and climbing out takes a 5 or "
    "a 6. Jumping its length takes 3 squares and a black shield; across, it is like any pit.",
    "poisonous-gas": "It fills the room, or four squares by four. Deadly gas also takes a mind "
    "point for each skull on 3 combat dice, and leaves each hero in shock for a die of turns.",
    "swinging-blade": "It sweeps a row of 3 squares. Each hero there loses a body point for each "
    "skull on 2 combat dice.",
    "exploding-lock": "It guards 50 gold. Unless it is disarmed, the searcher loses 3 body points.",
    "wandering-monster": "A monster that moves 6 squares appears beside the hero, and attacks.",
    "giant-boulder": "It drops at the corridor's end and rolls two dice of squares a turn until it "
    "blocks the far end. Whoever it hits loses a body point for each skull on 5 combat dice.",
    "quicksand": "It is two squares wide. Jumping it takes 3 squares and a black shield. Whoever "
    "sinks loses 1 body point and two items, and climbs out on a 5 or a 6.",
    "needle": "It pricks whoever searches this for treasure.",
    "projectile": "It shoots 2 combat dice at the first hero in its line, who may defend.",
}

_GIFTS = {
    "dexterity": ("elven-dexterity", "Steps diagonally once a turn."),
    "sees-magic": ("trap-work", "Alone can find traps that are hidden by magic."),
    "racial-enemy": ("extra-classes", "Attacks one chosen kind of monster with one more die."),
    "holy": ("extra-classes", "Attacks the undead with one more die, and may turn their attacks."),
    "stealth": (
        "extra-classes",
        "Moves on after acting, sees a room's floor traps on entering, disarms the rest when "
        "searching for treasure, and from behind adds a skull and a die.",
    ),
}
_USES = {
    "strength": ("+{n} attack dice", "The next attack has {dice} more."),
    "resilience": (
        "+{n} defence dice",
        "It is offered when you are hit: that defence has {dice} more.",
    ),
    "swift": ("Double move", "The next move is rolled with twice the dice."),
    "second-attack": ("Attack twice", "Make two attacks in this turn."),
    "holy-water": (
        "Destroys undead",
        "In place of an attack, destroy the undead on the next square.",
    ),
    "clarity": ("Clears the mind", "It ends fear and shock, and gives back every mind point."),
    "revive": ("Raises the dead", "A dead hero returns beside you, in full health."),
    "return": ("Back to the start", "You, and every hero whom you can see, return to the start."),
    "second-spell": ("Two spells a turn", "Its bearer may cast two spells in one turn."),
    "spell-ring": ("A spell twice", "One spell, named before the quest, can be cast twice."),
}
_SPELLS = {
    "genie": ("Genie", "Opens any door, or attacks a monster with {amount} dice."),
    "swift": ("Double move", "A hero's next move is rolled with twice the dice."),
    "daze": ("Miss a turn", "The victim misses the next turn."),
    "heal": ("Heal {amount}", "A hero regains up to {amount} body points."),
    "through-rock": (
        "Walk through walls",
        "A hero's next move ignores walls. Beware of solid rock.",
    ),
    "rock-skin": ("+{amount} defence", "A hero has +{amount} to defence dice until wounded."),
    "burn": ("Burn for {amount}", "The victim loses up to {amount}, and rolls to save each point."),
    "courage": (
        "+{amount} attack dice",
        "A hero attacks with {amount} more dice, with a foe in sight.",
    ),
    "sleep": ("Sleep", "Unless its mind resists, the victim cannot move, attack or defend."),
    "mist": ("Pass monsters", "A hero's next move passes through monsters."),
    "cloud": ("", "Every hero in the room or passage is helpless until their mind shakes it off."),
    "command": (
        "",
        "The dungeon master moves and fights with a hero until their mind breaks free.",
    ),
    "escape": ("", "The caster vanishes to another part of the dungeon."),
    "fear": ("", "A hero attacks with one die until their mind shakes it off."),
    "firestorm": (
        "",
        "All others in the room lose up to {amount}, and roll to save {saves} of that.",
    ),
    "bolt": ("", "Everything in a straight or diagonal line loses {amount} body points."),
    "rust": ("", "A metal sword or helmet is destroyed."),
    "summon": ("", "A die says which monsters appear round the caster."),
}


def of_character(world: World, card: Character) -> str:
    said = [f"{card.summary}."]
    said += [text for option, text in map(_GIFTS.__getitem__, card.gifts) if world.plays(option)]
    return " ".join(said)


def of_spell(spell: Spell) -> tuple[str, str]:
    """A few words for the card's face, and the whole of it."""
    brief, text = (w.format(amount=spell.amount, saves=spell.saves) for w in _SPELLS[spell.effect])
    return brief, text + " It reaches anywhere on the board." * spell.anywhere


def of_item(world: World, item: Item) -> tuple[str, str]:
    if item.effect == "heal":
        amount = f"up to {item.amount}" if item.amount else "a die of"
        return f"Heal {item.amount or '1 to 6'}", f"Regain {amount} body points, even when dying."
    if item.effect:
        brief, text = _USES[item.effect]
        return brief.format(n=item.amount), text.format(dice=_dice(item.amount))
    if item.spell:
        brief, text = of_spell(world.box.spells[item.spell])
        return brief, f"Any hero may cast it, once. {text}"
    if item.defence:
        slow = " Its wearer moves with one die." * item.slow
        return f"+{item.defence} defence", f"It adds {_dice(item.defence)} to a defence.{slow}"
    if item.type == "torch":
        burns = "It never goes out." if item.lasting else "It is out on its third black shield."
        return "Search farther", f"In hand, it doubles how far you search in a corridor. {burns}"
    if item.mind:
        return f"+{item.mind} mind", f"Its bearer has {count(item.mind, 'more mind point')}."
    if item.type == "tool":
        return "Disarms traps", "With it, any hero may try to disarm a trap that has been found."
    if item.type == "ammunition":
        return f"{item.amount} shots", "For a bow or a crossbow."
    said = ["It can be thrown, and is then lost."] * item.thrown
    said += [f"It has {_dice(item.against_undead)} more against the undead."] * bool(
        item.against_undead
    )
    if item.twice_against:
        said.append(f"It attacks any {world.box.monsters[item.twice_against].name} twice.")
    return "", " ".join(said)


def of_find(find: Find) -> str:
    if find.wanderer:
        return "It attacks at once"
    if find.damage:
        return f"Lose {count(find.damage, 'body point')}"
    gold = f"{find.gold} gold" + " times a die" * find.times_a_die
    return gold + ", and a turn is lost" * find.costs_turn if find.gold else "Nothing at all"


def _dice(number: int) -> str:
    return "1 die" if number == 1 else f"{number} dice"
