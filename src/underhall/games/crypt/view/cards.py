"""Cards, and the scene of a fight. Every word is made from the values."""

from underhall.engine.scene import Card, Duel, Duellist, Face, Fact, Meter, card_of, count, percent
from underhall.games.crypt.box import MISS, Box, Fighter, Treasure
from underhall.games.crypt.rules.bout import Bout, prospect, unplayed
from underhall.games.crypt.state import Champion
from underhall.games.crypt.world import World, starting_health

FOE_COLOUR = "#9a2f28"

_CHAMPION_DECK, _MONSTER_DECK = "#e9dcbc", "#7d231d"


def power(box: Box, champion: str) -> str:
    card, powers = box.champions[champion], []
    if card.slays:
        powers.append(f"Slays every {box.monsters[card.slays].name} without a fight.")
    if card.blasts:
        powers.append(
            f"Has {count(card.blasts, 'blast')} of {card.blast_damage} damage, to open fights with."
        )
    if card.first_blow:
        powers.append(f"Adds {card.first_blow} to the first blow of a fight.")
    if card.crosses:
        powers.append(f"Passes a {box.obstructions[card.crosses].name.lower()} unaided.")
    powers += [f"A {box.monsters[m].name} has {n} less Attack." for m, n in card.wards.items()]
    return " ".join(powers) or "None but his strength."


def introduce(box: Box, champion: str) -> str:
    card = box.champions[champion]
    co_op, chaos = (starting_health(box, mode, champion) for mode in ("co-op", "chaos"))
    return (
        f"{card.calling}: Attack {card.attack}, Defence {card.defence}, Health {card.health} solo, "
        f"{co_op} in co-op, {chaos} in Chaos Mode. Power: {power(box, champion)}"
    )


def champion_card(world: World, champion: Champion) -> Card:
    part, most = world.box.champions[champion.id], world.most_health(champion.id)
    card = card_of(part, champion.id, part.calling, power(world.box, champion.id))
    card.facts = [
        Fact("Health", f"{champion.health} of {most}"),
        *scores(world.attack(champion), world.defence(champion)),
        *_printed(part),
    ]
    if most != part.health:
        card.facts.append(Fact("Health in this mode", "set by our rules for it"))
    return card


def monster_card(world: World, piece: str, monster: str) -> Card:
    part = world.box.monsters[monster]
    text = "It bars the way until it is killed, and heals if you flee."
    card = card_of(part, piece, "Monster", text)
    card.facts = [Fact("Health", str(part.health)), Fact("Attack", str(part.attack))]
    card.facts += _printed(part)
    return card


def treasure_card(world: World, name: str) -> Card:
    treasure = world.box.treasures[name]
    kind, brief, text = _describe(world, treasure)
    if treasure.needed:
        text = f"{text} There is no escape without it.".strip()
    card = card_of(treasure, f"card:{name}", kind, text, brief)
    card.facts = [Fact("In our decks", f"a {treasure.chest} chest")]
    return card


def tile_contents(world: World, tile: str) -> list[tuple[str, str]]:
    """The name and icon of each thing that comes with a tile."""
    box, card = world.box, world.box.tiles[tile]
    parts = [
        box.monsters.get(card.monster),
        None if world.chaos else box.chests.get(card.chest),
        box.obstructions.get(card.obstruction),
    ]
    return [(part.name, part.icon) for part in parts if part]


def tile_name(world: World, tile: str) -> str:
    card = world.box.tiles[tile]
    shape = {"cross": "crossing", "straight": "passage"}.get(
        card.shape, card.shape.replace("-", " ")
    )
    things = " and ".join(f"a {name}" for name, _ in tile_contents(world, tile))
    return ("the Exit" if card.exit else f"a {shape}") + (f" with {things}" if things else "")


def scores(attack: int, defence: int) -> list[Fact]:
    return [
        Fact("Attack", str(attack), icon="broadsword"),
        Fact("Defence", str(defence), icon="checked-shield"),
    ]


def attack_card(card: str, *, monster: bool) -> Face:
    text = "Miss" if card == MISS else card
    whose, colour = ("Monster", _MONSTER_DECK) if monster else ("Champion", _CHAMPION_DECK)
    return Face(f"{whose} card: {text}", colour, text=text)


def duel(world: World, now: Bout, *, between_rounds: bool = True) -> Duel:
    box = world.box
    champion, monster = box.champions[now.champion], box.monsters[now.monster]
    verdict = detail = ""
    if not now.health:
        verdict = f"{champion.name} falls"
    elif not now.monster_health:
        verdict = f"The {monster.name} is slain"
    elif between_rounds:
        odds = prospect(world, now)
        verdict = f"{percent(odds.win)} to win from here"
        detail = f"Fighting to the end costs {odds.loss:.1f} Health on average."
    ours = Duellist(
        champion.name,
        champion.icon,
        champion.colour,
        Meter("Health", now.health, world.most_health(now.champion), "harm"),
        scores(now.attack, now.defence),
        *_deck(box.champion_cards, now.champion_cards, monster=False),
    )
    theirs = Duellist(
        monster.name,
        monster.icon,
        FOE_COLOUR,
        Meter("Health", now.monster_health, monster.health, "harm"),
        scores(now.monster_attack, 0)[:1],
        *_deck(box.monster_cards, now.monster_cards, monster=True),
    )
    return Duel([ours, theirs], verdict, detail)


def _deck(
    deck: tuple[str, ...], played: tuple[str, ...], *, monster: bool
) -> tuple[list[Face], list[Face]]:
    left = unplayed(deck, played) if len(played) < len(deck) else ()
    return [attack_card(c, monster=monster) for c in played], [
        attack_card(c, monster=monster) for c in left
    ]


def _printed(card: Fighter) -> list[Fact]:
    partly = card.printed and card.origin not in ("printed", "yours")
    return [Fact("From the rulebook", f"only {', '.join(card.printed)}")] if partly else []


def _describe(world: World, card: Treasure) -> tuple[str, str, str]:
    if card.attack:
        return (
            "Weapon",
            f"+{card.attack} Attack",
            f"Adds {card.attack} to Attack, if it is your best weapon.",
        )
    if card.defence:
        return (
            "Armour",
            f"+{card.defence} Defence",
            f"Adds {card.defence} to Defence, with any other armour.",
        )
    if card.heals:
        return (
            "Potion",
            f"Heal {card.heals}",
            f"Regain up to {card.heals} Health, even between rounds.",
        )
    if card.crosses:
        what = world.box.obstructions[card.crosses].name.lower()
        return "Tool", f"Pass a {what}", f"Its bearer can enter a tile with a {what}."
    if card.damage:
        return "Trap", f"Lose {card.damage} Health", "Defence is no help against it."
    return (
        ("Quest item", "Opens the Exit", "")
        if card.needed
        else ("Empty chest", "Nothing of use", "")
    )
