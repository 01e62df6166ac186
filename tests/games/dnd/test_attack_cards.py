"""Each weapon and attacking spell, against a table that is kept apart from the box's."""

from collections import Counter

import pytest

from tests.games.dnd.position import Board
from tests.support import told
from underhall.games.dnd import box
from underhall.games.dnd.rules import blows

DICE = {
    "Y": (0, 0, 1, 1, 1, 1),
    "O": (1, 1, 1, 1, 2, 2),
    "R": (0, 1, 2, 2, 2, 3),
    "P": (2, 2, 2, 2, 3, 3),
    "S": (0, 0, 0, 1, 1, 1),
}
NEXT, DIAGONAL, FAR = (5, 3), (5, 4), (9, 3)

# Each card's level (0 for a Special Item), reach, dice, and costs for wizard and cleric.
CARDS = {
    "single-handed-broadsword": (1, "M", "O"),
    "double-handed-broadsword": (1, "M", "YYO"),
    "blade-of-the-banished-kings": (1, "M", "OS"),
    "tortured-sword-of-slavery": (1, "M", "YOOS"),
    "hammer-of-liberty": (1, "M", "OO"),
    "mace-of-faith": (1, "M", "YOS"),
    "faithful-axe-of-dwarven-kind": (1, "M", "YR"),
    "bone-cleaver": (1, "M", "YO"),
    "the-masters-axe": (1, "M", "YO"),
    "balanced-throwing-dagger": (1, "R", "YY"),
    "shortbow-of-the-ancients": (1, "R", "YYS"),
    "crossbow-of-faith": (1, "R", "YYS"),
    "blessed-bow-of-the-elves": (1, "R", "YOS"),
    "poisoned-blow-pipe": (1, "R", "YO"),
    "flash-pellets": (1, "R", "YYS"),
    "phoenix-bow": (1, "R", "YO"),
    "bow-of-freedom": (1, "R", "YO"),
    "great-sword": (2, "M", "YOO"),
    "gauntlet-of-misery": (2, "M", "YYR"),
    "mace-of-deliverance": (2, "M", "YYOS"),
    "auger-of-torment": (2, "M", "YOO"),
    "skull-splitter": (2, "M", "OR"),
    "longbow-of-the-elven-lords": (2, "R", "YRS"),
    "composite-longbow": (2, "R", "YYR"),
    "sacred-crossbow-of-pelor": (2, "R", "OOS"),
    "exploding-clusters": (2, "R", "RS"),
    "relentless-bolass": (2, "R", "YR"),
    "death-bringer": (3, "M", "RP"),
    "kords-axe-of-wrath": (3, "M", "YOR"),
    "poleaxe": (3, "M", "YOR"),
    "hammer-of-submission": (3, "M", "OP"),
    "the-liberator": (3, "R", "YYP"),
    "screaming-banshee": (3, "R", "YYP"),
    "medusas-petrifying-bow": (3, "R", "YRS"),
    "disobedient-servant-of-kord": (0, "M", "OOPS"),
    "harbinger-of-pain": (0, "M", "YOS"),
    "dragons-fury": (0, "R", "OS"),
    "magic-missile": (1, "R", "YR", 2, 3),
    "burning-hands": (1, "MR", "OR", 3, 4),
    "ray-of-frost": (1, "R", "YRS", 3, 4),
    "flame-arrow": (1, "R", "YYR", 3, 4),
    "melfs-acid-arrow": (1, "R", "ORS", 3, 4),
    "forcecage": (1, "MR", "YORS", 4, 5),
    "fireball": (2, "R", "YOP", 3, 4),
    "lightning-bolt": (2, "R", "OORS", 4, 5),
    "chain-lightning": (2, "R", "ORPS", 4, 5),
    "cone-of-cold": (2, "R", "YYOPS", 4, 5),
    "spiritual-weapon": (2, "MR", "YYRP", 5, 6),
    "bigbys-clenched-fist": (3, "MR", "YRP", 5, 6),
    "fire-storm": (3, "R", "OORP", 6, 7),
    "ice-storm": (3, "R", "YORPS", 6, 7),
    "flame-strike": (0, "R", "OORP", 7, 8),
}
REROLLS = {
    "faithful-axe-of-dwarven-kind", "blessed-bow-of-the-elves", "poisoned-blow-pipe",
    "phoenix-bow", "bow-of-freedom", "gauntlet-of-misery", "hammer-of-submission", "flame-arrow",
    "bigbys-clenched-fist", "flame-strike",
}  # fmt: skip
POWER = {
    "bone-cleaver": "YOR",
    "the-masters-axe": "YOO",
    "balanced-throwing-dagger": "OO",
    "skull-splitter": "RP",
    "death-bringer": "ORP",
    "kords-axe-of-wrath": "YRP",
    "poleaxe": "YRP",
    "screaming-banshee": "OOP",
}


class Duel(Board):
    """A level-3 hero with one card, and a monster in its reach."""

    def __init__(self, item, kind="troll", hero="jozan", at=None, **fields):
        at = at or (NEXT if "M" in CARDS[item][1] else FAR)
        fighter = {"at": (4, 3), "in_use": (item,)} | fields
        super().__init__(hero, level=3, monsters=[(kind, at)], **{hero: fighter})
        self.item, self.foe = item, f"{kind}-1"

    def attack(self, *dice, verb="attack"):
        events = self.do(f"{verb}:{self.foe}:{self.item}", *dice)
        return events + (self.do("keep") if "keep" in self.options else [])

    def feebly(self, star):
        """The lowest roll of each die."""
        return self.attack(*(star if d == "S" else min(DICE[d]) for d in CARDS[self.item][2]))

    def faces(self, event):
        return [self.world.box.dice[die].faces for die, _ in event.dice]


@pytest.mark.rule("dnd.components")
def test_the_box_has_its_95_cards():
    items = box.standard().items
    found = Counter((item.type, item.level) for item in items.values())
    assert {kind: [found[kind, level] for level in (1, 2, 3, 0)] for kind, _ in found} == {
        "weapon": [17, 10, 7, 3],
        "spell": [9, 5, 5, 2],
        "potion": [10, 5, 5, 0],
        "artifact": [5, 1, 2, 2],
        "booby-trap": [4, 1, 2, 0],
    }
    levels = {name: item.level for name, item in items.items() if item.attack}
    assert levels == {name: card[0] for name, card in CARDS.items()}


@pytest.mark.rule("dnd.attack", "dnd.components", "dnd.spell")
@pytest.mark.parametrize("item", CARDS)
def test_each_weapon_and_spell_has_its_reach_dice_and_cost(item):
    _, reach, dice, *costs = CARDS[item]
    for square, needs in ((NEXT, "M"), (DIAGONAL, "R"), (FAR, "R")):
        assert bool(Duel(item, at=square).offered("attack")) == (needs in reach)
    for hero, cost in zip(("mialee", "jozan"), costs or (0, 0), strict=True):
        duel = Duel(item, "ooze", hero)
        best = [0 if die == "S" else max(DICE[die]) for die in dice]
        assert duel.faces(duel.attack(*best)[0]) == [DICE[die] for die in dice]
        assert (duel[hero].dealt, duel[hero].sp) == (sum(best), 9 - cost)


@pytest.mark.rule("dnd.reroll", "dnd.power-attack")
@pytest.mark.parametrize("item", CARDS)
def test_only_the_cards_that_say_so_have_a_reroll_or_a_power_attack(item):
    duel = Duel(item)
    assert bool(duel.offered("power")) == (item in (*POWER, "relentless-bolass"))
    duel.do(f"attack:troll-1:{item}", *(min(DICE[die]) for die in CARDS[item][2]))
    assert bool(duel.offered("reroll")) == (item in REROLLS)


@pytest.mark.rule("dnd.power-attack")
@pytest.mark.parametrize("star", [0, 1])
@pytest.mark.parametrize("item", POWER)
def test_a_power_attack_does_its_damage_and_a_star_loses_the_weapon(item, star):
    duel, best = Duel(item), [max(DICE[die]) for die in POWER[item]]
    events = duel.attack(*best, star, verb="power")
    assert duel.faces(events[0]) == [DICE[die] for die in POWER[item] + "S"]
    assert duel["troll-1"].hp == 10 - (sum(best) - 2)
    assert (item in duel.state.discards, item in duel["jozan"].items) == (star, not star)


@pytest.mark.rule("dnd.power-attack")
def test_the_bolass_add_up_three_rolls_and_are_always_lost():
    duel = Duel("relentless-bolass")
    duel.attack(1, 2, 0, 3, 1, 1, verb="power")
    assert (duel["troll-1"].hp, duel.state.discards) == (4, ("relentless-bolass",))


@pytest.mark.rule("dnd.special-die")
@pytest.mark.parametrize(
    ("item", "dice", "plain", "starred"),
    [
        ("blade-of-the-banished-kings", [2], 0, 2),
        ("melfs-acid-arrow", [2, 1], 1, 3),
        ("exploding-clusters", [3], 1, 4),
        ("disobedient-servant-of-kord", [2, 2, 3], 5, 0),
    ],
)
def test_a_star_can_ignore_armour_double_the_attack_or_waste_it(item, dice, plain, starred):
    for star, damage in enumerate((plain, starred)):
        duel = Duel(item)
        duel.attack(*dice, star)
        assert duel["troll-1"].hp == 10 - damage


@pytest.mark.rule("dnd.special-die")
@pytest.mark.parametrize(("star", "before", "after"), [(1, 2, 3), (0, 2, 2), (1, 9, 9)])
@pytest.mark.parametrize(
    "item",
    [
        "crossbow-of-faith", "shortbow-of-the-ancients", "mace-of-faith",
        "blessed-bow-of-the-elves", "longbow-of-the-elven-lords", "sacred-crossbow-of-pelor",
    ],
)  # fmt: skip
def test_a_star_can_give_a_spell_point_even_on_a_miss(item, star, before, after):
    duel = Duel(item, sp=before)
    duel.feebly(star)
    assert (duel["troll-1"].hp, duel["jozan"].sp) == (10, after)


@pytest.mark.rule("dnd.special-die")
@pytest.mark.parametrize("star", [0, 1])
@pytest.mark.parametrize(
    ("item", "change"),
    [("tortured-sword-of-slavery", -1), ("chain-lightning", -1), ("lightning-bolt", 1)],
)
def test_a_star_can_hurt_or_heal_the_attacker(item, change, star):
    duel = Duel(item, hp=5)
    duel.feebly(star)
    assert duel["jozan"].hp == 5 + change * star


@pytest.mark.rule("dnd.special-die")
@pytest.mark.parametrize(
    ("item", "stops"),
    [
        ("flash-pellets", {"troll", "lich"}),
        ("ray-of-frost", {"troll", "lich"}),
        ("forcecage", {"troll", "lich"}),
        ("medusas-petrifying-bow", {"troll", "lich"}),
        ("cone-of-cold", {"troll"}),
        ("ice-storm", {"troll"}),
        ("mace-of-deliverance", {"lich"}),
    ],
)
def test_a_star_can_stop_the_living_the_undead_or_both(item, stops):
    for kind in ("troll", "lich"):
        for star in (0, 1):
            duel = Duel(item, kind)
            duel.feebly(star)
            assert duel[duel.foe].misses_turn == (star and kind in stops)


@pytest.mark.rule("dnd.special-die")
@pytest.mark.parametrize(
    ("item", "dice", "swords"),
    [
        ("harbinger-of-pain", [1, 2, 1, 0, 1, 1, 1, 1, 0], 6),
        ("dragons-fury", [2, 1, 2, 1, 1, 0], 5),
    ],
)
def test_each_star_rolls_the_whole_attack_again_and_armour_counts_once(item, dice, swords):
    duel = Duel(item)
    attack = duel.world.box.items[item].attack
    odds = blows.odds(blows.aim(duel.world, duel.state, duel["jozan"], duel["troll-1"], attack))
    duel.attack(*dice)
    assert duel["troll-1"].hp == 10 - (swords - 2)
    assert sum(odds.values()) == pytest.approx(1)


@pytest.mark.rule("dnd.attack")
def test_the_auger_ignores_armour_and_takes_both_actions():
    duel = Duel("auger-of-torment")
    duel.attack(1, 1, 1)
    assert (duel["troll-1"].hp, duel.seat) == (7, "mialee")
    duel = Duel("auger-of-torment", at=(6, 3))
    duel.do("move:5,3")
    assert not duel.offered("attack")


@pytest.mark.rule("dnd.damage")
@pytest.mark.parametrize(("kind", "damage"), [("gnoll", 2), ("bugbear", 1)])
def test_the_phoenix_bow_adds_one_against_gnolls(kind, damage):
    duel = Duel("phoenix-bow", kind)
    duel.attack(1, 2)
    assert duel["jozan"].dealt == damage


@pytest.mark.rule("dnd.damage")
@pytest.mark.parametrize(
    ("weapon", "dice", "sum_"),
    [
        ("auger-of-torment", (1, 1, 1), "3 swords, through armour 2: 3 damage."),
        ("blade-of-the-banished-kings", (1, 1), "1 sword, through armour 2: 1 damage."),
        ("exploding-clusters", (2, 1), "2 swords × 2 star − armour 2: 2 damage."),
    ],
)
def test_the_log_says_why_armour_or_swords_count_otherwise(weapon, dice, sum_):
    duel = Duel(weapon)
    duel.attack(*dice)
    assert sum_ in told(duel.game)
