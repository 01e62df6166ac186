"""Heroes' spells, chaos spells, potions and quest treasures."""

import pytest
from msgspec.structs import replace

import underhall
from tests.games.heroquest.position import (
    BLACK,
    FAR,
    FAR_DOOR,
    HERE,
    NEXT,
    SKULL,
    WHITE,
    Board,
    monster_turn,
    of,
    rolling,
)  # fmt: skip
from tests.support import state_of
from underhall.dungeon.quest import Posted
from underhall.games.heroquest import box, events

SWORD, BRUTE = "attack:chaos-warrior-1:broadsword", "chaos-warrior-1"
each_edition = pytest.mark.parametrize("edition", ["eu", "na"])


def caster(*spells, at=FAR, kind="chaos-warrior", hero="wizard", **rest):
    rest = {"options": {"monsters": "na"}, "monsters": [(kind, at)]} | rest
    return Board(hero, **{hero: {"spells": spells} | rest.pop(hero, {})}, **rest)


def holding(*items, at=NEXT, kind="chaos-warrior", **fields):
    return Board(monsters=[(kind, at)], barbarian={"items": ("broadsword", *items)} | fields)


def sorcerer(*spells, at=(8, 3), escape=None, others=(), **rest):
    return monster_turn(
        Posted("sorcerer", at, "Zed", spells=spells, escape=escape), *others, **rest
    )


@pytest.mark.rule("heroquest.spell")
@pytest.mark.parametrize("spell", ["heal-body", "water-of-healing"])
@pytest.mark.parametrize(("before", "after"), [(1, 5), (6, 8)])
def test_a_healing_spell_gives_up_to_four_as_the_action_and_is_gone(spell, before, after):
    board = caster(spell, barbarian={"at": (4, 0), "body": before}, dwarf={"body": 1})
    assert board.offered("cast") == {f"{spell}:barbarian"}
    board.do(f"cast:{spell}:barbarian")
    assert (board["barbarian"].body, board["wizard"].spells, board.turn.acted) == (after, (), True)


@pytest.mark.rule("heroquest.spell")
@each_edition
def test_the_genie_attacks_with_five_dice_or_opens_any_door(edition):
    board = caster("genie", edition=edition)
    board.do(f"cast:genie:{BRUTE}", *[SKULL] * 3, WHITE, WHITE, BLACK, *[WHITE] * 3)
    assert board[BRUTE].body == 1
    board = caster("genie", "fire-of-wrath", "ball-of-flame", at=(10, 6), edition=edition)
    unseen = {f"genie:{BRUTE}", f"fire-of-wrath:{BRUTE}"} if edition == "eu" else set()
    assert board.offered("cast") == {f"genie:{FAR_DOOR}", *unseen}
    board.do(f"cast:genie:{FAR_DOOR}")
    assert FAR_DOOR in board.state.doors


@pytest.mark.rule("heroquest.spell")
@pytest.mark.parametrize(
    ("edition", "spell", "saves", "body"),
    [
        ("na", "ball-of-flame", [4, 1], 1),
        ("na", "ball-of-flame", [5, 4], 2),
        ("na", "ball-of-flame", [5, 6], 3),
        ("eu", "ball-of-flame", [WHITE, BLACK], 2),
        ("na", "fire-of-wrath", [4], 2),
        ("na", "fire-of-wrath", [5], 3),
        ("eu", "fire-of-wrath", [WHITE], 2),
        ("eu", "fire-of-wrath", [BLACK], 3),
    ],
)
def test_the_fire_spells_burn_less_for_each_save(edition, spell, saves, body):
    board = caster(spell, edition=edition)
    board.do(f"cast:{spell}:{BRUTE}", *saves)
    assert board[BRUTE].body == body


@pytest.mark.rule("heroquest.spell")
def test_tempest_costs_a_monster_one_turn():
    board = caster("tempest")
    board.do(f"cast:tempest:{BRUTE}")
    board.do("end-turn")
    assert board.seat == "barbarian"
    board.pass_until("dm")
    assert board.offered("move")


@pytest.mark.rule("heroquest.spell")
def test_in_na_sleep_is_fought_with_a_die_a_mind_point_and_spares_the_undead():
    assert not caster("sleep", kind="mummy").offered("cast")
    board = caster("sleep", barbarian=(8, 2), at=(8, 3))
    board.do(f"cast:sleep:{BRUTE}", 1, 2, 5)
    board.do("end-turn", 5, 5, 5)
    board.do(SWORD, SKULL, WHITE, WHITE)
    assert (board[BRUTE].body, board[BRUTE].helpless) == (2, True)
    board.pass_until("wizard")
    board.do("end-turn", 1, 6, 1)
    assert board.offered("attack") == {"barbarian"}


@pytest.mark.rule("heroquest.spell")
def test_in_eu_a_black_shield_resists_sleep_and_an_attack_ends_it():
    board = caster("sleep", edition="eu")
    board.do(f"cast:sleep:{BRUTE}", WHITE, BLACK, SKULL)
    assert not board[BRUTE].helpless
    board = caster("sleep", barbarian=(8, 2), at=(8, 3), edition="eu")
    board.do(f"cast:sleep:{BRUTE}", WHITE, WHITE, SKULL)
    board.do("end-turn", 5)
    board.do(f"attack:{BRUTE}:barbarians-sword", SKULL, WHITE, WHITE)
    assert (board[BRUTE].body, board[BRUTE].helpless) == (2, False)


@pytest.mark.rule("heroquest.spell")
@pytest.mark.parametrize(("edition", "dice"), [("na", 3), ("eu", 4)])
def test_rock_skin_adds_defence_until_a_wound(edition, dice):
    board = caster("rock-skin", kind="goblin", at=NEXT, edition=edition)
    board.do("cast:rock-skin:wizard")
    board.do("end-turn")
    board.do("attack:wizard", SKULL, WHITE, *[WHITE] * dice)
    assert "rock-skin" in board["wizard"].conditions
    board.pass_until("wizard")
    board.do("end-turn")
    board.do("attack:wizard", SKULL, WHITE, *[BLACK] * dice)
    assert board["wizard"].conditions == ()


@pytest.mark.rule("heroquest.spell")
@each_edition
def test_courage_adds_two_dice_once_or_in_eu_while_a_monster_is_in_sight(edition):
    board = caster("courage", at=NEXT, party=("wizard",), edition=edition)
    board.do("cast:courage:wizard")
    board.pass_until("wizard")
    board.do(next(o for o in board.options if o.startswith("attack")), WHITE, WHITE, WHITE)
    assert ("courage" in board["wizard"].conditions) == (edition == "eu")
    board.do("move:2,5")
    board.do("end-turn")
    assert board["wizard"].conditions == ()


@pytest.mark.rule("heroquest.spell")
def test_swift_wind_doubles_the_dice_of_this_move_or_of_the_next():
    board = caster("swift-wind")
    board.do("cast:swift-wind:wizard", 6, 5)
    assert board.turn.steps == 17
    board = caster("swift-wind", party=("wizard",))
    board.do("move:5,2")
    board.do("cast:swift-wind:wizard")
    board.do("done")
    assert board.turn.dice == (3, 3, 3, 3)
    board.do("move:5,3")
    board.pass_until("wizard")
    assert len(board.turn.dice) == 2


@pytest.mark.rule("heroquest.spell")
def test_the_veil_of_mist_passes_through_monsters():
    board = caster("veil-of-mist", at=(3, 3))
    assert "1,3" not in board.offered("move")
    board.do("cast:veil-of-mist:wizard")
    board.do("move:1,3")
    assert board.where("wizard") == (1, 3)


@pytest.mark.rule("heroquest.spell")
@each_edition
def test_pass_through_rock_ignores_walls_and_in_na_solid_rock_is_death(edition):
    def passing(to):
        board = caster("pass-through-rock", wizard={"at": (9, 6)}, monsters=[], edition=edition)
        board.do("cast:pass-through-rock:wizard")
        board.do(f"phase:{to}")
        return board

    assert passing("12,5").where("wizard") == (12, 5)
    assert passing("12,7")["wizard"].body == (4 if edition == "eu" else 0)


@pytest.mark.rule("heroquest.spell")
@each_edition
def test_pass_through_rock_lasts_the_whole_move_and_no_longer(edition):
    board = caster("pass-through-rock", wizard={"at": (10, 5)}, monsters=[], edition=edition)
    board.do("cast:pass-through-rock:wizard")
    board.do("phase:11,5")
    board.do("move:11,6")
    board.do("phase:9,6")
    assert (board.where("wizard"), board.turn.steps) == ((9, 6), 2)
    board.do("end-turn")
    assert board["wizard"].conditions == ()


@pytest.mark.rule("heroquest.chaos-spell")
def test_a_chaos_spell_needs_sight_takes_the_place_of_the_attack_and_works_once():
    assert not sorcerer("ball-of-flame", at=(10, 6)).offered("cast")
    board = sorcerer("ball-of-flame", at=NEXT)
    board.do("cast:ball-of-flame:barbarian", 6, 2)
    assert (board["barbarian"].body, board["zed"].spells, board.offered("attack")) == (7, (), set())


@pytest.mark.rule("heroquest.chaos-spell")
def test_firestorm_burns_every_other_figure_in_a_room():
    board = sorcerer("firestorm", dwarf=(3, 0), others=[("chaos-warrior", (9, 6))])
    board.do("cast:firestorm", 1, 1, 5, 1, 5, 6)
    assert [board[name].body for name in ("barbarian", "dwarf", "elf", BRUTE, "zed")] == [
        5,
        5,
        6,
        2,
        3,
    ]
    assert not sorcerer("firestorm", at=(10, 6), barbarian=(10, 2)).offered("cast")


@pytest.mark.rule("heroquest.chaos-spell")
def test_a_lightning_bolt_hits_all_in_its_line_up_to_a_wall():
    board = sorcerer("lightning-bolt", barbarian=(7, 2), dwarf=(5, 0), elf=(4, 4), wizard=(3, 3))
    assert board.offered("cast") == {"lightning-bolt:barbarian", "lightning-bolt:wizard"}
    board.do("cast:lightning-bolt:barbarian")
    assert [hero.suffered for hero in board.state.heroes.values()] == [2, 2, 0, 0]


@pytest.mark.rule("heroquest.chaos-spell")
@pytest.mark.parametrize("option", ["cast:sleep:barbarian", "cast:cloud-of-chaos"])
def test_sleep_and_the_cloud_leave_a_hero_helpless_until_a_mind_test_is_passed(option):
    board = sorcerer(
        option.split(":")[1], others=[("goblin", NEXT)], at=(8, 0), party=("barbarian",)
    )
    board.do(option, 1, 5)
    board.do("done")
    board.do("attack:barbarian", SKULL, SKULL)
    board.do("done", 2, 2)
    assert (board["barbarian"].body, board.seat) == (6, "dm")
    board.do("end-turn", 6, 1)
    assert board.seat == "barbarian"


@pytest.mark.rule("heroquest.chaos-spell")
def test_command_has_the_dungeon_master_fight_with_a_hero():
    board = sorcerer("command", dwarf=(4, 3))
    board.do("cast:command:barbarian", 1, 1)
    board.do("done", 2, 2)
    board.do("attack:dwarf:broadsword", SKULL, SKULL, WHITE, BLACK, BLACK)
    board.do("done", 6, 1)
    assert (board["dwarf"].body, board.seat) == (5, "barbarian")


@pytest.mark.rule("heroquest.chaos-spell")
def test_fear_leaves_one_die_and_tempest_costs_a_turn():
    board = sorcerer("fear", at=NEXT)
    board.do("cast:fear:barbarian")
    board.do("done", 1, 1)
    board.do("attack:zed:broadsword", WHITE)
    board = sorcerer("tempest")
    board.do("cast:tempest:barbarian")
    board.do("done")
    assert board.seat == "dwarf"


@pytest.mark.rule("heroquest.chaos-spell")
def test_rust_takes_a_metal_sword_or_helmet_but_no_quest_treasure():
    items = ("broadsword", "helmet", "spirit-blade", "battle-axe")
    board = sorcerer("rust", barbarian={"at": HERE, "items": items})
    assert board.offered("cast") == {"rust:barbarian:broadsword", "rust:barbarian:helmet"}
    board.do("cast:rust:barbarian:helmet")
    assert "helmet" not in board["barbarian"].items


@pytest.mark.rule("heroquest.chaos-spell")
@pytest.mark.parametrize(
    ("spell", "face", "come"),
    [
        ("summon-orcs", 3, "orc " * 4),
        ("summon-orcs", 5, "orc " * 5),
        ("summon-orcs", 6, "orc " * 6),
        ("summon-undead", 2, "skeleton " * 4),
        ("summon-undead", 3, "skeleton " * 3 + "zombie " * 2),
        ("summon-undead", 5, "zombie zombie mummy mummy"),
    ],
)
def test_a_summoning_brings_monsters_round_the_caster(spell, face, come):
    board = sorcerer(spell)
    [appeared] = of(events.Appeared, board.do(f"cast:{spell}", face))
    assert [board[name].kind for name in appeared.figures] == come.split()
    assert all(abs(x - 8) + abs(y - 3) <= 2 for x, y in map(board.where, appeared.figures))


@pytest.mark.rule("heroquest.chaos-spell")
def test_escape_hides_the_caster_with_its_wounds_until_its_refuge_is_laid_out():
    def wounded(state):
        state.monsters["zed"].body = 1

    board = sorcerer("escape", escape=(13, 0), barbarian=(9, 3), edit=wounded)
    board.do("cast:escape")
    assert board.state.monsters == {}
    board.do(f"open:{FAR_DOOR}")
    assert (board.where("zed"), board["zed"].body, board["zed"].spells) == ((13, 0), 1, ())


@pytest.mark.rule("heroquest.potion")
def test_strength_adds_two_dice_to_one_attack_and_the_brew_gives_a_second():
    board = holding("potion-of-strength", "heroic-brew")
    board.do("use:potion-of-strength")
    board.do(SWORD, *[WHITE] * 5)
    board.do("use:heroic-brew")
    board.do(SWORD, *[WHITE] * 3)
    assert (board.offered("attack"), board["barbarian"].items) == (set(), ("broadsword",))


@pytest.mark.rule("heroquest.potion")
@pytest.mark.parametrize("name", ["heroic-brew", "war-tonic"])
def test_a_spent_turn_waits_for_any_potion_of_a_second_attack(name, monkeypatch):
    parts = box.standard("na", "na", "na")
    own = replace(parts, items=parts.items | {name: parts.items["heroic-brew"]})
    monkeypatch.setattr(box, "standard", lambda *_: own)
    board = Board(
        monsters=[("chaos-warrior", NEXT)], barbarian={"items": ("broadsword", name)}, steps=0
    )
    board.do(SWORD, *[WHITE] * 3)
    assert (board.seat, board.offered("use")) == ("barbarian", {name})


@pytest.mark.rule("heroquest.potion")
def test_resilience_is_offered_against_skulls_and_adds_two_dice():
    barbarian = {"at": HERE, "items": ("potion-of-resilience",)}
    board = monster_turn(("goblin", NEXT), barbarian=barbarian)
    board.do("attack:barbarian", SKULL, SKULL)
    board.do("use:potion-of-resilience", BLACK, BLACK, WHITE, WHITE)
    assert (board["barbarian"].body, board["barbarian"].conditions) == (8, ())


@pytest.mark.rule("heroquest.potion")
def test_speed_holy_water_and_clarity():
    board = holding("potion-of-speed")
    board.do("use:potion-of-speed", 1, 2)
    assert (board.turn.steps, board.turn.acted) == (9, False)
    assert not holding("holy-water").offered("use")
    board = holding("holy-water", kind="mummy")
    board.do("use:holy-water:mummy-1")
    assert (board.state.monsters, board.turn.acted) == ({}, True)
    board = holding("potion-of-clarity", conditions=("afraid", "shocked"), mind_lost=2)
    board.do("use:potion-of-clarity")
    assert (board["barbarian"].conditions, board["barbarian"].mind_lost) == ((), 0)


@pytest.mark.rule("heroquest.artifact")
@pytest.mark.parametrize(("kind", "twice", "dice"), [("orc", True, 3), ("mummy", False, 4)])
def test_orcs_bane_strikes_an_orc_twice_and_the_spirit_blade_the_undead_harder(kind, twice, dice):
    board = holding("orcs-bane", kind=kind)
    board.do(f"attack:{kind}-1:orcs-bane", WHITE, WHITE)
    assert board.offered("attack") == ({"orc-1:orcs-bane"} if twice else set())
    holding("spirit-blade", kind=kind).do(f"attack:{kind}-1:spirit-blade", *[WHITE] * dice)


@pytest.mark.rule("heroquest.artifact")
@pytest.mark.parametrize(("edition", "dice"), [("eu", 4), ("na", 3)])
def test_the_talisman_adds_dice_to_a_mind_test(edition, dice):
    fields = {"items": ("talisman-of-lore",), "conditions": ("afraid",)}
    board = rolling("barbarian", *[1] * (dice - 1), 6, barbarian=fields, edition=edition)
    assert board["barbarian"].conditions == ()


@pytest.mark.rule("heroquest.artifact")
@each_edition
def test_the_wand_allows_two_spells_which_in_na_must_differ(edition):
    spells = ("heal-body", "heal-body", "rock-skin", "tempest")
    board = caster(
        *spells, wizard={"items": ("wand",)}, barbarian={"at": (4, 0), "body": 1}, edition=edition
    )
    board.do("cast:heal-body:barbarian")
    assert ("heal-body:barbarian" in board.offered("cast")) == (edition == "eu")
    board.do("cast:rock-skin:wizard")
    assert not board.offered("cast")


@pytest.mark.rule("heroquest.artifact")
def test_the_elixir_raises_the_dead_and_the_ring_takes_those_in_sight_to_the_start():
    barbarian = {"items": ("elixir-of-life", "ring-of-return")}
    board = Board(barbarian=barbarian, dwarf={"body": 0, "items": ()}, elf=(10, 6))
    board.do("use:elixir-of-life:dwarf")
    assert (board["dwarf"].body, board["dwarf"].items) == (7, ("short-sword",))
    board.do("use:ring-of-return")
    assert [board.where(hero)[0] < 3 for hero in ("barbarian", "dwarf", "elf")] == [
        True,
        True,
        False,
    ]
    assert board["barbarian"].items == ()


@pytest.mark.rule("heroquest.artifact")
def test_the_spell_ring_holds_a_second_casting_named_before_the_quest(tmp_path):
    (tmp_path / "quest.toml").write_text("""
        format = 1
        game = "heroquest"
        title = "Ring"
        start = "A"
        stairs = [1, 1]
        goal = { kind = "defeat-all", text = "Win" }
        doors = [{ between = [[4, 2], [5, 2]] }]
        rooms = [{ mark = "A", name = "A" }, { mark = "B", name = "B", monsters = ["orc"] }]
        gear = [{ hero = "elf", items = ["spell-ring"] }]
    """)
    game = underhall.new_game("heroquest", tmp_path / "quest.toml", party=["elf"])
    game.choose("draft:fire")
    game.choose("ring:courage")
    assert state_of(game).heroes["elf"].spells.count("courage") == 2
