import pytest

import underhall
from tests.games.crypt.position import BOX, Crypt, card_of
from tests.support import advance, kinds
from underhall.engine.referee import Health

PAIR = ("wolfhowl", "vixenblade")
GOBLIN = "1,0 ew goblin-guard"


@pytest.mark.rule("crypt.chaos")
def test_chaos_mode_has_less_health_and_no_chests():
    crypt = Crypt(mode="chaos")
    crypt.do("explore", card_of("corner", "crypt-crawler", "green"))
    crypt.do("place:1,0:nw")
    assert (crypt["wolfhowl"].health, crypt.offered("search")) == (17, set())
    assert not crypt.tile("1,0").chest


@pytest.mark.rule("crypt.chaos")
def test_chaos_mode_has_fewer_tiles_but_just_as_many_monsters():
    game = underhall.new_game("crypt", "chaos", seed=1)
    assert game.view().progress == "20 tiles left"
    assert sum(bool(card.monster) for card in Crypt(mode="chaos").world.tiles.values()) == 16
    with pytest.raises(AssertionError, match="not among"):
        Crypt(mode="chaos").do("explore", card_of("corner", "green"))
    assert "explore" not in Crypt("1,0 ew hole", mode="chaos", left=()).options


@pytest.mark.rule("crypt.chaos")
@pytest.mark.parametrize(("kills", "scores"), [(0, (2, 0)), (1, (3, 0)), (3, (3, 1)), (5, (4, 1))])
def test_in_chaos_mode_kills_heal_and_raise_attack_and_defence_in_turn(kills, scores):
    crypt = Crypt("1,0 ew shroud-spider", mode="chaos", wolfhowl={"kills": kills, "health": 5})
    events = crypt.do("fight:1,0", "+1", "miss")
    champion = crypt["wolfhowl"]
    assert (crypt.world.attack(champion), crypt.world.defence(champion)) == scores
    assert (champion.health, "Grew" in kinds(events)) == (5 + BOX.modes.chaos_healing, bool(kills))


@pytest.mark.rule("crypt.chaos")
def test_in_chaos_mode_an_obstruction_costs_health_and_a_walk_avoids_it_if_it_can():
    crypt = Crypt("1,0 ew hole", "2,0 ws", mode="chaos")
    crypt.do("move:2,0")
    assert crypt["wolfhowl"].health == 16
    crypt = Crypt("1,0 ew hole", "2,0 ws", "0,1 ne", "1,1 ew", "2,1 nw", mode="chaos")
    assert (len(crypt.do("move:2,0")[0].path), crypt["wolfhowl"].health) == (4, 17)
    crypt = Crypt("1,0 ew hole", mode="chaos", party=["chryanthia"])
    assert kinds(crypt.do("move:1,0")) == ["Moved"]


@pytest.mark.rule("crypt.chaos", "crypt.escape")
def test_chaos_mode_is_won_by_killing_the_dragon():
    crypt = Crypt("1,0 w dragon", mode="chaos", wolfhowl={"kills": 14})
    crypt.do("fight:1,0", "+2", "miss")
    crypt.do("attack", "+0")
    assert crypt.game.outcome.winners == ("wolfhowl",)


@pytest.mark.rule("crypt.co-op")
def test_partners_have_the_health_on_their_cards_and_take_turns_of_one_deed_each():
    crypt = Crypt(GOBLIN, "0,1 ns green", party=PAIR)
    assert [champion.health for champion in crypt.state.champions] == [20, 19]
    seats = []
    for move in (
        ("move:0,1",),
        ("explore", card_of("cross")),
        ("place:0,2:nesw",),
        ("end-turn",),
        ("search:0,1", "cobwebs"),
        ("fight:1,0", "+0", "miss"),
        ("attack", "+0", "+0"),
        ("flee",),
        ("end-turn",),
    ):
        crypt.do(*move)
        seats.append(crypt.seat[0])
    assert "".join(seats) == "wwwvwwwvw"


@pytest.mark.rule("crypt.co-op")
@pytest.mark.parametrize(("monster", "damage"), [("goblin-guard", 3), ("rock-troll", 8)])
def test_in_co_op_only_an_attack_that_is_ours_is_raised(monster, damage):
    crypt = Crypt(f"1,0 ew {monster}", party=PAIR)
    assert crypt.do("fight:1,0", "miss", "+0")[-1].damage == damage
    [card] = [piece.card for piece in crypt.game.view().pieces if piece.role == "foe"]
    assert {fact.label: fact.value for fact in card.facts}["Attack"] == str(damage)


def lay(*things, party=PAIR):
    """The first champion lays a junction with these things on it."""
    crypt = Crypt(party=party)
    crypt.do("explore", card_of("junction", *things))
    crypt.do("place:1,0:new")
    return crypt


@pytest.mark.rule("crypt.enter")
@pytest.mark.parametrize(("option", "at"), [("move:1,0", "1,0"), ("end-turn", "0,0")])
def test_a_new_tile_is_entered_at_once_or_not_and_then_the_turn_passes(option, at):
    crypt = lay("green")
    assert (crypt.seat, crypt.options) == ("wolfhowl", ("search:1,0", "move:1,0", "end-turn"))
    assert (crypt.game.decision.default, crypt.game.view("wolfhowl").prompt.topic) == (
        "end-turn",
        "enter",
    )
    crypt.do(option)
    assert (crypt.where("wolfhowl"), crypt.seat, crypt.state.passes) == (at, "vixenblade", 0)


@pytest.mark.rule("crypt.enter")
def test_a_new_tiles_chest_is_searched_in_the_same_turn():
    crypt = lay("green")
    assert advice(crypt) == "search:1,0"
    crypt.do("search:1,0", "thumping-club")
    assert (crypt["wolfhowl"].items, crypt.seat) == (("thumping-club",), "vixenblade")


@pytest.mark.rule("crypt.enter")
def test_a_new_tiles_monster_is_fought_to_the_end_in_the_same_turn():
    crypt = lay("crypt-crawler")
    assert (crypt.options, advice(crypt)) == (("fight:1,0", "end-turn"), "end-turn")
    crypt.do("fight:1,0", "+1", "+0")
    assert (crypt.seat, crypt.options) == ("wolfhowl", ("attack", "flee"))
    crypt.do("attack", "+0")
    assert (crypt.tile("1,0").monster, crypt.seat) == (False, "vixenblade")


@pytest.mark.rule("crypt.enter", "crypt.obstruction")
def test_nobody_is_asked_to_enter_a_tile_that_cannot_be_entered():
    assert lay("hole").seat == "vixenblade"
    assert lay("hole", party=("chryanthia", "wolfhowl")).options == ("move:1,0", "end-turn")


@pytest.mark.rule("crypt.enter")
def test_alone_the_next_action_enters_the_new_tile():
    assert {"explore", "move:1,0", "search:1,0"} == set(lay("green", party=["wolfhowl"]).options)


@pytest.mark.rule("crypt.enter", "crypt.undo")
def test_the_question_survives_a_save_and_undo_takes_back_the_placing(tmp_path):
    crypt = lay("crypt-crawler", party=("archmagana", "wolfhowl"))
    crypt.game.save(tmp_path / "laid.json")
    assert underhall.load(tmp_path / "laid.json").decision == crypt.game.decision
    assert underhall.bot("search", 1, 50).choose(crypt.game) in crypt.options
    crypt.do("fight:1,0")
    assert crypt.options == ("blast", "attack")
    crypt.game.undo()
    assert "place:1,0:new" in crypt.options


@pytest.mark.rule("crypt.co-op")
def test_both_win_when_one_escapes_with_key_and_sword():
    held = {"wolfhowl": {"items": ("lost-sword",)}, "vixenblade": {"items": ("key-of-freedom",)}}
    crypt = Crypt("1,0 w dragon", party=PAIR, **held)
    crypt.do("fight:1,0", "+2", "miss")
    crypt.do("attack", "+1")
    crypt.do("move:1,0")
    assert crypt.game.outcome is None
    crypt.do("give:key-of-freedom")
    assert crypt.game.outcome.winners == PAIR


@pytest.mark.rule("crypt.co-op-items")
def test_items_change_hands_freely_on_a_shared_tile_and_help_only_their_holder():
    crypt = Crypt("1,0 ew", party=PAIR, wolfhowl={"at": "1,0", "items": ("helmet-of-hope",)})
    assert not crypt.offered("give")
    crypt.do("move:0,0")
    crypt.do("give:helmet-of-hope")
    assert ([crypt.world.defence(c) for c in crypt.state.champions], crypt.seat) == (
        [0, 1],
        "wolfhowl",
    )


@pytest.mark.rule("crypt.co-op-items")
def test_weapons_armour_and_potions_can_be_handed_over_in_one_go():
    items = ("skull-crusher", "key-of-freedom", "small-potion", "helmet-of-hope")
    crypt = Crypt(party=PAIR, wolfhowl={"items": items})
    crypt.do("give:gear")
    assert (crypt["wolfhowl"].items, len(crypt["vixenblade"].items)) == (("key-of-freedom",), 3)


@pytest.mark.rule("crypt.co-op-items")
def test_nobody_gives_away_the_tool_that_the_way_back_needs():
    tools = {"at": "2,0", "items": ("boots-of-bounding", "axe-of-picking")}
    party = ("wolfhowl", "chryanthia")
    crypt = Crypt("1,0 ew hole", "2,0 w", party=party, wolfhowl=tools, chryanthia={"at": "2,0"})
    assert crypt.offered("give") == {"axe-of-picking"}
    in_the_hole = {"wolfhowl": tools | {"at": "1,0"}, "chryanthia": {"at": "1,0"}}
    assert Crypt("1,0 ew hole", party=party, **in_the_hole).offered("give") == {"axe-of-picking"}


@pytest.mark.rule("crypt.co-op-death")
def test_the_fallen_drop_everything_where_the_survivor_can_get_it():
    elf = {"health": 1, "items": ("key-of-freedom",)}
    crypt = Crypt(
        "1,0 ew hole",
        "2,0 ew",
        "3,0 w goblin-guard",
        party=("chryanthia", "wolfhowl"),
        chryanthia=elf,
    )
    crypt.do("fight:3,0", "+0", "+0")
    assert (crypt.seat, crypt.tile("2,0").dropped) == ("wolfhowl", ("key-of-freedom",))
    crypt.do("move:2,0")
    assert (crypt["wolfhowl"].items, crypt["wolfhowl"].health) == (("key-of-freedom",), 19)
    assert crypt.do("fight:3,0", "miss", "miss")[1].bout.monster_health == 8


@pytest.mark.rule("crypt.co-op-death", "crypt.death")
def test_the_game_is_lost_only_with_the_second_champion():
    crypt = Crypt(
        GOBLIN,
        party=PAIR,
        wolfhowl={"health": 1, "items": ("lost-sword",)},
        vixenblade={"health": 1},
    )
    crypt.do("fight:1,0", "miss", "+0")
    assert (crypt.game.outcome, crypt["vixenblade"].items) == (None, ("lost-sword",))
    crypt.do("fight:1,0", "miss", "+0")
    assert crypt.game.outcome.winners == ()


def advice(crypt):
    return underhall.bot("heuristic").choose(crypt.game)


def test_the_bot_loots_then_explores_and_only_then_picks_the_fight_that_pays():
    fights = ("1,0 ew goblin-guard", "-1,0 ew shroud-spider green", "0,1 n")
    assert advice(Crypt(*fights, "0,-1 ns green")) == "search:0,-1"
    assert advice(Crypt(*fights)) == "explore"
    assert advice(Crypt(*fights, "0,-1 s")) == "fight:-1,0"


def test_the_bot_drinks_before_a_blow_that_could_kill_where_that_is_allowed():
    hurt = {"health": 7, "items": ("amber-potion",)}
    crypt = Crypt(GOBLIN, options={"potions-in-fights": True}, wolfhowl=hurt)
    crypt.do("fight:1,0", "miss", "+1")
    assert advice(crypt) == "drink:amber-potion"


def before_the_dragon(health, *items):
    armed = {"health": health, "items": ("lost-sword", "key-of-freedom", "helmet-of-hope", *items)}
    return Crypt("1,0 w dragon", "-1,0 e", "0,1 n", "0,-1 s", left=(), wolfhowl=armed)


@pytest.mark.rule("crypt.flee")
@pytest.mark.parametrize(
    ("items", "choices"),
    [(["amber-potion"], ["flee", "drink:amber-potion", "fight:1,0"]), ([], ["attack"])],
)
def test_the_bot_flees_a_fight_that_goes_badly_if_it_has_a_potion_to_drink(items, choices):
    crypt = before_the_dragon(14, *items)
    crypt.do("fight:1,0", "+0", "+2")
    crypt.edit(Health("monster:1,0", 10))
    for choice in choices:
        assert advice(crypt) == choice
        crypt.game.choose(choice)


def test_the_bot_keeps_its_potion_and_fights_on_when_the_next_blow_should_kill():
    crypt = before_the_dragon(14, "amber-potion")
    crypt.do("fight:1,0", "miss", "+2")
    crypt.edit(Health("monster:1,0", 7))
    assert advice(crypt) == "attack"


def test_the_bot_starts_afresh_when_that_gives_back_a_first_blow_that_missed():
    crypt = Crypt(GOBLIN, party=["chryanthia"])
    crypt.do("fight:1,0", "miss", "miss")
    assert advice(crypt) == "flee"


def test_the_bot_wastes_some_of_a_potion_to_be_fit_for_the_dragon():
    assert advice(before_the_dragon(14, "amber-potion")) == "drink:amber-potion"


def test_bot_partners_pass_the_gear_to_whoever_fights():
    hurt = {"health": 2, "items": ("helmet-of-hope", "skull-crusher")}
    crypt = Crypt(GOBLIN, "-1,0 e", "0,1 n", "0,-1 s", party=PAIR, wolfhowl=hurt)
    advance(crypt.game, underhall.bot("heuristic"), until=lambda _: crypt.state.fight, most=9)
    assert (crypt.state.active.id, len(crypt.state.active.items)) == ("vixenblade", 2)


@pytest.mark.parametrize("seed", range(8))
def test_the_bot_goes_on_alone_when_its_partner_only_passes(seed):
    game, bot = underhall.new_game("crypt", "co-op", seed=seed), underhall.bot("heuristic")
    for _ in range(1000):
        if game.decision is None or game.view().sheets[1].out:
            break
        game.choose("end-turn" if game.decision.seat == "wolfhowl" else bot.choose(game))
    assert game.outcome or game.view().sheets[1].out


def test_the_bot_drinks_before_a_fight_whose_first_blow_could_kill():
    frail = {"health": 10, "items": ("amber-potion", "lost-sword", "key-of-freedom")}
    crypt = Crypt(
        "1,0 w dragon",
        "-1,0 e",
        "0,1 n",
        "0,-1 s",
        party=PAIR,
        left=(),
        wolfhowl=frail,
        vixenblade={"health": 0},
    )
    assert advice(crypt) == "drink:amber-potion"


def test_neither_the_bot_nor_the_table_leads_into_a_fatal_scramble_unawares():
    tiles, dying = ("1,0 ew hole", "0,1 n", "0,-1 s"), {"mode": "chaos", "wolfhowl": {"health": 1}}
    crypt = Crypt(*tiles, "2,0 w dragon", "-1,0 e shroud-spider", left=(), **dying)
    assert advice(crypt) == "fight:-1,0"
    prompt = Crypt(*tiles, "-1,0 e", **dying).game.view("wolfhowl").prompt
    assert prompt.choices[0].label == "Explore (fatal)"


def test_the_bot_picks_no_fight_that_wins_nothing_on_its_way_to_the_dragon():
    armed = {"items": ("lost-sword", "key-of-freedom", "helmet-of-hope", "gloves-of-glory")}
    tiles = ("1,0 w dragon", "-1,0 e shroud-spider", "0,1 n", "0,-1 s")
    assert advice(Crypt(*tiles, left=(), wolfhowl=armed)) == "fight:1,0"
