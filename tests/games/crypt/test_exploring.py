from collections import Counter

import pytest

import underhall
from tests.games.crypt.position import BOX, Crypt, card_of
from tests.support import advance, kinds, state_of

CORNER, CROSS = card_of("corner", "green"), card_of("cross")
DEAD_END = card_of("dead-end", "shroud-spider", "green")
SHUT_IN = ("0,-1 s green", "0,1 n green", "-1,0 e green")
"""Leaves the start tile only its east side."""


@pytest.mark.rule("crypt.components")
def test_the_box_holds_what_the_rulebook_lists():
    tiles = BOX.tiles.values()
    assert Counter(tile.deck for tile in tiles) == {0: 1, 1: 12, 2: 12, 3: 11}
    assert sum(bool(tile.monster) for tile in tiles) == 16
    chests = Counter(card.chest for card in BOX.treasures.values())
    assert (
        chests
        == Counter(t.chest for t in tiles if t.chest)
        == {"green": 7, "yellow": 7, "purple": 6}
    )
    assert (
        len(BOX.champions),
        len(BOX.monsters),
        len(BOX.champion_cards),
        len(BOX.monster_cards),
    ) == (6,) * 4
    wolfhowl = BOX.champions["wolfhowl"]
    assert (wolfhowl.attack, wolfhowl.defence, wolfhowl.health) == (2, 0, 20)


@pytest.mark.rule("crypt.components")
def test_the_rules_page_gives_the_numbers_that_are_in_play():
    page = underhall.games()["crypt"].rules_page.read_text(encoding="utf-8").replace("*", "")
    for card in BOX.champions.values():
        assert f"| {card.name} | {card.attack} | {card.defence} | {card.health} |" in page
    for name, card in BOX.monsters.items():
        decks = [
            sum(t.monster == name and t.deck == n for t in BOX.tiles.values()) for n in (1, 2, 3)
        ]
        assert f"| {card.name} | {card.attack} | {card.health} | {str(decks)[1:-1]} |" in page
    harder = {name: card.co_op_attack for name, card in BOX.monsters.items() if card.co_op_attack}
    assert harder == dict.fromkeys(["rock-troll", "fire-wraith", "dragon"], 2)
    assert "Rock Troll, Fire Wraith and Dragon have 2 more Attack" in page
    assert f"Each kill heals {BOX.modes.chaos_healing}" in page


@pytest.mark.rule("crypt.actions")
def test_a_champion_explores_moves_fights_and_searches_in_any_order():
    assert Crypt().options == ("explore",)
    crypt = Crypt("1,0 ew green", "0,1 ns shroud-spider")
    assert set(crypt.options) == {"explore", "move:1,0", "search:1,0", "fight:0,1"}
    crypt.do("search:1,0", "cobwebs")
    assert set(crypt.options) == {"explore", "move:0,0", "fight:0,1"}


@pytest.mark.rule("crypt.explore")
def test_the_decks_come_in_order():
    for seed in range(5):
        game = advance(underhall.new_game("crypt", seed=seed), underhall.bot("heuristic"))
        decks = [BOX.tiles[tile.card].deck for tile in state_of(game).tiles]
        assert decks == sorted(decks)
        assert decks[-1] > 1


@pytest.mark.rule("crypt.explore")
def test_the_exit_is_shuffled_into_deck_three_and_may_be_its_top_card():
    deck_3 = [name for name, card in BOX.tiles.items() if card.deck == 3]
    with pytest.raises(AssertionError, match="not among"):
        Crypt(left=["2-08", *deck_3]).do("explore", "exit")
    crypt = Crypt(left=deck_3)
    assert kinds(crypt.do("explore", "exit")) == ["DeckBegun", "TileDrawn"]
    crypt.do("place:1,0:w")
    assert (crypt.offered("fight"), "explore" in crypt.options) == ({"1,0"}, True)


def test_a_box_can_keep_the_exit_at_the_bottom(tmp_path):
    (tmp_path / "deep.toml").write_text('format = 1\ngame = "crypt"\nexit-depth = 1\n')
    game = underhall.new_game("crypt", box=tmp_path / "deep.toml", seed=1)
    advance(game, underhall.bot("heuristic"), lambda game: state_of(game).drawn == "exit")
    assert (state_of(game).drawn, len(state_of(game).tiles)) == ("exit", 35)


@pytest.mark.rule("crypt.explore")
def test_a_monster_that_holds_the_only_opening_must_die_first():
    crypt = Crypt(*SHUT_IN, "1,0 ew shroud-spider")
    assert "explore" not in crypt.options
    crypt.do("fight:1,0", "+1", "miss")
    crypt.do("explore", CROSS)
    assert crypt.offered("place") == {"2,0:nesw"}


@pytest.mark.rule("crypt.explore")
def test_play_goes_on_when_the_tiles_run_out():
    assert set(Crypt("1,0 ew green", left=()).options) == {"move:1,0", "search:1,0"}


@pytest.mark.rule("crypt.place")
def test_a_tile_must_be_placed_with_an_opening_toward_a_free_one():
    crypt = Crypt("1,0 ew shroud-spider", "0,1 n green", "-1,0 ew green")
    crypt.do("explore", card_of("straight"))
    assert set(crypt.options) == {"place:0,-1:ns", "place:-2,0:ew"}
    crypt = Crypt()
    crypt.do("explore", CORNER)
    assert len(crypt.options) == 8
    assert {"1,0:nw", "1,0:sw"} == {
        place for place in crypt.offered("place") if place.startswith("1,0")
    }


@pytest.mark.rule("crypt.place")
def test_the_champion_walks_to_the_joining_tile_and_the_new_ones_contents_appear():
    crypt = Crypt("1,0 ew")
    crypt.do("explore", DEAD_END)
    crypt.do("place:2,0:w")
    assert (crypt.where("wolfhowl"), crypt.tile("2,0").monster, crypt.tile("2,0").chest) == (
        "1,0",
        True,
        True,
    )


@pytest.mark.rule("crypt.place", "crypt.move")
def test_an_opening_that_faces_a_wall_is_sealed_from_both_sides():
    crypt = Crypt("1,0 ew", "0,1 ne green")
    crypt.do("explore", CROSS)
    crypt.do("place:1,1:nesw")
    assert crypt.game.view().board.tiles[-1].sealed == "n"
    crypt.do("move:1,0")
    assert len(crypt.do("move:1,1")[0].path) == 3


@pytest.mark.rule("crypt.place")
def test_a_place_that_would_close_the_crypt_is_barred_while_another_exists():
    crypt = Crypt("0,-1 s green", "-1,0 e green", "0,1 ne green", "1,1 w")
    crypt.do("explore", card_of("corner", "crypt-crawler", "green"))
    assert crypt.offered("place") == {"1,0:nw"}


@pytest.mark.rule("crypt.secret-door")
@pytest.mark.parametrize("last", ["1,0 w", "1,0 ew hole"])
def test_with_no_opening_to_be_had_a_secret_door_opens_in_an_outer_wall(last):
    crypt = Crypt(*SHUT_IN, last)
    crypt.do("explore", card_of("corner", "crypt-crawler", "green"))
    assert ("2,0:nw" in crypt.offered("place")) == ("hole" not in last)
    assert crypt.do("place:-2,0:ne")[-1].secret_door
    assert crypt.offered("fight") == {"-2,0"}


@pytest.mark.rule("crypt.move")
def test_a_champion_walks_any_distance_but_not_past_a_monster():
    crypt = Crypt("1,0 ew", "2,0 ew", "3,0 ew", "4,0 ew shroud-spider", "5,0 ew green")
    assert (crypt.offered("move"), crypt.offered("search")) == ({"1,0", "2,0", "3,0"}, set())
    crypt.do("move:3,0")
    assert (crypt.where("wolfhowl"), crypt["wolfhowl"].health) == ("3,0", 20)


BLOCKED = ("1,0 ew hole", "-1,0 ew cave-in")


@pytest.mark.rule("crypt.obstruction", "crypt.powers")
@pytest.mark.parametrize(
    ("champion", "items", "enters"),
    [
        ("wolfhowl", (), set()),
        ("wolfhowl", ("boots-of-bounding",), {"1,0"}),
        ("wolfhowl", ("axe-of-picking",), {"-1,0"}),
        ("chryanthia", (), {"1,0"}),
        ("baelbload", (), {"-1,0"}),
    ],
)
def test_an_obstruction_takes_its_tool_or_the_right_champion(champion, items, enters):
    crypt = Crypt(*BLOCKED, party=[champion], **{champion: {"items": items}})
    assert crypt.offered("move") == enters
    assert crypt.world.attack(crypt[champion]) == BOX.champions[champion].attack


@pytest.mark.rule("crypt.search")
def test_a_chest_is_searched_once_its_guard_is_dead_and_gives_a_card_of_its_colour():
    crypt = Crypt("1,0 ew shroud-spider yellow")
    assert not crypt.offered("search")
    crypt.do("fight:1,0", "+1", "miss")
    with pytest.raises(AssertionError, match="not among"):
        crypt.do("search:1,0", "thumping-club")
    crypt.do("search:1,0", "key-of-freedom")
    assert (crypt["wolfhowl"].items, crypt.offered("search")) == (("key-of-freedom",), set())


@pytest.mark.rule("crypt.trap", "crypt.death")
@pytest.mark.parametrize(("health", "left"), [(20, 17), (3, 0)])
def test_a_trap_ignores_defence_and_can_kill(health, left):
    crypt = Crypt("1,0 ew purple", wolfhowl={"health": health, "items": ("helmet-of-hope",)})
    crypt.do("search:1,0", "fire-trap")
    assert crypt["wolfhowl"].health == left
    assert (crypt.game.outcome and crypt.game.outcome.winners) == (None if left else ())


@pytest.mark.rule("crypt.potion")
@pytest.mark.parametrize(("health", "after"), [(5, 17), (19, 20)])
def test_a_potion_is_carried_and_heals_up_to_starting_health(health, after):
    assert not Crypt(wolfhowl={"items": ("amber-potion",)}).offered("drink")
    crypt = Crypt("1,0 ew yellow", wolfhowl={"health": health})
    crypt.do("search:1,0", "amber-potion")
    assert crypt["wolfhowl"].health == health
    crypt.do("drink:amber-potion")
    assert (crypt["wolfhowl"].health, crypt["wolfhowl"].items) == (after, ())


def slay_the_dragon(crypt):
    crypt.do("fight:1,0", "+2", "miss")
    while crypt.state.fight:
        deck = ("+1", "+1", "+0", "+0")[crypt.state.fight.rounds - 1]
        dies = crypt.world.attack(crypt.state.active) + int(deck) >= crypt.state.fight.health
        crypt.do("attack", deck, *([] if dies else ["+0"]))


@pytest.mark.rule("crypt.escape")
def test_escape_needs_the_dragon_dead_and_both_key_and_sword():
    crypt = Crypt("1,0 w dragon", "-1,0 e yellow", wolfhowl={"items": ("lost-sword",)})
    slay_the_dragon(crypt)
    crypt.do("search:-1,0", "key-of-freedom")
    assert crypt.game.outcome is None
    assert kinds(crypt.do("move:1,0"))[-1] == "Ended"
    assert crypt.game.outcome.winners == ("wolfhowl",)


@pytest.mark.rule("crypt.escape")
def test_with_both_in_hand_the_killing_blow_wins():
    crypt = Crypt("1,0 w dragon", wolfhowl={"items": ("lost-sword", "key-of-freedom")})
    slay_the_dragon(crypt)
    assert crypt.game.outcome.winners == ("wolfhowl",)


@pytest.mark.rule("crypt.undo")
def test_a_placing_can_be_undone_but_not_the_draw_or_a_search():
    crypt = Crypt("1,0 ew green")
    crypt.do("explore", CROSS)
    crypt.do("place:2,0:nesw")
    crypt.game.undo()
    assert (crypt.state.drawn, crypt.where("wolfhowl"), crypt.game.can_undo()) == (
        CROSS,
        "0,0",
        False,
    )
    crypt.do("place:0,1:nesw")
    crypt.do("search:1,0", "cobwebs")
    assert not crypt.game.can_undo()


@pytest.mark.rule("crypt.place")
def test_an_opening_may_face_a_wall_though_another_place_would_avoid_it():
    crypt = Crypt("1,0 ew", "0,1 ne green")
    crypt.do("explore", CROSS)
    assert {"1,1:nesw", "2,0:nesw"} <= crypt.offered("place")


@pytest.mark.rule("crypt.secret-door", "crypt.co-op")
@pytest.mark.parametrize(("first", "secret"), [("wolfhowl", True), ("chryanthia", False)])
def test_a_partner_who_could_go_on_denies_nobody_a_secret_door(first, secret):
    party = (first, "chryanthia" if first == "wolfhowl" else "wolfhowl")
    crypt = Crypt(*SHUT_IN, "1,0 ew hole", party=party)
    crypt.do("explore", card_of("corner", "crypt-crawler", "green"))
    assert (crypt.seat, "-2,0:ne" in crypt.offered("place")) == (first, secret)
