"""The texts of heroes, counters, items and dragons, in our own words."""

from underhall.engine.words import N_, _, either, listed, ngettext, sentences, translate
from underhall.games.shadow.box import GRAY, SKILLS, Box, Chain, Counter, Dragon, HeroCard, Item
from underhall.games.shadow.rules.encounters import BASIC_SKILL
from underhall.games.shadow.rules.tasks import COOKIES
from underhall.games.shadow.view import names

POWERS = {
    "healing": N_("May pray instead of moving, to regain 2 health."),
    "nimble": N_(
        "Trains for 1 gold less, and may slip past an ordinary enemy with a ranged trial."
    ),
    "greedy": N_("May take 1 gold in place of any cube."),
    "stubborn": N_("May pay 1 health to fight a lost fight again."),
    "charming": N_("May ignore any enemy."),
    "hoofed": N_("Is fast, but wears neither armour nor sandals."),
    "thieving": N_("May rob a rival on the same space, with a skill of 7 and the ranged cubes."),
    "pure": N_("Takes a face-down clue without its trial."),
    "versatile": N_("Adds two skills together for every trial."),
    "pathfinding": N_("Enters hidden spaces without a roll, and crosses the lake for nothing."),
    "spirits": N_("Has +1 against a gray spot, and +1 for magic outside a fight."),
}

_COUNTERS = {
    "healer": N_("Roll a die: 1 costs a health point, and anything else restores all health."),
    "cerberos": N_("For 1 health and a cube, raises a skill by 1, up to 11, and flings you to Z6."),
    "herbalist": N_("For {price} gold, roll a die: 3 to 6 restores all health."),
    "juggler": N_("For {price} gold, roll a die: 1 to 3 gives a cube, and 6 costs 1 more gold."),
    "orchan": N_("For {price} gold, ferries you to the isle and back."),
    "storm": N_("Everyone moves only 1 until a 6 is rolled before a turn."),
    "attack": N_("Until one passes, each hero tries a skill at −3, and loses an item on failing."),
    "fear": N_(
        "Beside the dragon's tile, PA counters turn face down, and all others but artifacts go "
        "back into the bag."
    ),
    "market-burning": N_("Four of the market's goods leave the game."),
    "plunder": N_("Each hero loses 1 gold to the lair. Each coin there costs an attacker a cube."),
    "garbage-dump": N_("The rubbish at S2 now yields on a 1 or a 2."),
    "boat": N_("Crossing the lake is free."),
}
_ITEMS = {
    "healing-potion": N_("Restores all natural health. One use."),
    "vision": N_("With a magic trial, peek at a face-down counter on the next space."),
    "clairvoyance": N_("With a magic trial, choose a counter from the bag instead of drawing."),
    "invisibility": N_(
        "With a magic trial, ignore enemies for a turn or have +1 melee, or escape Attack! and "
        "Plunder!"
    ),
    "lightning": N_(
        "With a magic trial and 1 health, fight any enemy with magic. Also stops Attack!"
    ),
    "pegasus": N_("Instead of moving, fly to any tan space. One use."),
    "rope": N_("Climb from the Cliff, V1, straight into the lair."),
    "boots": N_("Instead of moving, jump exactly 4 spaces over any counters."),
    "strength": N_("+1 health for good. Takes no slot."),
    "sandals": N_("+{move} movement."),
    "broom": N_("+{move} movement, and crosses the lake for nothing. Not in a storm."),
    "map": N_("Walk through the labyrinth, and into red and green spaces, without a roll."),
    "waterskin": N_("The desert does you no harm."),
    "bag-of-gold": N_(
        "Comes with a coin. Once that is spent, a 1 or 2 as a turn begins renews it."
    ),
    "camel": N_("+{move} movement and no harm from the desert, but on a 1 it will not move."),
}
_PENALTIES = {
    "health": N_("A loss costs 1 health."),
    "cube": N_("A loss costs a cube, or without one, 1 health."),
    "led": N_("A loss costs your next move, which your rival makes."),
}


def introduce(card: HeroCard) -> str:
    numbers = _(
        "Melee {melee}, ranged {ranged}, magic {magic}, move {move}, health {health}.",
        **card.skills,
        move=card.move,
        health=card.health,
    )
    return sentences(numbers, translate(POWERS[card.power]))


def reward(card: Counter) -> str:
    """Its cubes and gold."""
    parts = [ngettext("{n} cube", "{n} cubes", card.cubes)] if card.cubes else []
    if card.gold:
        parts.append(names.gold(card.gold))
    return listed(parts)


def prize(box: Box, card: Counter) -> str:
    """The item on its back."""
    return translate(box.items[card.item].name)


def stakes(box: Box, enemy: Counter) -> str:
    if enemy.item:
        win = _("A win gives the {item}.", item=prize(box, enemy))
    else:
        win = _("A win gives {reward}.", reward=reward(enemy))
    return sentences(win, translate(_PENALTIES[enemy.penalty]))


def counter(box: Box, name: str) -> str:
    card = box.counters[name]
    chain = next((c for c in box.chains if name in (c.guardian, c.craftsman)), None)
    match card.kind:
        case "enemy":
            return sentences(_how_to_fight(card), stakes(box, card), _who_meets_it(box, chain))
        case "trial" if not card.item:
            return _("A trial of {skill} gives {reward}.", skill=_skills(card), reward=reward(card))
        case "trial":
            trial = _(
                "A trial of {skill} gives the {item}.", skill=_skills(card), item=prize(box, card)
            )
            return sentences(trial, _who_meets_it(box, chain))
        case "trainer":
            return _lessons(card)
        case "craftsman" if chain:
            return _(
                "Makes the {weapon} from the {scroll} and the {material}.",
                weapon=translate(box.items[chain.weapon].name),
                scroll=translate(box.items[chain.scroll].name),
                material=translate(box.items[chain.material].name),
            )
        case "task" if card.find:
            return _(
                "The first to find the {artifact} gets {reward}. For the {item}, then go to: {to}.",
                artifact=translate(box.counters[card.find].name),
                reward=reward(card),
                to=translate(box.counters["healer"].name) if card.find == COOKIES else card.to,
                item=prize(box, box.counters[card.find]),
            )
        case "task":
            return _("End a turn at {space} for {reward}.", space=card.to, reward=reward(card))
        case "artifact":
            task = next(each for each in box.counters.values() if each.find == name)
            return _("Only the holder of a task meets it: {task}.", task=translate(task.name))
    return translate(_COUNTERS[name], price=card.price)


def _lessons(trainer: Counter) -> str:
    text = _("For {price} gold, raises a skill by 1, up to 9. Once a visit.", price=trainer.price)
    if not trainer.surcharge:
        return text
    more = _(
        "Each point that the skill has above {level} adds {gold} gold.",
        level=BASIC_SKILL,
        gold=trainer.surcharge,
    )
    return sentences(text, more)


def _skills(card: Counter) -> str:
    """Those that it can be met with, each with its modifier."""
    spots = [(names.skill(skill), card.spots[skill]) for skill in SKILLS if skill in card.spots]
    return either([f"{skill} {names.signed(n)}" if n else skill for skill, n in spots])


def _how_to_fight(enemy: Counter) -> str:
    if enemy.spots.get(GRAY):
        modifier = names.signed(enemy.spots[GRAY])
        return _("Fight with the skill with the fewest cubes {modifier}.", modifier=modifier)
    if GRAY in enemy.spots:
        return _("Fight with the skill with the fewest cubes.")
    if enemy.unaided:
        return _("Fight with any printed skill, unaided.")
    return _("Fight with {skills}.", skills=_skills(enemy))


def _who_meets_it(box: Box, chain: Chain | None) -> str:
    if chain is None:
        return ""
    scroll = translate(box.items[chain.scroll].name)
    return _("Only the holder of the {scroll} meets it.", scroll=scroll)


def item(box: Box, name: str) -> str:
    card = box.items[name]
    for chain in box.chains:
        if name in (chain.scroll, chain.material):
            return _way_to_the_weapon(box, chain)
    if name in _ITEMS:
        return translate(_ITEMS[name], move=card.move)
    if card.type == "magic-weapon":
        return _(
            "Attacks the dragon with {skill} −3, and any other enemy with +1 in any skill.",
            skill=names.skill(card.skill),
        )
    if card.dice:
        return ngettext("One trial with {n} die.", "One trial with {n} dice.", card.dice)
    if card.points:
        return ngettext("Takes {n} wound.", "Takes {n} wounds.", card.points)
    if card.skill:
        return _("{skill} +1.", skill=names.skill_label(card.skill))
    return _("Move +{move}.", move=card.move)


def _way_to_the_weapon(box: Box, chain: Chain) -> str:
    guardian, craftsman = box.counters[chain.guardian], box.counters[chain.craftsman]
    where = {"item": prize(box, guardian), "guardian": translate(guardian.name), "at": guardian.at}
    if guardian.unaided or GRAY in guardian.spots:
        win = _("Win the {item} from the {guardian} at {at}.", **where)
    else:
        skills = _skills(guardian)
        win = _("Win the {item} from the {guardian} at {at} with {skills}.", **where, skills=skills)
    forge = _(
        "Then {craftsman} at {space} makes the {weapon}.",
        craftsman=translate(craftsman.name),
        space=craftsman.at,
        weapon=translate(box.items[chain.weapon].name),
    )
    return sentences(win, forge)


def brief(card: Item) -> str:
    if card.dice:
        return ngettext("one trial with {n} die", "one trial with {n} dice", card.dice)
    if card.points:
        return ngettext("takes {n} wound", "takes {n} wounds", card.points)
    if card.skill:
        return _("any skill +1") if card.type == "magic-weapon" else f"{names.skill(card.skill)} +1"
    return _("move +{move}", move=card.move) if card.move else ""


def dragon(card: Dragon) -> str:
    traits = [ngettext("It takes {n} wound to kill.", "It takes {n} wounds to kill.", card.wounds)]
    if card.modifier:
        traits.append(_("It is hit at a further {modifier}.", modifier=names.signed(card.modifier)))
    if card.damage > 1:
        traits.append(_("It does {damage} damage.", damage=card.damage))
    if card.spares:
        traits.append(
            ngettext(
                "It lets the first miss go unpunished.",
                "It lets the first {n} misses go unpunished.",
                card.spares,
            )
        )
    return sentences(*traits)
