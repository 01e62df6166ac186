"""What each star, effect, ability and trap does, in words."""

from underhall.engine.scene import count
from underhall.games.dnd.box import Item, MonsterCard, TrapKey

STARS = {
    "pierce": "armour is ignored",
    "backlash": "the wielder loses 1 hit point",
    "spell-point": "regain 1 spell point",
    "double": "the swords count double",
    "miss": "it does no damage",
    "again": "roll it all again and add",
    "chill": "that hero loses the swords rolled; on a blank, nothing",
    "mend": "regain 1 hit point",
    "freeze": "a target that is not undead misses its next turn",
    "turn": "an undead target is turned, and misses its next turn",
    "disarm": "the target discards a weapon in use",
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
    "heal/party": ("Heal everyone {n}", "Every hero regains up to {n} hit points."),
    "daze/room": ("Stop the room", "Every monster in your room misses its next turn."),
    "weaken/room": (
        "Strip all armour",
        "No monster in your room has armour until the dungeon master's next turn.",
    ),
    "free-move/party": ("Everyone moves", "Every hero may make one free move."),
    "attack": ("Attack at once", "Make one attack now, in your turn or out of it."),
    "smite": ("Deal {n} damage", "A monster in your room loses {n} hit points."),
    "shield": (
        "Stop all shots",
        "No monster can make a ranged attack until the dungeon master's next turn is over.",
    ),
    "reveal": ("Show all traps", "Every trap in your room is shown."),
    "second-chance": ("Roll again", "The latest roll is made again, whoever made it."),
    "deflect": ("Pass damage on", "Another hero takes the damage that you would."),
    "reflect": ("Reflect damage", "The attacker takes the damage that you would."),
    "brace": ("Armour {n}, for one attack", "Your armour class is {n} against one attack."),
    "fortune": (
        "Draw {n}, keep {keep}",
        "At a chest, draw {n} cards and keep {keep}. Booby traps among them do nothing.",
    ),
    "sacrifice": ("You or a friend", "Lose {n} hit points, or have another hero lose {other}."),
    "flames": ("Burn all nearby", "You and every figure next to you lose {n} hit points."),
    "drain": ("Lose {n} spell points", "You lose {n} spell points."),
    "raise-monster": ("The dead return", "The monster slain last rises again in this room."),
    "mist": ("Choke the room", "Everything that lives in this room loses {n}."),
    "blind": ("Miss a turn", "You miss your next turn."),
    "betray": ("Turn on a friend", "You go to the nearest hero and attack with your weapon."),
}

ABILITIES = {
    "might": "Adds 1 to melee attacks.",
    "sneak": "Sneaks through monsters, and adds 1 against them that turn.",
    "search": "Searches for traps.",
    "disable": "Disables traps, and regains 2 hit points for every third.",
    "heal": "Heals himself or a hero next to him, at 1 spell point for each hit point.",
    "turn-undead": "Turns undead.",
}

CURSES = {
    "burden": "a move is only 1 square",
    "vulnerability": "armour is 1 lower",
    "hoards": "monsters add 1 to their attacks",
}

_TRAP_EFFECTS = {
    "": "The hero loses {n}.",
    "blast": "Every hero and living monster in the room loses {n}.",
    "hold": "The hero misses the next turn.",
    "resurrect": "The monster slain last returns, unhurt, to the room where it first appeared.",
    "slide": "The hero comes out on any grass that the dungeon master picks.",
}


def of_item(item: Item) -> tuple[str, str]:
    """For the card's face, and for its back."""
    words = _EFFECTS.get(f"{item.effect}/{item.scope}" if item.scope else item.effect, ("", ""))
    brief, text = (w.format(n=item.amount, keep=item.keep, other=item.to_another) for w in words)
    return brief, f"{text} {_small_print(item)}".strip()


def of_monster(card: MonsterCard) -> str:
    abilities = []
    if card.regenerates:
        regained = count(card.regenerates, "hit point")
        abilities.append(f"It regains {regained} at the start of each of its turns.")
    if card.ghostly:
        abilities.append("It passes through heroes, but cannot go onto grass.")
    if any(attack.drain for attack in card.attacks):
        abilities.append("It gains the hit points that its attacks take from heroes.")
    return " ".join(abilities)


def of_trap(trap: TrapKey) -> str:
    if trap.curse:
        return f"Every hero is cursed until the next door or trap: {CURSES[trap.curse]}."
    lost = (
        f"as many hit points as the {trap.die} die shows"
        if trap.die
        else count(trap.damage, "hit point")
    )
    return _TRAP_EFFECTS[trap.effect].format(n=lost)


def _small_print(item: Item) -> str:
    if item.type == "potion":
        return "Drink it at any time, for no action."
    if item.fragile:
        return "It takes no action. Roll the special die: a star loses it."
    if item.single_use:
        return "It takes no action, and is then lost."
    return "Once an adventure." if item.once else ""
