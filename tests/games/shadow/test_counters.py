"""The bag, tasks, encounters, events, the market and items."""

import pytest

import underhall
from tests.games.shadow.position import LOSE, WIN, Board, cubes, drawing, facing
from tests.support import FIXTURES, advance
from underhall.games.shadow import box

FOUR = ("rope", "map", "sword", "staff")
DEALT = ("boots", "helmet", "rope", "strength")


@pytest.mark.rule("shadow.bag", "shadow.weapons")
@pytest.mark.parametrize(
    ("keeper", "space"), [("phoenix", "X6"), ("unicorn", "T3"), ("scorpion", "W4")]
)
def test_a_scrolls_keeper_is_drawn_and_goes_face_up_to_its_space(keeper, space):
    assert drawing(keeper).state.face_up(keeper).at == space


@pytest.mark.rule("shadow.clues")
def test_a_clue_gives_a_cube_gold_and_a_draw_for_its_trial_and_nothing_is_lost_by_failing():
    board = Board(gold=0, down={"TW": "lofty-clue"}, bag=["juggler"])
    board.do("move:TW", "lofty-clue")
    board.do("meet:lofty-clue", 3, 4)
    assert (board.hero.health, board.on_the_map) == (4, {"lofty-clue": "TW"})
    board.next_turn()
    board.do("meet:lofty-clue", 3, 3, "juggler")
    assert (board.hero.cubes, board.hero.gold) == (cubes(ranged=1), 1)
    assert (board.on_the_map, board.state.bag) == ({"juggler": "T1"}, ())


@pytest.mark.rule("shadow.bag")
@pytest.mark.parametrize(
    "name", [name for name, card in box.standard().counters.items() if card.at]
)
def test_a_drawn_counter_goes_face_up_to_its_space(name):
    board = drawing(name)
    assert board.on_the_map == {name: box.standard().counters[name].at}
    assert name in [piece.id for piece in board.game.view().pieces]


@pytest.mark.rule("shadow.bag")
def test_a_drawn_pa_counter_is_laid_face_down_on_any_tan_space_of_another_tile():
    board = drawing("wolves", up={"R1": "yeti"}, state={"lying": [("R4", "saber")]})
    tan = {"R1", "R2", "R4", "X2", "S1", "S2", "V9", "Y1"}
    assert board.offered("to") & {"T1", "R3", "Y2", *tan} == tan
    board.do("to:R2")
    assert (board.state.counters[-1].at, board.state.counters[-1].down) == ("R2", True)


@pytest.mark.rule("shadow.bag")
def test_one_draw_a_turn_made_before_the_beaten_enemy_goes_in():
    board = facing("wolves saplings", bag=["yeti", "juggler"])
    with pytest.raises(AssertionError, match="'wolves' is not among"):
        board.do("fight:wolves:melee", *WIN, "wolves")
    board = facing("wolves saplings", bag=["yeti", "juggler"])
    board.do("fight:wolves:melee", *WIN, "yeti")
    board.do("accept:saplings")
    assert board.state.bag == ("juggler", "wolves")


@pytest.mark.rule("shadow.bag")
@pytest.mark.parametrize(
    "left",
    [
        {"down": {"ZN": "wolves"}},
        {"up": {"ZN": "wolves"}},
        {"up": {"ZN": "phoenix"}},
        {"up": {"ZN": "saplings"}},
        {"tasks": ("iron-ore",)},
        {"up": {"X3": "keeper"}, "items": ("bow-scroll",)},
        {"up": {"T6": "rondel"}, "items": ("bow-scroll", "wood-of-ash")},
        {"up": {"Y1": "wolves", "Y2": "orchan"}},
    ],
)
def test_nothing_is_drawn_unearned_while_a_draw_can_be_earned(left):
    board = Board(bag=["yeti"], **left)
    board.do("end-turn")
    assert board.state.bag == ("yeti",)


@pytest.mark.rule("shadow.bag")
@pytest.mark.parametrize(
    "left",
    [
        {},
        {"up": {"X3": "keeper", "T6": "rondel", "T1": "juggler"}},
        {"tasks": ("sweet-tooth",), "artifacts": ("cookies",)},
        {"up": {"Y1": "wolves"}},
        {"up": {"Y1": "adept", "Y2": "orchan"}, "tasks": ("runaway-pupil",), "gold": 0},
        {"up": {"ZN": "scorpion"}, "skills": {"melee": 2, "ranged": 6, "magic": 6}},
    ],
)
def test_a_hero_with_no_way_left_to_earn_a_draw_makes_one(left):
    board = Board(bag=["yeti"], **left)
    board.do("end-turn", "yeti")
    assert "yeti" in board.on_the_map


@pytest.mark.rule("shadow.bag")
def test_in_solo_every_fifth_turn_brings_a_weapons_counter_besides_the_draw_that_is_earned():
    def solo(turn):
        bag = ["yeti", "juggler", "rondel"]
        return facing("saplings", rival=False, bag=bag, state={"round": turn})

    fourth, fifth = solo(4), solo(5)
    fourth.do("accept:saplings", "yeti")
    fifth.do("accept:saplings", "yeti", "rondel")
    assert (fourth.state.bag, fifth.state.bag) == (("juggler", "rondel"), ("juggler",))
    with pytest.raises(AssertionError, match="'juggler' is not among"):
        solo(5).do("accept:saplings", "yeti", "juggler")


@pytest.mark.rule("shadow.bag", "shadow.tasks")
def test_finding_an_artifact_draws_nothing_and_delivering_it_does():
    board = facing("tea-leaves", tasks=("thirsty-caravan",), bag=["yeti"], down={"ZN": "wolves"})
    board.do("end-turn")
    board.do("cube:melee")
    assert (board.hero.artifacts, board.state.bag) == (("tea-leaves",), ("yeti",))
    board = Board(at="W3", tasks=("thirsty-caravan",), artifacts=("tea-leaves",), bag=["yeti"])
    board.do("end-turn", "yeti")
    assert board.state.bag == ()


@pytest.mark.rule("shadow.tasks")
def test_the_cookies_need_the_healer_and_earn_a_gold_even_if_the_bag_is_left():
    load = {"at": "X1", "tasks": ("sweet-tooth",), "artifacts": ("cookies",), "gold": 0}
    board = Board(**load)
    board.do("end-turn")
    assert (board.hero.artifacts, board.hero.gold) == (("cookies",), 0)
    board = facing("healer", items=FOUR, **load)
    board.do("end-turn")
    board.do("pass")
    assert (board.hero.artifacts, board.hero.gold, board.hero.coin) == ((), 1, False)


@pytest.mark.rule("shadow.tasks")
@pytest.mark.parametrize(
    ("task", "to", "gold"),
    [
        ("iron-ore", "R2", 2),
        ("sealed-letter", "Z6", 2),
        ("grave-wreath", "X5", 2),
        ("saplings", "T5", 1),
    ],
)
def test_a_task_is_flagged_on_the_map_and_pays_at_its_place(task, to, gold):
    board = Board(at=to, tasks=(task,), gold=0, bag=["yeti"])
    flags = [piece.at for piece in board.game.view().pieces if piece.id.startswith("flag")]
    assert flags == [board.world.land(board.state).spaces[to].at]
    board.do("end-turn")
    board.do("cube:magic", "yeti")
    assert (board.hero.gold, board.hero.cubes, board.hero.tasks) == (gold, cubes(magic=1), ())


@pytest.mark.rule("shadow.tasks")
@pytest.mark.parametrize(
    ("task", "artifact", "to", "item"),
    [
        ("runaway-pupil", "adept", "S1", "ring"),
        ("sweet-tooth", "cookies", "X1", "bag-of-gold"),
        ("thirsty-caravan", "tea-leaves", "W3", "camel"),
    ],
)
def test_a_task_of_two_parts_pays_for_its_artifact_and_again_at_its_place(task, artifact, to, item):
    for board in (facing(artifact), Board(at=to, tasks=(task,))):
        board.do("end-turn")
        assert (board.seat, board.hero.artifacts, board.hero.items) == ("orc", (), ())
    board = facing(artifact, tasks=(task,), gold=0)
    board.do("end-turn")
    board.do("cube:melee")
    assert (board.hero.artifacts, board.hero.gold, board.hero.cubes) == ((artifact,), 1, cubes(1))
    board = Board(at=to, tasks=(task,), artifacts=(artifact,), gold=0, up={"X1": "healer"})
    board.do("end-turn")
    assert (board.hero.items, board.hero.tasks, board.hero.gold) == (
        (item,),
        (),
        item == "bag-of-gold",
    )


@pytest.mark.rule("shadow.tasks")
def test_a_fifth_task_needs_one_to_be_dropped_and_none_is_dropped_otherwise():
    assert not facing("saplings", tasks=("iron-ore",)).offered("drop")
    board = facing("saplings", tasks=("iron-ore", "sealed-letter", "grave-wreath", "sweet-tooth"))
    assert not board.offered("accept")
    board.do("drop:iron-ore")
    assert board.offered("accept") == {"saplings", "iron-ore"}


@pytest.mark.rule("shadow.encounters")
@pytest.mark.parametrize(
    ("who", "face", "health", "gold"),
    [
        ("healer", 1, 1, 2),
        ("healer", 2, 4, 2),
        ("herbalist", 2, 2, 1),
        ("herbalist", 3, 4, 1),
        ("juggler", 4, 2, 1),
        ("juggler", 6, 2, 0),
    ],
)
def test_the_healer_the_herbalist_and_the_juggler(who, face, health, gold):
    board = facing(who, health=2, gold=2)
    board.do(f"meet:{who}", face)
    assert (board.hero.health, board.hero.gold, who in board.on_the_map) == (health, gold, True)


@pytest.mark.rule("shadow.encounters")
def test_the_juggler_gives_any_cube_on_a_low_roll_and_nothing_on_credit():
    assert not facing("juggler", gold=0).offered("meet")
    board = facing("juggler", gold=1)
    board.do("meet:juggler", 3)
    board.do("cube:ranged")
    assert board.hero.cubes == cubes(ranged=1)


@pytest.mark.rule("shadow.encounters")
def test_cerberos_takes_a_cube_and_natural_health_for_a_skill_up_to_eleven():
    assert not facing("cerberos").offered("meet") | facing(
        "cerberos", health=1, cubes=cubes(1)
    ).offered("meet")
    board = facing(
        "cerberos",
        cubes=cubes(1),
        items=("armour",),
        skills={"melee": 10, "ranged": 11, "magic": 3},
    )
    assert board.offered("meet") == {"cerberos:melee", "cerberos:magic"}
    board.do("meet:cerberos:melee")
    assert (board.hero.skills["melee"], board.hero.health, board.hero.cubes, board.hero.at) == (
        11,
        3,
        cubes(),
        "Z6",
    )


@pytest.mark.rule("shadow.trainers", "shadow.powers")
@pytest.mark.parametrize(("trainer", "at"), [("fencing-master", "R4"), ("hermit", "Y5")])
@pytest.mark.parametrize(("hero", "price"), [("paladin", 4), ("halfling", 3)])
def test_a_trainer_raises_a_skill_up_to_nine_once_a_visit(trainer, at, hero, price):
    board = facing(trainer, hero, at=at, gold=9, skills={"melee": 7, "ranged": 9, "magic": 9})
    assert board.offered("meet") == {f"{trainer}:melee"}
    board.do(f"meet:{trainer}:melee")
    board.next_turn()
    assert (board.hero.skills["melee"], board.hero.gold, board.offered("meet")) == (
        8,
        9 - price,
        set(),
    )


@pytest.mark.rule("shadow.trainers")
def test_a_lesson_costs_more_for_each_point_above_five():
    board = facing("hermit", gold=3, skills={"melee": 7, "ranged": 6, "magic": 3})
    assert board.offered("meet") == {"hermit:ranged", "hermit:magic"}
    board.do("meet:hermit:magic")
    assert board.hero.gold == 1


@pytest.mark.rule("shadow.dragon-events")
def test_attack_goes_round_until_a_hero_passes_and_each_failure_loses_an_item():
    board = drawing(
        "attack", items=("rope", "map", "axe"), rival={"items": ("saber", "bow-scroll")}
    )
    assert board.target("trial:magic", *LOSE) == 3
    assert board.offered("drop") == {"rope", "map"}
    board.do("drop:rope")
    board.do("trial:melee", *LOSE)
    assert (board.rival.items, board.state.lying, "rope" in board.state.market) == (
        ("bow-scroll",),
        [],
        True,
    )
    board = drawing("attack")
    board.do("trial:magic", *WIN)
    assert not board.offered("trial")


@pytest.mark.rule("shadow.dragon-events")
def test_fear_clears_the_tiles_beside_the_cave_of_all_but_artifacts():
    spared = {"Y1": "adept", "V4": "herbalist", "R3": "yeti", "WW": "wolves", "RN": "harpy"}
    fled = {"Y5": "hermit", "S3": "keeper rondel", "Y2": "boat", "S2": "garbage-dump"}
    board = drawing("fear", up=fled | spared, down={"ZN": "wyvern"})
    assert board.state.bag == ("boat", "garbage-dump", "hermit", "keeper", "rondel")
    assert [each.id for each in board.state.counters if each.down] == ["wolves", ""]


@pytest.mark.rule("shadow.dragon-events")
def test_the_market_burns_four_goods_or_all_that_are_left():
    assert set(DEALT).isdisjoint(drawing("market-burning", *DEALT).state.market)
    assert drawing("market-burning", "rope", state={"market": ("rope",)}).state.market == ()


@pytest.mark.rule("shadow.dragon-events")
def test_plunder_takes_a_gold_from_whoever_has_one_to_the_lair():
    board = drawing("plunder", gold=3, rival={"gold": 0})
    assert (board.hero.gold, board.rival.gold, board.state.lair_gold) == (2, 0, 1)


@pytest.mark.rule("shadow.smithy")
def test_the_smith_mends_armour_for_a_missed_turn():
    assert "mend" not in Board(at="R2", items=("armour",)).options
    board = Board(at="R2", items=("armour",), wear=("armour",))
    board.do("mend")
    board.do("end-turn")
    assert (board.hero.wear, board.seat, board.state.round) == ((), "orc", 2)


@pytest.mark.rule("shadow.market", "shadow.items")
def test_four_goods_are_dealt_and_each_that_the_rival_buys_earns_a_gold():
    board = Board(at="S1", gold=3, rival={"gold": 3})
    board.do("market", *DEALT)
    board.do("buy:strength")
    assert (board.offered("buy"), board.hero.health) == ({"helmet", "boots"}, 5)
    board.do("offer")
    board.do("buy:rope")
    board.do("buy:helmet")
    assert (board.hero.gold, board.rival.gold, board.rival.items) == (3, 0, ("rope", "helmet"))
    assert set(DEALT) & set(board.state.market) == {"boots"}


@pytest.mark.rule("shadow.items")
@pytest.mark.parametrize(
    ("answer", "lying", "in_market"),
    [("pass", ["saber"], False), ("drop:map", ["map"], False), ("drop:rope", [], True)],
)
def test_a_fifth_item_means_leaving_one_here_or_in_the_market(answer, lying, in_market):
    board = facing("yeti", items=(*FOUR, "strength", "axe-scroll"))
    board.do("fight:yeti:melee", *WIN)
    board.do(answer)
    assert ([name for _, name in board.state.lying], "rope" in board.state.market) == (
        lying,
        in_market,
    )


@pytest.mark.rule("shadow.items")
@pytest.mark.parametrize(("face", "gold"), [(2, 1), (3, 0)])
def test_the_bag_of_gold_refills_only_once_its_coin_is_spent(face, gold):
    board = facing("juggler", items=("bag-of-gold",), gold=1, coin=True)
    board.next_turn()
    board.do("meet:juggler", 4)
    board.next_turn(face)
    assert board.hero.gold == gold


@pytest.mark.rule("shadow.healing")
def test_a_whole_turn_at_ones_own_house_heals_even_beside_an_enemy_and_so_does_the_potion():
    board = Board(health=1)
    board.do("move:T2")
    assert "rest" not in (*board.options, *Board(at="X2", health=1).options)
    board = facing("wolves", at="T2", health=1, items=("armour",), wear=("armour",))
    board.do("rest")
    assert (board.hero.health, board.hero.wear, board.seat) == (4, ("armour",), "orc")
    board = Board(health=1, items=("healing-potion",))
    board.do("use:healing-potion")
    assert (board.hero.health, board.turn.steps, "healing-potion" in board.state.market) == (
        4,
        4,
        True,
    )


@pytest.mark.rule("shadow.healing", "shadow.mounts")
@pytest.mark.parametrize("option", ["rest", "end-turn"])
def test_a_whole_turn_at_home_heals_also_when_the_camel_will_not_move(option):
    board = Board(at="T3", health=1, items=("camel",))
    board.do("move:T2")
    board.next_turn(1)
    assert (board.hero.health, board.offered("move")) == (1, set())
    board.do(option)
    assert board.hero.health == 4


@pytest.mark.rule("shadow.healing", "shadow.basilisk")
@pytest.mark.parametrize("rival", [None, False])
def test_the_basilisks_victim_who_stays_at_home_may_rest(rival):
    board = facing("basilisk", at="T2", health=1, rival=rival)
    board.do("fight:basilisk:magic", *LOSE)
    if rival is None:
        board.next_turn()
        board.do("pass")
    board.do("rest")
    assert board.hero.health == 4


@pytest.mark.rule("shadow.items")
@pytest.mark.parametrize("item", ["axe-scroll", "special-metal", "axe"])
def test_any_item_can_be_dropped_and_lies_where_it_is_left(item):
    board = Board(items=(item,))
    board.do(f"drop:{item}")
    assert board.state.lying == [("T3", item)]


def test_the_pinned_save_opens_and_plays_to_its_end():
    game = underhall.load(FIXTURES / "save-1-shadow.json")
    assert (game.notice, game.seats, game.view().progress[:8]) == (
        None,
        ("gnome", "flink"),
        "Round 12",
    )
    assert game.log()
    assert advance(game, underhall.bot("heuristic", 1)).outcome


def test_the_bot_fights_a_hard_enemy_that_sits_on_its_only_errand():
    board = facing(
        "scorpion saplings", items=("bow",), skills={"melee": 3, "ranged": 3, "magic": 3}
    )
    assert underhall.bot("heuristic", 0).choose(board.game) == "fight:scorpion:melee"
