"""What a user's box may say by its types, and the rules cannot play."""

from collections.abc import Iterator

from underhall.dungeon.script import checks
from underhall.engine.problems import WHOLE_FILE, Place, Problem, entries
from underhall.games.dnd import box, powers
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


def errors(standard: Box, parts: Box) -> list[Problem]:
    found = list(_dice(parts))
    for name, board in parts.heroes.items():
        found += _hero(parts, Place("heroes", name), board)
    for name, item in parts.items.items():
        found += _item_attack(parts, Place("items", name), item)
        found += _item_effect(Place("items", name), item)
    found += _monsters(parts)
    tables = ("heroes", "monsters", "items", "traps", "tiles", "doors", "house_rules")
    held = {table.replace("_", "-"): getattr(parts, table) for table in tables}
    found += checks.box_errors(held, powers.vocabulary(parts))
    for name, trap in parts.traps.items():
        if trap.die in SIGN_DICE:
            place = Place("traps", name, "die")
            found.append(place.problem("the {die} die shows no damage", die=trap.die))
    return found or [*_deck(parts), *_adventures(standard, parts)]


def _dice(parts: Box) -> Iterator[Problem]:
    for name, die in parts.dice.items():
        place, faces = Place("dice", name, "faces"), set(die.faces)
        if name in (SPECIAL, "disable") and faces != {0, 1}:
            yield place.problem("each is 0 or 1, and there must be some of both")
        elif name != "search" and box.STOP_SEARCHING in faces:
            yield place.problem("only the search die has a face of {face}", face=box.STOP_SEARCHING)
        elif max(faces) < 1:
            yield place.problem("at least one must be above 0")


def _hero(parts: Box, place: Place, board: HeroBoard) -> Iterator[Problem]:
    if not board.slots.get("weapon"):
        yield place["slots"].problem("a hero needs one for a weapon")
    for level, names in enumerate(board.basic_items, 1):
        basic, kinds = place["basic-items"][level], [parts.items[name].type for name in names]
        if len(set(names)) < len(names) or "booby-trap" in kinds:
            yield basic.problem("no card may be there twice, or be a booby trap")
        if len(names) > board.max_items:
            yield basic.problem(
                "there are {count}, and max-items is {most}", count=len(names), most=board.max_items
            )
        if "weapon" not in kinds:
            yield basic.problem("a hero needs a weapon to start with")
        if not set(board.always_carries) <= set(names):
            yield place["always-carries"].problem(
                "each must be among the basic items of level {level}", level=level
            )


def _item_attack(parts: Box, place: Place, item: Item) -> Iterator[Problem]:
    if item.attack:
        yield from _attack(parts, place["attack"], item.attack)
        if item.type not in ("weapon", "spell"):
            yield place["attack"].problem("only a weapon or a spell has one")
        if item.attack.room:
            yield place["attack"]["room"].problem("only a monster attacks a whole room")
    elif item.type == "weapon":
        yield place["attack"].problem("a weapon needs one")


def _item_effect(place: Place, item: Item) -> Iterator[Problem]:
    effect, most_drawn = item.effect, _FEWEST_CARDS // 2
    if item.attack and item.type == "spell":
        if effect:
            yield place["effect"].problem(
                "this spell cannot have {effect!r}; it may have none, as it attacks", effect=effect
            )
    elif effect not in _EFFECTS_OF[item.type]:
        yield place["effect"].problem(
            "this {type} cannot have {effect!r}; it may have {effects}",
            type=item.type,
            effect=effect,
            effects=", ".join(filter(None, _EFFECTS_OF[item.type])),
        )
    if item.scope not in ("", _SCOPES.get(effect)):
        yield place["scope"].problem(
            "the effect {effect!r} cannot be widened to the {scope}",
            effect=effect,
            scope=item.scope,
        )
    if effect in _NEED_AMOUNTS and not item.amount:
        yield place["amount"].problem("the effect {effect!r} needs one above 0", effect=effect)
    if effect == "fortune" and not 0 < item.keep <= item.amount <= most_drawn:
        yield place["keep"].problem(
            "it keeps from 1 to all of its amount, which is up to {most}", most=most_drawn
        )
    if bool(item.cost) != (item.type == "spell"):
        yield place["cost"].problem("every spell has one, and nothing else has")
    if (item.fragile or item.single_use) and item.type != "artifact":
        yield place["type"].problem("only an artifact is fragile or single-use")


def _attack(parts: Box, place: Place, attack: Attack) -> Iterator[Problem]:
    if not (attack.melee or attack.ranged or attack.room):
        yield place["melee"].problem("an attack is melee, ranged or both")
    if attack.star == "lose":
        yield place["star"].problem("only a power attack loses the weapon, and that needs no star")
    if attack.throws and not attack.power:
        yield place["throws"].problem("it needs the dice of a power attack")
    for key, dice in (("dice", attack.dice), ("power", attack.power * (attack.throws or 1))):
        if wrong := [die for die in dice if die in SIGN_DICE]:
            yield place[key].problem("the {die} die shows no swords", die=wrong[0])
        faces = [parts.dice[die].faces for die in (*dice, SPECIAL)]
        if blows.effort(faces, attack.reroll) > _MOST_EFFORT:
            yield place[key].problem(
                "they can fall in too many ways to work out the odds; roll fewer"
            )


def _monsters(parts: Box) -> Iterator[Problem]:
    weapons = [item.attack for item in parts.items.values() if item.attack]
    best = max((sum(max(parts.dice[d].faces) for d in each.dice) for each in weapons), default=0)
    for name, card in parts.monsters.items():
        for place, attack in entries(Place("monsters", name, "attacks"), card.attacks):
            yield from _attack(parts, place, attack)
            if attack.power or attack.reroll or attack.slow:
                yield place.problem("only a hero's attack has power, reroll or slow")
        if card.armour + card.regenerates >= best:
            yield Place("monsters", name, "armour").problem("no weapon in the box could slay it")


def _deck(parts: Box) -> Iterator[Problem]:
    """A chest must have a card to give, however many the party holds."""
    held = sum(sorted(board.max_items for board in parts.heroes.values())[-4:])
    needed = held + _FEWEST_CARDS
    if sum(item.level == 1 for item in parts.items.values()) < needed:
        yield Place("items").problem(
            "a party can carry {held}, so {needed} must be of level 1", held=held, needed=needed
        )


def _adventures(standard: Box, parts: Box) -> Iterator[Problem]:
    """The whole checker is slow, so it runs only if something that it looks at has changed."""
    more_ghosts = any(
        parts.monsters[name].ghostly and not card.ghostly
        for name, card in standard.monsters.items()
    )
    other_types = any(item.type != parts.items[name].type for name, item in standard.items.items())
    for name, quest in KIT.bundled.items():
        found = KIT.errors(quest, parts)
        if more_ghosts or other_types:
            found = KIT.review(KIT.files[name].read_text("utf-8"), parts, warn=False).errors
        for error in found:
            yield WHOLE_FILE.problem("the adventure {adventure}, {why}", adventure=name, why=error)
        for villain in quest.monsters:
            if villain.id in parts.heroes:
                yield Place("heroes", villain.id).problem(
                    "a villain of {adventure} has this id", adventure=name
                )
