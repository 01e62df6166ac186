from collections import Counter

import pytest

from tests.games.crypt.position import Crypt
from tests.support import kinds, play, state_of
from underhall.engine.referee import Health
from underhall.games.crypt.rules import bout

GOBLIN, SPIDER = "1,0 ew goblin-guard", "1,0 ew shroud-spider"
TROLL, WRAITH = "1,0 ew rock-troll purple", "1,0 ew fire-wraith"


def alone(champion, tile, *items, **more):
    return Crypt(tile, party=[champion], **{champion: {"items": items}}, **more)


def standing(crypt):
    return crypt.state.active.health, crypt.state.fight.health


@pytest.mark.rule("crypt.attack", "crypt.retaliation", "crypt.gear", "crypt.flee")
def test_the_rulebooks_fight_with_the_goblin_guard():
    gear = ("thumping-club", "skull-crusher", "gloves-of-glory", "helmet-of-hope")
    crypt = alone("vixenblade", GOBLIN, *gear)
    _, began, blow, reply = crypt.do("fight:1,0", "+1", "+2")
    start = began.bout
    assert (start.health, start.attack, start.defence) == (19, 3, 2)
    assert (start.monster_health, start.monster_attack) == (8, 3)
    assert (blow.damage, reply.damage, standing(crypt)) == (4, 3, (16, 4))
    blow, reply = crypt.do("attack", "miss", "+1")
    assert (blow.damage, reply.damage, standing(crypt)) == (0, 2, (14, 4))
    crypt.do("flee")
    assert (crypt.where("vixenblade"), crypt["vixenblade"].health) == ("0,0", 14)
    assert crypt.do("fight:1,0", "miss", "miss")[1].bout.monster_health == 8


@pytest.mark.rule("crypt.attack", "crypt.fight")
def test_the_rulebooks_fight_with_the_spider():
    crypt = alone("vixenblade", SPIDER, "thumping-club")
    crypt.do("fight:1,0", "miss", "miss")
    assert (standing(crypt), crypt.options) == ((19, 3), ("attack", "flee"))
    blow, slain = crypt.do("attack", "+1")
    assert (blow.attack, blow.damage, slain.monster) == (2, 3, "shroud-spider")
    assert (crypt.state.fight, crypt.tile("1,0").monster, crypt.where("vixenblade")) == (
        None,
        False,
        "1,0",
    )


@pytest.mark.rule("crypt.fight")
def test_entering_commits_to_a_round_and_flight_goes_back_the_way_one_came():
    crypt = Crypt("0,1 ne", "1,1 nw", "1,0 s goblin-guard")
    assert kinds(crypt.do("fight:1,0", "+0", "+0"))[-2:] == ["ChampionStruck", "MonsterStruck"]
    assert crypt.options == ("attack", "flee")
    crypt.do("flee")
    assert crypt.where("wolfhowl") == "1,1"


@pytest.mark.rule("crypt.retaliation")
@pytest.mark.parametrize(("last_gasp", "replies", "health"), [(True, ["+2"], 17), (False, [], 20)])
def test_a_monster_killed_by_the_first_blow_still_strikes_once(last_gasp, replies, health):
    crypt = Crypt(SPIDER, options={"last-gasp": last_gasp})
    crypt.do("fight:1,0", "+1", *replies)
    assert (crypt["wolfhowl"].health, crypt.tile("1,0").monster) == (health, False)


@pytest.mark.rule("crypt.retaliation", "crypt.gear")
def test_armour_adds_up_and_damage_stops_at_nothing():
    crypt = alone("wolfhowl", SPIDER, "gloves-of-glory", "helmet-of-hope", "warding-shield")
    crypt.do("fight:1,0", "miss", "+1")
    assert (crypt.world.defence(crypt["wolfhowl"]), standing(crypt)) == (3, (20, 3))


@pytest.mark.rule("crypt.gear")
def test_only_the_best_weapon_counts_and_the_sword_is_one():
    crypt = alone("wolfhowl", TROLL, "skull-crusher", "lost-sword", "thumping-club")
    assert crypt.do("fight:1,0", "+0", "miss")[2].damage == 7


@pytest.mark.rule("crypt.shuffle")
def test_a_card_does_not_come_twice_until_all_six_have_and_both_decks_are_shuffled():
    crypt = alone("vixenblade", TROLL, "gloves-of-glory", "helmet-of-hope", "warding-shield")
    crypt.do("fight:1,0", "miss", "miss")
    with pytest.raises(AssertionError, match="not among"):
        crypt.do("attack", "miss", "+0")
    for card in ("+0", "+0", "+1", "+1", "+2"):
        crypt.do("attack", card, card)
        crypt.edit(Health("vixenblade", 19))
    assert kinds(crypt.do("attack", "miss", "miss"))[0] == "Shuffled"


@pytest.mark.rule("crypt.shuffle")
def test_the_decks_are_shuffled_for_a_return_after_fleeing():
    crypt = Crypt(GOBLIN)
    crypt.do("fight:1,0", "+2", "miss")
    crypt.do("flee")
    crypt.do("fight:1,0", "+2", "miss")
    assert standing(crypt) == (20, 4)


@pytest.mark.rule("crypt.potion")
def test_a_champion_must_flee_to_drink_and_is_told_the_odds_of_a_second_try():
    crypt = Crypt(GOBLIN, wolfhowl={"items": ("small-potion",), "health": 8})
    crypt.do("fight:1,0", "+0", "+2")
    assert (standing(crypt), crypt.options) == ((3, 6), ("attack", "flee"))
    told = crypt.game.view("wolfhowl").prompt.detail
    crypt.do("flee")
    crypt.do("drink:small-potion")
    again = bout.odds(
        crypt.world, bout.before_fight(crypt.world, crypt["wolfhowl"], "goblin-guard")
    )
    assert crypt["wolfhowl"].health == 11
    assert told == f"Flee, drink and return: {again.win:.0%} to win."


@pytest.mark.rule("crypt.potion")
def test_an_option_allows_a_potion_between_rounds():
    hurt = {"items": ("small-potion",), "health": 10}
    crypt = Crypt(GOBLIN, options={"potions-in-fights": True}, wolfhowl=hurt)
    crypt.do("fight:1,0", "+0", "+2")
    crypt.do("drink:small-potion")
    assert (standing(crypt), crypt.options) == ((13, 6), ("attack", "flee"))


@pytest.mark.rule("crypt.death")
def test_a_last_gasp_can_lose_the_game():
    crypt = Crypt(SPIDER, wolfhowl={"health": 1})
    assert kinds(crypt.do("fight:1,0", "+1", "+0"))[-3:] == ["Slain", "Died", "Ended"]
    assert crypt.game.outcome.winners == ()


@pytest.mark.rule("crypt.powers")
def test_vixenblade_slays_a_crawler_by_entering_its_tile():
    crypt = alone("vixenblade", "1,0 ew crypt-crawler")
    assert crypt.tile("1,0").monster
    assert kinds(crypt.do("fight:1,0")) == ["Moved", "Slain"]


@pytest.mark.rule("crypt.powers")
def test_archmagana_blasts_twice_a_game():
    crypt = Crypt(GOBLIN, "-1,0 ew crypt-crawler", party=["archmagana"])
    crypt.do("fight:-1,0")
    assert kinds(crypt.do("blast")) == ["Blasted", "Slain"]
    crypt.do("fight:1,0")
    crypt.do("attack", "miss", "miss")
    crypt.do("flee")
    crypt.do("fight:1,0")
    crypt.do("blast", "+0", "miss")
    assert standing(crypt) == (18, 1)
    crypt.do("flee")
    crypt.do("fight:1,0", "+0", "miss")
    assert standing(crypt) == (18, 7)


@pytest.mark.rule("crypt.powers")
@pytest.mark.parametrize(("first", "left"), [("+0", 4), ("miss", 7)])
def test_chryanthia_adds_two_to_her_first_blow_only(first, left):
    crypt = alone("chryanthia", GOBLIN)
    crypt.do("fight:1,0", first, "miss")
    crypt.do("attack", "+0", "+0")
    assert crypt.state.fight.health == left


@pytest.mark.rule("crypt.powers")
@pytest.mark.parametrize(
    ("tile", "monster", "less"), [(WRAITH, "fire-wraith", 2), (GOBLIN, "goblin-guard", 0)]
)
def test_evenelith_weakens_only_fire_wraiths(tile, monster, less):
    crypt = alone("evenelith", tile)
    assert (
        crypt.do("fight:1,0", "miss", "+0")[-1].damage
        == crypt.world.box.monsters[monster].attack - less
    )


class EveryCard:
    """Stands in for chance, to play a game down every way that the cards can fall."""

    key = count = 0

    def __init__(self, picks):
        self.picks, self.asked = list(picks), None

    def pick(self, cards):
        if not self.picks:
            self.asked = cards
            raise LookupError
        return self.picks.pop(0)


def every_ending(game, option, picks=(), chance=1.0):
    trial = game.copy()
    trial._chance = cards = EveryCard(picks)
    try:
        trial.choose(option)
    except LookupError:
        for card, copies in Counter(cards.asked).items():
            yield from every_ending(
                game, option, (*picks, card), chance * copies / len(cards.asked)
            )
        return
    if state_of(trial).fight:
        yield from every_ending(trial, "attack", (), chance)
    else:
        yield state_of(trial).champions[0].health, chance


@pytest.mark.parametrize(
    ("champion", "tile", "health", "opening"),
    [
        ("wolfhowl", GOBLIN, 8, ()),
        ("chryanthia", SPIDER, 2, ()),
        ("baelbload", GOBLIN, 9, ()),
        ("evenelith", WRAITH, 12, ("+0", "miss")),
    ],
)
def test_the_odds_on_show_are_those_of_every_way_the_cards_can_fall(
    champion, tile, health, opening
):
    crypt, option = Crypt(tile, party=[champion], **{champion: {"health": health}}), "fight:1,0"
    now = bout.before_fight(crypt.world, crypt[champion], tile.split()[2])
    if opening:
        play(crypt.game, option, *opening)
        now, option = bout.bout(crypt.world, crypt[champion], crypt.state.fight), "attack"
    losses = Counter()
    for left, chance in every_ending(crypt.game, option):
        losses[health - left] += chance
    odds = bout.odds(crypt.world, now)
    assert odds.losses == pytest.approx(dict(losses))
    assert 0 < odds.win == pytest.approx(1 - losses[health]) != 1
    [choice] = [c for c in crypt.game.view(champion).prompt.choices if c.option == option]
    assert choice.detail.startswith(f"{odds.win:.0%} to win")


@pytest.mark.rule("crypt.obstruction")
def test_the_axe_of_picking_is_no_weapon():
    crypt = alone("wolfhowl", TROLL, "axe-of-picking")
    assert crypt.do("fight:1,0", "+0", "miss")[2].damage == 2
