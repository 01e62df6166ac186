import pytest
from msgspec.structs import replace

import underhall
from tests.games.heroquest.position import (
    BLACK,
    DIAGONAL,
    FAR,
    HERE,
    NEXT,
    SKULL,
    WHITE,
    Board,
    monster_turn,
    of,
)  # fmt: skip
from tests.support import kinds
from underhall.dungeon.quest import Furniture, Posted
from underhall.engine.chance import Chance
from underhall.engine.position import Position
from underhall.games.heroquest import GAME, box, events

# For each set of cards: a weapon's price, its dice and its reach.
WEAPONS = {
    "eu": {
        "staff": (100, 2, "AD"),
        "short-sword": (150, 2, "AD"),
        "hand-axe": (150, 2, "AT"),
        "spear": (150, 2, "ADT"),
        "broadsword": (250, 3, "A"),
        "crossbow": (350, 3, "R"),
        "battle-axe": (400, 4, "A"),
    },
    "na": {
        "dagger": (25, 1, "ADT"),
        "staff": (100, 1, "AD"),
        "short-sword": (150, 2, "A"),
        "broadsword": (250, 3, "A"),
        "longsword": (350, 3, "AD"),
        "crossbow": (350, 3, "DR"),
        "battle-axe": (450, 4, "A"),
    },
}


def armed(*items, at=NEXT, kind="gargoyle", hero="barbarian", **rest):
    return Board(hero, monsters=[(kind, at)], **{hero: {"items": items}}, **rest)


def dice_to_defend(*items, hero="barbarian", **rest):
    board = Board(hero, **{hero: {"items": items}}, **rest)
    return int(next(s for s in board.game.view().sheets if s.seat == hero).stats[1].value)


@pytest.mark.rule("heroquest.attack", "heroquest.defence")
def test_a_monster_cancels_skulls_with_black_shields_only():
    board = armed("broadsword", kind="chaos-warrior")
    board.do("attack:chaos-warrior-1:broadsword", SKULL, SKULL, SKULL, WHITE, BLACK, WHITE, SKULL)
    assert board["chaos-warrior-1"].body == 1


@pytest.mark.rule("heroquest.defence")
def test_a_hero_cancels_them_with_white_shields_only_and_no_skull_needs_no_defence():
    board = monster_turn(("orc", NEXT))
    board.do("attack:barbarian", SKULL, SKULL, SKULL, WHITE, BLACK)
    assert board["barbarian"].body == 6
    board = monster_turn(("orc", NEXT))
    assert of(events.Defended, board.do("attack:barbarian", WHITE, BLACK, WHITE))[0].dice == ()


@pytest.mark.rule("heroquest.attack")
def test_bare_hands_have_one_die_and_nobody_attacks_a_friend_or_through_a_wall():
    board = armed(dwarf=(5, 2))
    assert board.offered("attack") == {"gargoyle-1:hands"}
    board.do("attack:gargoyle-1:hands", WHITE)
    assert not Board(barbarian=(3, 1), monsters=[("orc", (2, 1))]).offered("attack")


@pytest.mark.rule("heroquest.weapons")
@pytest.mark.parametrize(("edition", "name"), [(e, n) for e in WEAPONS for n in WEAPONS[e]])
def test_each_weapon_has_its_price_dice_and_reach(edition, name):
    price, dice, reach = WEAPONS[edition][name]
    assert box.standard(edition, edition, edition).items[name].price == price
    for at, ways in ((NEXT, "A"), (DIAGONAL, "D"), (FAR, "RT")):
        board = armed(name, at=at, edition=edition)
        assert (f"gargoyle-1:{name}" in board.offered("attack")) == bool(set(ways) & set(reach))
        if set(ways) & set(reach):
            board.do(f"attack:gargoyle-1:{name}", *[WHITE] * dice)
            thrown = "T" in reach and (at == FAR or (at, name) == (DIAGONAL, "dagger"))
            assert (name in board["barbarian"].items) != thrown


@pytest.mark.rule("heroquest.weapons")
@pytest.mark.parametrize("edition", ["eu", "na"])
def test_a_figure_blocks_a_shot_except_within_an_eu_room_and_furniture_never_does(edition):
    assert bool(armed("crossbow", at=FAR, dwarf=(7, 3), edition=edition).offered("attack")) == (
        edition == "eu"
    )
    table = {"furniture": (Furniture("table", (6, 2), (3, 2)),)}
    assert armed("crossbow", at=FAR, quest=table, edition=edition).offered("attack")
    assert not armed("crossbow", at=(10, 0), edition=edition).offered("attack")


@pytest.mark.rule("heroquest.weapons")
def test_the_wizard_is_barred_from_most_gear_and_has_some_of_his_own():
    board = armed("broadsword", "staff", "wizards-staff", hero="wizard")
    assert board.offered("attack") == {"gargoyle-1:staff", "gargoyle-1:wizards-staff"}
    assert dice_to_defend("helmet", "shield", "chain-mail", hero="wizard") == 2
    assert dice_to_defend("bracers", "cloak-of-protection", "wizards-cloak", hero="wizard") == 4
    assert dice_to_defend("bracers", "cloak-of-protection") == 2


@pytest.mark.rule("heroquest.defence")
@pytest.mark.parametrize(
    ("items", "dice"),
    [
        (["helmet", "helmet"], 3),
        (["helmet", "shield", "chain-mail"], 5),
        (["chain-mail", "plate-armour"], 4),
        (["borins-armour", "helmet"], 5),
    ],
)
def test_a_helmet_and_a_shield_add_to_one_body_armour(items, dice):
    assert dice_to_defend(*items) == dice


@pytest.mark.rule("heroquest.defence")
@pytest.mark.parametrize(
    ("weapon", "attack", "defend"), [("broadsword", 3, 3), ("battle-axe", 4, 2)]
)
def test_a_shield_is_no_use_after_swinging_with_both_hands(weapon, attack, defend):
    board = armed("broadsword", "battle-axe", "shield", kind="goblin")
    board.do(f"attack:goblin-1:{weapon}", *[WHITE] * attack)
    board.pass_until("dm")
    board.do("attack:barbarian", SKULL, WHITE, *[WHITE] * defend)


def dying(edition, **fields):
    board = monster_turn(
        ("goblin", NEXT), barbarian={"at": HERE, "body": 1} | fields, edition=edition
    )
    return board, ("attack:barbarian", SKULL, SKULL, BLACK, BLACK)


@pytest.mark.rule("heroquest.death", "heroquest.potion")
@pytest.mark.parametrize(("edition", "roll", "body"), [("eu", [], 4), ("na", [5], 5)])
def test_a_healing_potion_saves_a_dying_hero(edition, roll, body):
    board, blow = dying(edition, items=("healing-potion",))
    board.do(*blow, *roll)
    assert (board["barbarian"].body, board["barbarian"].items) == (body, ())


@pytest.mark.rule("heroquest.death")
@pytest.mark.parametrize(("edition", "acted", "body"), [("na", 0, 4), ("na", 1, 0), ("eu", 0, 0)])
def test_a_spell_saves_only_in_na_and_only_a_hero_who_has_not_acted(edition, acted, body):
    board, blow = dying(edition, spells=("heal-body",), acted=bool(acted))
    board.do(*blow)
    assert board["barbarian"].body == body


@pytest.mark.rule("heroquest.death")
@pytest.mark.parametrize(("dwarf", "inherits"), [((9, 0), True), ((2, 0), False)])
def test_in_na_the_goods_go_to_a_hero_in_the_room_or_else_to_the_monster(dwarf, inherits):
    barbarian = {"at": HERE, "body": 1, "items": ("helmet",)}
    board = monster_turn(("goblin", NEXT), barbarian=barbarian, dwarf=dwarf)
    board.do("attack:barbarian", SKULL, SKULL, BLACK, BLACK, BLACK)
    assert ("helmet" in board["dwarf"].items, board.state.dropped) == (inherits, [])


@pytest.mark.rule("heroquest.death")
@pytest.mark.parametrize("monster_first", [False, True])
def test_in_eu_the_goods_lie_until_a_search_finds_them_or_a_monster_comes_in(monster_first):
    board = Board(
        edition="eu",
        barbarian={"body": 1, "items": ("helmet",)},
        dwarf=(3, 0),
        traps=[("pit", NEXT)],
        monsters=[("goblin", (10, 6))],
    )
    board.do("move:6,3")
    if monster_first:
        board.pass_until("dm")
        board.do("move:9,3")
        assert board.state.dropped == []
    else:
        board.do("search:treasure")
        assert "helmet" in board["dwarf"].items


def test_a_villain_whose_name_begins_with_a_kind_is_not_taken_for_one():
    board = Board(monsters=[Posted("skeleton", NEXT, "Orc Slayer"), Posted("orc", FAR, "Zed")])
    colours = {piece.id: piece.colour for piece in board.game.view().pieces}
    assert colours["orc-slayer"] == colours["zed"]
    happened = board.do("attack:orc-slayer:broadsword", *[WHITE] * 3)
    assert "Orc Slayer" in [span.text for span in board.game.tell(happened, None)[0].text]


def test_a_long_shot_is_not_shown_as_no_chance():
    board = Board(monsters=[Posted("orc", NEXT, "Zed", defend=20, body=3)])
    [choice] = [c for c in board.game.view("barbarian").prompt.choices if c.target == "zed"]
    assert "under 1% to slay" in choice.detail


@pytest.mark.rule("heroquest.attack")
def test_a_box_may_have_a_monster_with_no_attack(tmp_path):
    leech = "[monsters.leech]\nmove = 3\nattack = 0\ndefend = 0\nbody = 1\nmind = 0\n"
    (tmp_path / "box.toml").write_text(f'format = 1\ngame = "heroquest"\n{leech}')
    game = underhall.new_game("heroquest", box=tmp_path / "box.toml", seed=1)
    assert game.consult(lambda world, _state: world.box.monsters["leech"].attack) == 0


@pytest.mark.rule("heroquest.attack", "heroquest.ambush", "heroquest.wandering-monster")
def test_such_a_monster_never_attacks():
    assert not monster_turn(Posted("orc", NEXT, attack=0)).offered("attack")
    board = Board(on=["ambush"], barbarian=(10, 5), monsters=[Posted("orc", (9, 7), attack=0)])
    board.do("move:10,7")
    assert (board.seat, list(board.state.monsters)) == ("barbarian", ["orc-1"])
    board = Board()
    monsters = board.setup.box.monsters
    box = replace(board.setup.box, monsters=monsters | {"orc": replace(monsters["orc"], attack=0)})
    position = Position(replace(board.setup, box=box), Chance(1), board.position.checkpoint)
    board.game = underhall.Game(GAME, position)
    assert kinds(board.do("search:treasure", "wandering-monster"))[-1] == "Appeared"
