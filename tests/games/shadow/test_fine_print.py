"""Where two rules meet."""

from math import prod

import pytest

from tests.games.shadow.position import EVEN, LOSE, WIN, Board, cubes, drawing, facing
from underhall.games.shadow import box
from underhall.games.shadow.rules import dragon, trials

BOX = box.standard()


@pytest.mark.rule("shadow.tasks")
def test_a_hero_who_turns_over_a_fifth_task_may_still_make_room_for_it():
    held = ("iron-ore", "sealed-letter", "grave-wreath", "sweet-tooth")
    board = Board(tasks=held, down={"TW": "saplings"})
    board.do("move:TW", "saplings")
    assert (board.seat, board.offered("accept")) == ("paladin", set())
    board.do("drop:iron-ore")
    board.do("accept:saplings")
    assert board.hero.tasks == (*held[1:], "saplings")


@pytest.mark.rule("shadow.spells")
@pytest.mark.parametrize("event", ["attack", "plunder"])
def test_invisibility_cast_against_an_event_lasts_for_the_casters_turn(event):
    crowd = "wolves harpy saplings"
    board = facing(crowd, items=("invisibility",), bag=[event], rival={"gold": 0})
    board.do("fight:wolves:melee", *WIN, event)
    board.do("cast:invisibility", *WIN)
    if event == "attack":
        board.do("trial:melee", *WIN)
    assert "accept:saplings" in board.options  # the Harpy would bar that


@pytest.mark.rule("shadow.spells")
def test_the_rivals_invisibility_does_not_hide_the_hero_whose_turn_it_is():
    rival = {"items": ("invisibility",), "gold": 1}
    board = facing("wolves harpy saplings", bag=["plunder"], gold=0, rival=rival)
    board.do("fight:wolves:melee", *WIN, "plunder")
    board.do("cast:invisibility", *WIN)
    assert (board.rival.gold, board.seat) == (1, "orc")


@pytest.mark.rule("shadow.labyrinth", "shadow.mounts")
@pytest.mark.parametrize(("face", "wanders"), [(1, False), (2, True)])
def test_a_camel_that_will_not_budge_does_not_wander_either(face, wanders):
    board = facing("juggler", at="U1", items=("camel",))
    board.next_turn(face)
    assert ("wander" in board.options, "meet:juggler" in board.options) == (wanders, True)


@pytest.mark.rule("shadow.labyrinth", "shadow.basilisk")
def test_the_basilisks_victim_does_not_wander_off():
    board = Board(at="UN", up={"UN": "basilisk", "U1": "juggler"})
    board.do("fight:basilisk:magic", *LOSE)
    board.next_turn()
    board.do("move:U1")
    assert board.options == ("meet:juggler", "end-turn")
    alone = facing("basilisk", at="U1", rival=False)
    alone.do("fight:basilisk:magic", *LOSE)
    assert (alone.state.round, "wander" in alone.options) == (2, False)


@pytest.mark.rule("shadow.turn")
@pytest.mark.parametrize("at", ["T2", "U1"])
def test_lightning_that_fails_has_still_ended_the_move(at):
    board = facing("wolves", at=at, items=("lightning",), health=2)
    board.do("fight:wolves:lightning", *LOSE)
    assert board.options == ("fight:wolves:melee", "fight:wolves:ranged", "end-turn")


@pytest.mark.rule("shadow.mounts", "shadow.dragon-man")
def test_the_boots_jump_away_from_the_dragon_man_but_not_past_him():
    given = {"items": ("boots",), "up": {"V10": "dragon-man"}}
    assert "V4" not in Board(at="V9", **given).offered("jump")
    assert "V4" in Board(at="V9", items=("boots",)).offered("jump")
    away = Board(at="V10", **given).offered("jump")
    assert ("VW" in away, "V9" in away) == (True, False)


@pytest.mark.rule("shadow.powers", "shadow.items")
@pytest.mark.parametrize("coin", [True, False])
def test_a_stolen_bag_of_gold_keeps_its_coin(coin):
    rival = {"at": "T3", "gold": 2, "items": ("bag-of-gold",), "coin": coin}
    board = Board("flink", gold=0, rival=rival)
    board.do("steal:bag-of-gold", *WIN)
    assert board.hero.coin == coin
    assert (board.hero.gold, board.rival.gold) == ((1, 1) if coin else (0, 2))


@pytest.mark.rule("shadow.dragon")
def test_no_potion_is_pressed_on_a_hero_whose_next_failure_is_free():
    board = Board(at="V9", items=("axe", "healing-potion"), health=1)
    board.do("attack", "ancient", *WIN, *LOSE)
    board.do("use:healing-potion", *WIN * 6)
    assert board.game.outcome.winners == ("paladin",)


@pytest.mark.rule("shadow.dragon-events", "shadow.cubes")
def test_experience_may_be_spent_on_the_trial_of_attack():
    board = drawing("attack", items=("experience-4", "experience-5"))
    board.do("use:experience-4")
    assert not board.offered("use")
    board.do("trial:melee", *LOSE, *WIN)
    assert (board.hero.items, board.hero.experience) == (("experience-5",), 0)


@pytest.mark.rule("shadow.death")
def test_an_heir_may_keep_any_item_or_nothing():
    board = facing("wolves", health=1, items=("axe-scroll", "special-metal"))
    board.do("fight:wolves:melee", *LOSE)
    assert board.options == ("keep:axe-scroll", "keep:special-metal", "pass")
    board.do("pass")
    assert board.hero.items == ()
    assert board.state.lying == [("T3", "axe-scroll"), ("T3", "special-metal")]


@pytest.mark.rule("shadow.dragon", "shadow.cubes")
@pytest.mark.parametrize(("held", "dice"), [(0, [5, 4, 2, 2]), (3, [5, 4, 4, 4]), (6, [5] * 4)])
def test_every_experience_that_adds_dice_is_spent_on_a_blow_at_the_dragon(held, dice):
    items = ("axe", "experience-4", "experience-5")
    board = Board(at="V9", items=items, cubes=cubes(held), health=1, state={"dragon": "iron"})
    shown = dragon.chance_to_slay(board.world, board.state, board.hero, "melee")
    assert shown == pytest.approx(prod(trials.chance(number, 2) for number in dice))
    blows = board.do("attack", *[1] * sum(dice))
    assert [len(event.dice) for event in blows if hasattr(event, "dice")] == dice


@pytest.mark.rule("shadow.labyrinth", "shadow.fight")
def test_a_hero_whom_the_labyrinth_leaves_with_the_minotaur_must_fight_it_again():
    board = facing("minotaur", at="U5")
    board.do("fight:minotaur:melee", *LOSE)
    board.next_turn(5)
    assert board.options == ("fight:minotaur:melee", "fight:minotaur:magic")


@pytest.mark.rule("shadow.items")
def test_a_dropped_bag_of_gold_loses_its_coin_and_is_picked_up_empty():
    board = Board(items=("bag-of-gold",), gold=3, coin=True)
    board.do("drop:bag-of-gold")
    board.do("take:bag-of-gold")
    assert (board.hero.gold, board.hero.coin) == (2, False)
    board.next_turn(1)
    assert (board.hero.gold, board.hero.coin) == (3, True)


@pytest.mark.rule("shadow.dragon-man", "shadow.dragon")
def test_the_dragon_is_not_attacked_in_the_turn_that_the_dragon_man_is_beaten():
    board = facing("dragon-man", at="V10", items=("axe",))
    board.do("fight:dragon-man:melee", *WIN)
    board.do("cube:melee")
    board.do("cube:magic")
    assert (board.hero.at, board.seat) == ("V9", "orc")


@pytest.mark.rule("shadow.trainers")
def test_leaving_a_trainer_and_coming_back_is_a_new_visit():
    board = facing("hermit", at="Y5", gold=3, trained=True)
    assert not board.offered("meet")
    board.do("move:YN")
    board.do("move:Y5")
    assert "meet:hermit:melee" in board.options


@pytest.mark.rule("shadow.cubes")
def test_experience_waits_through_a_hidden_path_and_counts_against_the_doppelganger():
    board = Board(up={"T4": "doppelganger"}, experience=4)
    board.do("move:T4", *WIN)
    assert board.hero.experience == 4
    board.do("fight:doppelganger:melee", *LOSE, *WIN)
    assert (board.hero.experience, board.hero.fights_won) == (0, 1)


@pytest.mark.rule("shadow.powers")
def test_the_gnome_adds_two_printed_skills_against_the_doppelganger():
    board = facing("doppelganger", "gnome", skills=dict.fromkeys(EVEN, 5))
    assert board.target("fight:doppelganger:melee", *LOSE) == 4 + 3


@pytest.mark.rule("shadow.turn")
def test_of_two_enemies_one_is_fought_and_the_other_bars_all_else():
    board = Board(up={"TW": "wolves harpy saplings"})
    board.do("move:TW")
    assert {option.partition(":")[0] for option in board.offered("fight")} == {"wolves", "harpy"}
    board.do("fight:wolves:melee", *WIN)
    assert (board.seat, set(board.on_the_map)) == ("orc", {"harpy", "saplings"})


@pytest.mark.rule("shadow.mounts")
def test_the_rope_does_not_lead_back_out():
    board = Board(at="V9", items=("rope",), up={"V10": "dragon-man"})
    assert "V1" not in board.offered("move")


@pytest.mark.rule("shadow.cubes", "shadow.powers")
def test_experience_sets_the_dice_of_a_theft():
    rival = {"at": "T3", "gold": 1}
    board = Board("flink", experience=4, rival=rival)
    assert board.offered("steal") == {"gold"}
    board.do("steal:gold", *LOSE, *WIN)
    assert (board.hero.experience, board.rival.gold) == (0, 0)


@pytest.mark.rule("shadow.weapons")
@pytest.mark.parametrize("skill", ["melee", "ranged"])
def test_a_magic_weapon_adds_one_to_any_skill_against_an_ordinary_enemy(skill):
    bare, armed = (
        facing("wolves", items=items).target(f"fight:wolves:{skill}", *LOSE)
        for items in ((), ("axe",))
    )
    assert armed == bare + 1


@pytest.mark.rule("shadow.storm")
@pytest.mark.parametrize(("at", "option"), [("U1", "wander"), ("S3", "teleport")])
def test_in_a_storm_sandals_add_nothing_but_teleporters_and_the_labyrinth_work(at, option):
    board = drawing("storm", 5, rival={"at": at, "items": ("sandals",)})
    assert (board.turn.steps, option in board.options) == (1, True)


@pytest.mark.rule("shadow.dragon-events")
def test_attack_takes_any_item_but_those_of_a_chain():
    board = drawing("attack", items=("strength", "axe-scroll", "special-metal", "rope", "map"))
    board.do("trial:magic", *LOSE)
    assert board.offered("drop") == {"strength", "rope", "map"}


@pytest.mark.rule("shadow.bag")
def test_a_player_who_is_not_asked_lays_a_counter_on_the_nearest_empty_space():
    assert drawing("wolves").game.decision.default == "to:SE"
    assert drawing("wolves", rival={"at": "SE"}).game.decision.default != "to:SE"


@pytest.mark.rule("shadow.dragon")
def test_a_hero_who_cannot_attack_may_stand_in_the_lair_and_walk_out():
    board = Board(at="V3", health=2)
    board.do("move:V9")
    board.next_turn()
    board.do("move:V3")
    assert (board.hero.at, board.hero.health, board.state.dragon) == ("V3", 2, "")


@pytest.mark.rule("shadow.death")
def test_an_heir_may_keep_strength_or_a_magic_weapon():
    board = facing("wolves", health=1, items=("strength", "axe"))
    board.do("fight:wolves:melee", *LOSE)
    assert board.offered("keep") == {"strength", "axe"}
    board.do("keep:strength")
    assert board.hero.health == BOX.heroes["paladin"].health + 1


@pytest.mark.rule("shadow.spells", "shadow.dragon")
def test_neither_lightning_nor_invisibility_helps_against_the_dragon():
    board = Board(at="V9", items=("axe", "lightning", "invisibility"))
    board.do("cast:invisibility", *WIN)
    assert [option for option in board.options if "lightning" in option] == ["drop:lightning"]
    assert board.target("attack", "red", *WIN * 5) == 3
