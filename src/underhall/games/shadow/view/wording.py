"""What heroes, counters, items and places say of themselves, in our own words."""

from underhall.engine.scene import count, listed
from underhall.games.shadow.box import GRAY, SKILLS, Box, Counter, Dragon, HeroCard, Item

POWERS = {
    "healing": "May pray instead of moving, to regain 2 health.",
    "nimble": "Trains for 1 gold less, and may slip past an ordinary enemy with a ranged trial.",
    "greedy": "May take 1 gold in place of any cube.",
    "stubborn": "May pay 1 health to fight a lost fight again.",
    "charming": "May ignore any enemy.",
    "hoofed": "Is fast, but wears neither armour nor sandals.",
    "thieving": "May rob a rival on the same space, with a skill of 7 and the ranged cubes.",
    "pure": "Takes a scroll from a face-down counter without a trial.",
    "versatile": "Adds two skills together for every trial.",
    "pathfinding": "Enters hidden spaces without a roll, and crosses the lake for nothing.",
    "spirits": "Has +1 against a gray spot, and +1 for magic outside a fight.",
}
PLACES = {
    "home": "A hero who spends a whole turn at his or her own house regains all health.",
    "smithy": "Mends armour, for a missed turn a point.",
    "city": "The market. Only a teleporter leads here.",
    "dump": "A teleporter's near miss. A roll may find something in the rubbish.",
    "teleporter": "Roll a die, and one more for each magic cube. A 1 leads to the market.",
    "corner": "From here a hero may roll a die to wander into the labyrinth.",
    "maze": "A die moves whoever is here, once a round.",
    "lair": "Only a magic weapon can hurt what lives here.",
    "gate": "The way into the lair, unless the Dragon Man bars it.",
    "refuge": "There is water here, so the desert does no harm.",
    "isle": "Orchan ferries heroes here. Leaving is free.",
}
DESERT = "Desert: a turn that ends here costs 1 health."
SHORE = "Crossing to the other landing costs 1 gold, unless the Boat is on the lake."
TIPS = {
    "attack": "There is no retreat from the dragon. The button shows your chance.",
    "fight": "Pick a skill. You win if your lowest two dice total no more than its number.",
    "accept": "A task pays a reward. A flag on the map shows where to go, once that is known.",
    "buy": "Open a card to read it, and to buy it.",
    "meet": "Only an enemy must be dealt with. Meeting anyone else ends your move.",
    "move": "Pick a glowing space to walk there. A face-down counter ends the move.",
}

_BY_NAME = {
    "healer": "Roll a die: 1 costs a health point, and anything else restores all health.",
    "cerberos": "For 1 health and a cube, raises a skill by 1, up to 11, and flings you to Z6.",
    "herbalist": "For {price} gold, roll a die: 3 to 6 restores all health.",
    "juggler": "For {price} gold, roll a die: 1 to 3 gives a cube, and 6 costs 1 more gold.",
    "orchan": "For {price} gold, ferries you to the isle and back.",
    "storm": "Everyone moves only 1 until a 6 is rolled before a turn.",
    "attack": "Until one passes, each hero tries a skill at −3, and loses an item on failing.",
    "fear": "Beside the dragon's tile, people and enemies flee and PA counters turn face down.",
    "market-burning": "Four of the market's goods leave the game.",
    "plunder": "Each hero loses 1 gold to the lair. Each coin there costs an attacker a cube.",
    "garbage-dump": "The rubbish at S2 now yields on a 1 or a 2.",
    "boat": "Crossing the lake is free.",
    "healing-potion": "Restores all natural health. One use.",
    "vision": "With a magic trial, peek at a face-down counter on the next space.",
    "clairvoyance": "With a magic trial, choose a counter from the bag instead of drawing.",
    "invisibility": "With a magic trial, ignore enemies for a turn or have +1 melee, or escape "
    "Attack! and Plunder!",
    "lightning": "With a magic trial and 1 health, fight any enemy with magic. Also stops Attack!",
    "pegasus": "Instead of moving, fly to any tan space. One use.",
    "rope": "Climb from the Cliff, V1, straight into the lair.",
    "boots": "Instead of moving, jump exactly 4 spaces over any counters.",
    "strength": "+1 health for good. Takes no slot.",
    "sandals": "+{move} movement.",
    "broom": "+{move} movement, and crosses the lake for nothing. Not in a storm.",
    "map": "Walk through the labyrinth, and into red and green spaces, without a roll.",
    "waterskin": "The desert does you no harm.",
    "bag-of-gold": "Comes with a coin. Once that is spent, a 1 or 2 as a turn begins renews it.",
    "camel": "+{move} movement and no harm from the desert, but on a 1 it will not move.",
}
_PENALTIES = {
    "health": "1 health",
    "cube": "a cube, or without one, 1 health",
    "led": "your next move, which your rival makes",
}


def signed(modifier: int) -> str:
    return f" {modifier:+}".replace("-", "−") if modifier else ""


def introduce(card: HeroCard) -> str:
    skills = ", ".join(f"{skill} {card.skills[skill]}" for skill in SKILLS).capitalize()
    return f"{skills}, move {card.move}, health {card.health}. {POWERS[card.power]}"


def spots(card: Counter) -> str:
    if GRAY in card.spots:
        return f"the skill with the fewest cubes{signed(card.spots[GRAY])}"
    if card.unaided:
        return "any printed skill, unaided"
    return " or ".join(f"{s}{signed(card.spots[s])}" for s in SKILLS if s in card.spots)


def reward(box: Box, card: Counter) -> str:
    parts = [count(card.cubes, "cube")] * bool(card.cubes) + [f"{card.gold} gold"] * bool(card.gold)
    return listed(parts + ([f"the {box.items[card.item].name}"] if card.item else []))


def stakes(box: Box, enemy: Counter) -> str:
    return f"A win gives {reward(box, enemy)}. A loss costs {_PENALTIES[enemy.penalty]}."


def counter(box: Box, name: str) -> str:
    card = box.counters[name]
    chain = next((c for c in box.chains if name in (c.guardian, c.craftsman)), None)
    only = f" Only the holder of the {box.items[chain.scroll].name} meets it." if chain else ""
    match card.kind:
        case "enemy":
            return f"Fight with {spots(card)}. {stakes(box, card)}{only}"
        case "trial":
            return f"A trial of {spots(card)} gives {reward(box, card)}.{only}"
        case "trainer":
            return f"For {card.price} gold, raises a skill by 1, up to 9. Once a visit."
        case "craftsman" if chain:
            scroll, material, weapon = (
                box.items[each].name for each in (chain.scroll, chain.material, chain.weapon)
            )
            return f"Makes the {weapon} from the {scroll} and the {material}."
        case "task" if card.find:
            artifact = box.counters[card.find]
            first = f"The first to find the {artifact.name} gets {reward(box, card)}."
            return f"{first} Then go to {card.to} for {reward(box, artifact)}."
        case "task":
            return f"End a turn at {card.to} for {reward(box, card)}."
        case "artifact":
            task = next(each for each in box.counters.values() if each.find == name)
            return f"Only the holder of a task meets it: {task.name}."
    return _BY_NAME[name].format(price=card.price)


def item(box: Box, name: str) -> str:
    card = box.items[name]
    chain = next((c for c in box.chains if name in (c.scroll, c.material)), None)
    if chain:
        guardian, craftsman = box.counters[chain.guardian], box.counters[chain.craftsman]
        return (
            f"Win the {box.items[chain.material].name} from the {guardian.name} at {guardian.at} "
            f"with {spots(guardian)}. Then {craftsman.name} at {craftsman.at} makes the "
            f"{box.items[chain.weapon].name}."
        )
    if card.type == "magic-weapon":
        return f"Attacks the dragon with {card.skill} −3, and any other enemy with {card.skill} +1."
    return _BY_NAME.get(name, "").format(move=card.move) or f"{brief(card).capitalize()}."


def brief(card: Item) -> str:
    if card.dice:
        return f"one trial with {card.dice} dice"
    if card.points:
        return f"takes {count(card.points, 'wound')}"
    return f"{card.skill} +1" if card.skill else f"move +{card.move}" if card.move else ""


def dragon(card: Dragon) -> str:
    misses = "miss" if card.spares == 1 else f"{card.spares} misses"
    traits = [f"It takes {count(card.wounds, 'wound')} to kill"]
    traits += [f"is hit at a further{signed(card.modifier)}"] * bool(card.modifier)
    traits += [f"does {card.damage} damage"] * (card.damage > 1)
    traits += [f"lets the first {misses} go unpunished"] * bool(card.spares)
    return f"{listed(traits)}."
