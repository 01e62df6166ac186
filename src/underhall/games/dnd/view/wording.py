"""What each star, effect, ability and trap does, in words."""

from typing import NamedTuple

from msgspec.structs import replace

from underhall.engine.words import N_, _, ngettext, sentences, translate
from underhall.games.dnd.box import Item, MonsterCard, TrapKey

STARS = {
    "pierce": N_("armour is ignored"),
    "backlash": N_("the wielder loses 1 hit point"),
    "spell-point": N_("regain 1 spell point"),
    "double": N_("the swords count double"),
    "miss": N_("it does no damage"),
    "again": N_("roll it all again and add"),
    "chill": N_("that hero loses the swords rolled; on a blank, nothing"),
    "mend": N_("regain 1 hit point"),
    "freeze": N_("a target that is not undead misses its next turn"),
    "turn": N_("an undead target is turned, and misses its next turn"),
    "disarm": N_("the target discards a weapon in use"),
    "daze": N_("the target misses its next turn"),
    "paralyse": N_("the target is paralysed, and misses its next turn"),
}

# For each effect and scope, a few words for the card's face and a sentence for its back.
_EFFECTS = {
    ("bless", ""): (
        N_("Double an attack"),
        N_("Pick a weapon in use. The swords of its next attack count double."),
    ),
    ("daze", ""): (N_("Stop a monster"), N_("A monster in your room misses its next turn.")),
    ("daze", "room"): (N_("Stop the room"), N_("Every monster in your room misses its next turn.")),
    ("free-move", ""): (N_("Everyone moves"), N_("Each hero in your room may make one free move.")),
    ("free-move", "party"): (N_("Everyone moves"), N_("Every hero may make one free move.")),
    ("weaken", ""): (
        N_("Strip armour"),
        N_("A monster has no armour until the dungeon master's next turn."),
    ),
    ("weaken", "room"): (
        N_("Strip all armour"),
        N_("No monster in your room has armour until the dungeon master's next turn."),
    ),
    ("relocate", ""): (N_("Move a monster"), N_("Put any monster on another square of its room.")),
    ("swap-initiative", ""): (
        N_("Swap initiative"),
        N_("Swap initiative cards with a hero or the dungeon master."),
    ),
    ("shift", ""): (
        N_("Push a monster"),
        N_("Move a monster in your room, as far as it could move itself."),
    ),
    ("healing-circle", ""): (
        N_("Heal the room"),
        N_("Each hero in your room regains {n}, or one more on a star."),
    ),
    ("shadow-step", ""): (
        N_("Cross the room"),
        N_("Go to any free square of your room, once a turn."),
    ),
    ("summon", ""): (N_("Call a hero"), N_("Bring any hero to a square next to you, once a turn.")),
    ("hindsight", ""): (N_("Cancel a trap"), N_("Cancel a trap or a booby trap as it springs.")),
    ("absorb", ""): (N_("Stop damage"), N_("Cancel all the damage of one attack or trap.")),
    ("search", ""): (N_("Search for traps"), N_("The wearer may search for traps.")),
    ("freedom", ""): ("", N_("While it is in use, its bearer cannot be paralysed.")),
    ("attack", ""): (N_("Attack at once"), N_("Make one attack now, in your turn or out of it.")),
    ("shield", ""): (
        N_("Stop all shots"),
        N_("No monster can make a ranged attack until the dungeon master's next turn is over."),
    ),
    ("reveal", ""): (N_("Show all traps"), N_("Every trap in your room is shown.")),
    ("second-chance", ""): (
        N_("Roll again"),
        N_("The latest roll is made again, whoever made it."),
    ),
    ("deflect", ""): (N_("Pass damage on"), N_("Another hero takes the damage that you would.")),
    ("reflect", ""): (N_("Reflect damage"), N_("The attacker takes the damage that you would.")),
    ("brace", ""): (
        N_("Armour {n}, for one attack"),
        N_("Your armour class is {n} against one attack."),
    ),
    ("raise-monster", ""): (
        N_("The dead return"),
        N_("The monster slain last rises again in this room."),
    ),
    ("mist", ""): (N_("Choke the room"), N_("Everything that lives in this room loses {n}.")),
    ("blind", ""): (N_("Miss a turn"), N_("You miss your next turn.")),
    ("betray", ""): (
        N_("Turn on a friend"),
        N_("You go to the nearest hero and attack with your weapon."),
    ),
}

ABILITIES = {
    "might": N_("Adds 1 to melee attacks."),
    "sneak": N_("Sneaks through monsters, and adds 1 against them that turn."),
    "search": N_("Searches for traps."),
    "disable": N_("Disables traps, and regains 2 hit points for every third."),
    "heal": N_("Heals another hero on the next square, at 1 spell point for each hit point."),
    "turn-undead": N_("Turns undead."),
}


class CurseTexts(NamedTuple):
    on_the_trap: str
    on_a_hero: str
    in_the_log: str


CURSES = {
    "burden": CurseTexts(
        N_("Every hero is cursed until the next door or trap: a move is only 1 square."),
        N_("a move is only 1 square, until a door or a trap"),
        N_("Until the next door or trap, a move is only 1 square."),
    ),
    "vulnerability": CurseTexts(
        N_("Every hero is cursed until the next door or trap: armour is 1 lower."),
        N_("armour is 1 lower, until a door or a trap"),
        N_("Until the next door or trap, armour is 1 lower."),
    ),
    "hoards": CurseTexts(
        N_("Every hero is cursed until the next door or trap: monsters add 1 to their attacks."),
        N_("monsters add 1 to their attacks, until a door or a trap"),
        N_("Until the next door or trap, monsters add 1 to their attacks."),
    ),
}

_TRAP_EFFECTS = {
    "hold": N_("The hero misses the next turn."),
    "resurrect": N_("The monster slain last returns, unhurt, to the room where it first appeared."),
    "slide": N_("The hero comes out on any grass that the dungeon master picks."),
}


def actions(n: int) -> str:
    return ngettext("{n} action", "{n} actions", n)


def spell_points(n: int) -> str:
    return ngettext("{n} spell point", "{n} spell points", n)


def out_of(number: int, most: int) -> str:
    return _("{number} of {most}", number=number, most=most)


def of_item(item: Item) -> tuple[str, str]:
    """For the card's face, and for its back."""
    if item.effect == "rules":
        face = back = ""
    elif texts := _EFFECTS.get((item.effect, item.scope)):
        face, back = (translate(text, n=item.amount) for text in texts)
    else:
        face, back = _with_a_plural(item, item.amount)
    return face, sentences(back, _small_print(item))


def of_monster(card: MonsterCard) -> str:
    abilities = []
    if card.regenerates:
        abilities.append(
            ngettext(
                "It regains {n} hit point at the start of each of its turns.",
                "It regains {n} hit points at the start of each of its turns.",
                card.regenerates,
            )
        )
    if card.ghostly:
        abilities.append(_("It passes through heroes, but cannot go onto grass."))
    if any(attack.drain for attack in card.attacks):
        abilities.append(_("It gains the hit points that its attacks take from heroes."))
    return sentences(*abilities)


def of_trap(trap: TrapKey, die: str) -> str:
    """`die` is the word for the one that it rolls, if any."""
    said = [_damage_of(trap, die)] if trap.damage or die else []
    if trap.effect in _TRAP_EFFECTS:
        said.append(translate(_TRAP_EFFECTS[trap.effect]))
    if trap.curse:
        said.append(translate(CURSES[trap.curse].on_the_trap))
    return sentences(*said)


def _damage_of(trap: TrapKey, die: str) -> str:
    if die and trap.damage:
        added = _("The trap adds {damage}.", damage=trap.damage)
        return sentences(_damage_of(replace(trap, damage=0), die), added)
    if trap.effect == "blast" and die:
        return _(
            "Every hero and living monster in the room loses as many hit points as the {kind} die "
            "shows.",
            kind=die,
        )
    if trap.effect == "blast":
        return ngettext(
            "Every hero and living monster in the room loses {n} hit point.",
            "Every hero and living monster in the room loses {n} hit points.",
            trap.damage,
        )
    if die:
        return _("The hero loses as many hit points as the {kind} die shows.", kind=die)
    return ngettext("The hero loses {n} hit point.", "The hero loses {n} hit points.", trap.damage)


def _with_a_plural(item: Item, n: int) -> tuple[str, str]:
    match item.effect:
        case "heal" if item.scope:
            return _("Heal everyone {n}", n=n), ngettext(
                "Every hero regains up to {n} hit point.",
                "Every hero regains up to {n} hit points.",
                n,
            )
        case "heal":
            back = ngettext("Regain up to {n} hit point.", "Regain up to {n} hit points.", n)
            return _("Heal {n}", n=n), back
        case "restore":
            back = ngettext("Regain up to {n} spell point.", "Regain up to {n} spell points.", n)
            return ngettext("Regain {n} spell point", "Regain {n} spell points", n), back
        case "revive":
            return _("Raise a fallen hero"), ngettext(
                "A dead hero next to you returns with {n} hit point and, if a caster, {n} spell "
                "point.",
                "A dead hero next to you returns with {n} hit points and, if a caster, {n} spell "
                "points.",
                n,
            )
        case "redraw":
            return _("Redraw at a chest"), ngettext(
                "At a chest, turn the card down and draw again, up to {n} time.",
                "At a chest, turn the card down and draw again, up to {n} times.",
                n,
            )
        case "smite":
            return _("Deal {n} damage", n=n), ngettext(
                "A monster in your room loses {n} hit point.",
                "A monster in your room loses {n} hit points.",
                n,
            )
        case "fortune":
            return _("Draw {n}, keep {keep}", n=n, keep=item.keep), ngettext(
                "At a chest, draw {n} card and keep {keep}. Booby traps among them do nothing.",
                "At a chest, draw {n} cards and keep {keep}. Booby traps among them do nothing.",
                n,
                keep=item.keep,
            )
        case "sacrifice":
            return _("You or a friend"), ngettext(
                "Lose {n} hit point, or have another hero lose {other}.",
                "Lose {n} hit points, or have another hero lose {other}.",
                n,
                other=item.to_another,
            )
        case "flames":
            return _("Burn all nearby"), ngettext(
                "You and every figure next to you lose {n} hit point.",
                "You and every figure next to you lose {n} hit points.",
                n,
            )
        case "drain":
            back = ngettext("You lose {n} spell point.", "You lose {n} spell points.", n)
            return ngettext("Lose {n} spell point", "Lose {n} spell points", n), back
    return "", ""


def _small_print(item: Item) -> str:
    if item.type == "potion":
        return _("Drink it at any time, for no action.")
    if item.fragile:
        return _("It takes no action. Roll the special die: a star loses it.")
    if item.single_use:
        return _("It takes no action, and is then lost.")
    return _("Once an adventure.") if item.once else ""
