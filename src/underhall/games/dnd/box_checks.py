"""What a user's box may say by its types, and the rules cannot play."""

from collections.abc import Iterator

from underhall.games.dnd import box
from underhall.games.dnd.adventures import KIT
from underhall.games.dnd.box import SIGN_DICE, SPECIAL, Attack, Box, HeroBoard, Item
from underhall.games.dnd.rules import blows
from underhall.games.dnd.rules.effects import EFFECTS

_MOST_EFFORT = 20_000
_FEWEST_CARDS = 12
_HARMS = ("raise-monster", "mist", "blind", "betray", "sacrifice", "flames", "drain")
_ONCE_USED = ("hindsight", "second-chance")
_WORN = tuple(effect for effect in box.NOT_BY_CHOICE if effect not in _ONCE_USED)
_FREE_OF_COST = ("heal", "restore", "weaken", "attack")
"""The rules offer these in the middle of an action, where no spell is paid for."""
_EFFECTS_OF = {
    "weapon": ("", "freedom", "search"),
    "spell": tuple(effect for effect in EFFECTS if effect not in _FREE_OF_COST),
    "potion": (*EFFECTS, *_ONCE_USED),
    "artifact": (*EFFECTS, *_WORN),
    "booby-trap": _HARMS,
}
_SCOPES = {"heal": "party", "free-move": "party", "daze": "room", "weaken": "room"}
_NEED_AMOUNTS = ("heal", "restore", "revive", "smite", "fortune", "redraw")


def errors(standard: Box, parts: Box) -> list[str]:
    found = list(_dice(parts))
    for name, board in parts.heroes.items():
        found += [f"heroes, {name}, {error}" for error in _hero(parts, board)]
    for name, item in parts.items.items():
        found += [f"items, {name}, {error}" for error in _item(parts, item)]
    found += _monsters(parts)
    for name, trap in parts.traps.items():
        if trap.die in SIGN_DICE:
            found.append(f"traps, {name}, die: the {trap.die} die shows no damage")
    return found or [*_deck(parts), *_adventures(standard, parts)]


def _dice(parts: Box) -> Iterator[str]:
    for name, die in parts.dice.items():
        place, faces = f"dice, {name}, faces", set(die.faces)
        if name in (SPECIAL, "disable") and faces != {0, 1}:
            yield f"{place}: each is 0 or 1, and there must be some of both"
        elif name != "search" and box.STOP_SEARCHING in faces:
            yield f"{place}: only the search die has a face of {box.STOP_SEARCHING}"
        elif max(faces) < 1:
            yield f"{place}: at least one must be above 0"


def _hero(parts: Box, board: HeroBoard) -> Iterator[str]:
    for key in ("hit-points", "spell-points", "basic-items"):
        if len(getattr(board, key.replace("-", "_"))) != box.LEVELS:
            yield f"{key}: the list must be {box.LEVELS} long, one for each level"
    if not board.slots.get("weapon"):
        yield "slots: a hero needs one for a weapon"
    for level, names in enumerate(board.basic_items, 1):
        place, kinds = f"basic-items #{level}", [parts.items[name].type for name in names]
        if len(set(names)) < len(names) or "booby-trap" in kinds:
            yield f"{place}: no card may be there twice, or be a booby trap"
        if len(names) > board.max_items:
            yield f"{place}: there are {len(names)}, and max-items is {board.max_items}"
        if "weapon" not in kinds:
            yield f"{place}: a hero needs a weapon to start with"
        if not set(board.always_carries) <= set(names):
            yield f"always-carries: each must be among the basic items of level {level}"


def _item(parts: Box, item: Item) -> Iterator[str]:
    if item.attack:
        yield from (f"attack, {error}" for error in _attack(parts, item.attack))
        if item.type not in ("weapon", "spell"):
            yield "attack: only a weapon or a spell has one"
        if item.attack.room:
            yield "attack, room: only a monster attacks a whole room"
    elif item.type == "weapon":
        yield "attack: a weapon needs one"
    allowed = ("",) if item.attack and item.type == "spell" else _EFFECTS_OF[item.type]
    if item.effect not in allowed:
        listed = ", ".join(filter(None, allowed)) or "none, as it attacks"
        yield f"effect: this {item.type} cannot have {item.effect!r}; it may have {listed}"
    if item.scope not in ("", _SCOPES.get(item.effect)):
        yield f"scope: the effect {item.effect!r} cannot be widened to the {item.scope}"
    if item.effect in _NEED_AMOUNTS and not item.amount:
        yield f"amount: the effect {item.effect!r} needs one above 0"
    if item.effect == "fortune" and not 0 < item.keep <= item.amount <= _FEWEST_CARDS // 2:
        yield f"keep: it keeps from 1 to all of its amount, which is up to {_FEWEST_CARDS // 2}"
    if bool(item.cost) != (item.type == "spell"):
        yield "cost: every spell has one, and nothing else has"
    if (item.fragile or item.single_use) and item.type != "artifact":
        yield "type: only an artifact is fragile or single-use"


def _attack(parts: Box, attack: Attack) -> Iterator[str]:
    if not (attack.melee or attack.ranged or attack.room):
        yield "melee: an attack is melee, ranged or both"
    if attack.star == "lose":
        yield "star: only a power attack loses the weapon, and that needs no star"
    if attack.throws and not attack.power:
        yield "throws: it needs the dice of a power attack"
    for key, dice in (("dice", attack.dice), ("power", attack.power * (attack.throws or 1))):
        if wrong := [die for die in dice if die in SIGN_DICE]:
            yield f"{key}: the {wrong[0]} die shows no swords"
        faces = [parts.dice[die].faces for die in (*dice, SPECIAL)]
        if blows.effort(faces, attack.reroll) > _MOST_EFFORT:
            yield f"{key}: they can fall in too many ways to work out the odds; roll fewer"


def _monsters(parts: Box) -> Iterator[str]:
    weapons = [item.attack for item in parts.items.values() if item.attack]
    best = max((sum(max(parts.dice[d].faces) for d in each.dice) for each in weapons), default=0)
    for name, card in parts.monsters.items():
        for number, attack in enumerate(card.attacks, 1):
            place = f"monsters, {name}, attacks #{number}"
            yield from (f"{place}, {error}" for error in _attack(parts, attack))
            if attack.power or attack.reroll or attack.slow:
                yield f"{place}: only a hero's attack has power, reroll or slow"
        if card.armour + card.regenerates >= best:
            yield f"monsters, {name}, armour: no weapon in the box could slay it"


def _deck(parts: Box) -> Iterator[str]:
    """A chest must have a card to give, however many the party holds."""
    held = sum(sorted(board.max_items for board in parts.heroes.values())[-4:])
    cards = sum(item.level == 1 for item in parts.items.values())
    if cards < held + _FEWEST_CARDS:
        yield f"items: a party can carry {held}, so {held + _FEWEST_CARDS} must be of level 1"


def _adventures(standard: Box, parts: Box) -> Iterator[str]:
    """The whole checker is slow, so it runs only if something that it looks at has changed."""
    changed = any(
        card.ghostly > standard.monsters[name].ghostly
        for name, card in parts.monsters.items()
        if name in standard.monsters
    ) or any(item.type != parts.items[name].type for name, item in standard.items.items())
    for name, quest in KIT.bundled.items():
        found = list(KIT.errors(quest, parts))
        if changed:
            review = KIT.review(KIT.files[name].read_text("utf-8"), parts, warn=False)
            found = [error.message for error in review.errors]
        yield from (f"the adventure {name}, {error}" for error in found)
        for clash in (each.id for each in quest.monsters if each.id in parts.heroes):
            yield f"heroes, {clash}: a villain of {name} has this id"
