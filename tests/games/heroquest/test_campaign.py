"""How a quest ends, the people in it, and what happens between two."""

import pytest

import underhall
from tests.games.heroquest.position import (
    BLACK,
    FAR_DOOR,
    NEXT,
    SKULL,
    WHITE,
    Board,
    on_and_off,
)  # fmt: skip
from tests.support import FIXTURES, advance, fingerprint, kinds, state_of
from underhall.dungeon.campaign import Attempt
from underhall.dungeon.quest import Answer, Goal, Person, Posted, Store
from underhall.dungeon.script.vocabulary import Then

ALONE = {"party": ("barbarian",)}
BY_THE_STAIRS = (2, 0)
KILL = (SKULL, SKULL, SKULL, WHITE)
BRIBE = Answer("Pay him", price=50, then=(Then(give="helmet"),))
FAMOUS = Answer("Name yourselves", needs_reputation=(2, 5), follows=True)
HERMIT = Person("villager", NEXT, "Hermit", "Well?", (BRIBE, FAMOUS, Answer("Walk on")))


def having(**fields):
    def edit(state):
        for name, value in fields.items():
            setattr(state, name, value)

    return edit


def camp(*draws, hero=None, store=None, won=True, party=("barbarian", "elf"), fields=None, **rest):
    """The barbarian leaves by the stairs, after the others have left or died."""

    def edit(state):
        having(**{"achieved": won, "gold": 1000} | (fields or {}))(state)
        for other in state.party()[1:]:
            other.gone = True

    rest.setdefault("later", [{"title": "Second"}, {"title": "Third"}])
    barbarian = {"at": (0, 0)} | (hero or {})
    board = Board(party=party, barbarian=barbarian, quest={"store": store}, edit=edit, **rest)
    board.do("leave", *draws)
    return board


def wares(board):
    return {option.partition(":")[0] for option in board.offered("buy")}


@pytest.mark.rule("heroquest.ending")
@pytest.mark.parametrize(
    ("goal", "deed"),
    [
        (Goal("defeat", "Slay", monster="grub"), ("attack:grub:broadsword", *KILL)),
        (Goal("defeat-all", "Slay all"), ("attack:grub:broadsword", *KILL)),
        (Goal("find", "Find it", items=("wand",)), ("search:treasure",)),
        (Goal("open", "Open it", door="far"), (f"open:{FAR_DOOR}",)),
    ],
)
def test_a_goal_is_met_by_its_deed_and_won_on_the_stairs(goal, deed):
    villain = [Posted("goblin", NEXT, "Grub")] * goal.kind.startswith("defeat")
    board = Board(
        quest={"goal": goal}, monsters=villain, room=[Then(give="wand")], steps=12, **ALONE
    )
    assert not board.state.achieved
    board.do(*deed)
    assert (board.state.achieved, board.game.outcome) == (True, None)
    while board.game.decision:
        board.do("move:1,1" if "move:1,1" in board.options else board.options[-1])
    assert board.game.outcome.winners == ("barbarian",)


@pytest.mark.rule("heroquest.ending")
def test_leaving_with_the_goal_unmet_is_a_choice_and_loses():
    board = Board(barbarian=BY_THE_STAIRS, **ALONE)
    board.do("move:1,0")
    assert board.game.outcome is None
    board.do("leave")
    assert board.game.outcome.winners == ("dm",)


@pytest.mark.rule("heroquest.ending")
@pytest.mark.parametrize(
    ("elf", "winners"), [({"gone": True}, ("barbarian", "elf")), ({"body": 0}, ("dm",))]
)
def test_one_hero_who_gets_out_alive_wins_it_for_all(elf, winners):
    trap = {"traps": [("pit", NEXT)], "edit": having(achieved=True)}
    board = Board(party=("barbarian", "elf"), barbarian={"body": 1}, elf=elf, **trap)
    board.do("move:6,3")
    assert board.game.outcome.winners == winners


@pytest.mark.rule("heroquest.ending")
def test_a_hero_whom_a_block_cuts_off_for_good_is_lost():
    board = Board(barbarian=(10, 3), traps=[("falling-block", (10, 4))])
    board.do("move:10,4", WHITE, WHITE, WHITE)
    board.do("to:10,5")
    board.pass_until("dwarf")
    assert board["barbarian"].body == 0


@pytest.mark.rule("heroquest.people")
def test_talking_is_free_and_an_answer_can_cost_gold():
    poor = Board(quest={"people": (HERMIT,)})
    poor.do("talk:hermit")
    assert poor.offered("answer") == {"1", "2"}
    board = Board(quest={"people": (HERMIT,)}, edit=having(gold=60))
    board.do("talk:hermit")
    board.do("answer:0")
    for _ in range(3):
        board.do("agree")
    assert (board.state.gold, board["barbarian"].items[-1]) == (10, "helmet")
    assert (board.state.people, board.turn.acted) == ({}, False)
    assert not Board(quest={"people": (HERMIT,)}, monsters=[("orc", (9, 0))]).offered("talk")


@pytest.mark.rule("heroquest.people", "heroquest.ending")
@pytest.mark.parametrize("slain", [False, True])
def test_a_follower_moves_after_the_heroes_and_must_reach_the_stairs_alive(slain):
    quest = {"people": (HERMIT,), "goal": Goal("escort", "Save him", person="hermit")}
    board = Board(quest=quest, monsters=[("orc", (10, 6))] * slain, **ALONE)
    board.do("talk:hermit")
    board.do("answer:1")
    board.do("end-turn", 6, 6)
    assert (board.seat, board.turn.actor, board.offered("search")) == ("barbarian", "hermit", set())
    if slain:
        board.pass_until("dm")
        board.do("move:7,3")
        board.do("attack:hermit", SKULL, SKULL, SKULL, BLACK, BLACK)
        assert board.game.outcome.reason == "Hermit is dead."
    else:
        board.do("move:1,1")
        assert board.state.achieved


@pytest.mark.rule("heroquest.campaign")
@pytest.mark.parametrize("edition", ["eu", "na"])
def test_survivors_recover_and_keep_their_gear_and_the_dead_are_replaced(edition):
    hero = {"body": 1, "items": ("helmet", "heroic-brew"), "found": ("heroic-brew",)}
    board = camp(hero=hero, edition=edition, elf={"body": 0, "items": ("shield",)})
    kept = ("barbarians-sword", "helmet") if edition == "eu" else ("helmet", "heroic-brew")
    assert (board["barbarian"].body, board["barbarian"].items) == (8, kept)
    assert (board["elf"].body, "shield" in board["elf"].items) == (6, False)
    assert (board.state.chapter, board.state.gold) == (1, 1000)


def after_dying_with(*items, won=True, **rest):
    """The barbarian dies alone in a pit, and the elf has left. The next quest has begun."""
    board = Board(
        party=("barbarian", "elf"),
        barbarian={"body": 1, "items": items},
        elf={"gone": True},
        traps=[("pit", NEXT)],
        later=[{"title": "Second", "traps": (), "monsters": ()}],
        edit=having(achieved=won),
        **rest,
    )
    board.do("move:6,3")
    while board.state.camp or board.state.preparing:
        board.game.choose(board.options[-1])
    return board


@pytest.mark.rule("heroquest.lost-artifact")
@pytest.mark.parametrize("monsters", [[("orc", (9, 0))], []], ids=["stolen", "left lying"])
def test_in_na_a_lost_artifact_is_the_first_treasure_beyond_the_next_start_room(monsters):
    board = after_dying_with("spirit-blade", "helmet", "holy-water", monsters=monsters)
    board.do("search:treasure", "gold-15")
    board.do("open:2,3-3,3")
    board.pass_until("barbarian")
    board.do("move:3,3")
    assert "CardDrawn" not in kinds(board.do("search:treasure"))
    assert board["barbarian"].items == ("broadsword", "spirit-blade")
    assert board.state.artifacts_to_find == ()


@pytest.mark.rule("heroquest.lost-artifact")
def test_no_artifact_turns_up_in_eu_nor_twice_in_a_quest_that_is_tried_again():
    assert after_dying_with("wand", edition="eu").state.artifacts_to_find == ()
    sought = {"room": [Then(give="wand")], "quest": {"goal": Goal("find", "Find", items=("wand",))}}
    again = after_dying_with("wand", "orcs-bane", won=False, **sought)
    assert again.state.artifacts_to_find == ("orcs-bane",)


@pytest.mark.rule("heroquest.lost-artifact")
def test_an_artifact_that_a_friend_picks_up_is_not_lost():
    dying = {"body": 1, "items": ("wand",)}
    board = Board(barbarian=dying, dwarf=(2, 3), traps=[("pit", NEXT)])
    board.do("move:6,3")
    assert board.state.lost_artifacts == ("wand",)
    board.do("move:3,3")
    board.do("search:treasure")
    assert (board["dwarf"].items[-1], board.state.lost_artifacts) == ("wand", ())


@pytest.mark.rule("heroquest.campaign")
def test_a_lost_quest_is_played_again_until_the_tries_run_out():
    assert camp(won=False).state.chapter == 0
    lost = (Attempt(0, False, 1, (), ((0, 0, 0, 0),) * 2),) * 2
    assert camp(won=False, fields={"attempts": lost}, options={"tries": "3"}).game.outcome


@pytest.mark.rule("heroquest.campaign")
@pytest.mark.parametrize(("fallen", "champions"), [((), 2), (("elf",), 1)])
def test_three_quests_won_make_a_champion(fallen, champions):
    won = (Attempt(0, True, 1, fallen, ((0, 0, 0, 0),) * 2),) * 2
    told = [
        "".join(s.text for s in line.text) for line in camp(fields={"attempts": won}).game.log()
    ]
    assert sum("is named a Champion" in line for line in told) == champions


@pytest.mark.rule("heroquest.campaign")
def test_items_are_shared_out_and_the_next_quest_begins_when_all_are_ready():
    board = camp(hero={"items": ("helmet",)})
    board.do("give:helmet:elf")
    board.do("ready")
    board.do("give:helmet:barbarian")
    assert "QuestBegan" in kinds(board.game.choose("ready"))
    assert (board.state.camp, board["barbarian"].items) == (None, ("helmet",))


@pytest.mark.rule("heroquest.campaign")
def test_any_number_of_copies_change_hands_at_camp():
    board = camp(hero={"items": ("healing-potion",) * 4})
    for _ in range(4):
        board.do("give:healing-potion:elf")
    assert board["elf"].items.count("healing-potion") == 4


@pytest.mark.rule("heroquest.armoury")
@pytest.mark.parametrize(("edition", "price", "helmets"), [("eu", 120, 2), ("na", 125, 3)])
def test_the_armoury_sells_at_its_list_price_and_in_eu_only_so_many(edition, price, helmets):
    board = camp(edition=edition)
    for _ in range(3):
        if "helmet:elf" in board.offered("buy"):
            board.do("buy:helmet:elf")
    assert (board["elf"].items.count("helmet"), board.state.gold) == (
        helmets,
        1000 - helmets * price,
    )
    assert "plate-armour" not in wares(board)


@pytest.mark.rule("heroquest.armoury")
def test_nothing_is_sold_to_a_hero_who_cannot_use_it():
    offers = camp(party=("barbarian", "wizard")).offered("buy")
    assert {"helmet:barbarian", "staff:wizard"} <= offers
    assert "helmet:wizard" not in offers


@pytest.mark.rule("heroquest.reputation")
@on_and_off("reputation")
@pytest.mark.parametrize(
    ("before", "deeds", "change", "after"),
    [(0, (), 2, 2), (4, (), 2, 5), (-4, (), -3, -5), (1, (("Kind", 1),), 1, 1)],
)
def test_a_deed_moves_the_reputation_once_and_within_its_bounds(on, before, deeds, change, after):
    deed = [Then(deed="Kind", reputation=change)]
    board = Board(on=on, room=deed, edit=having(reputation=before, deeds=deeds))
    board.do("search:treasure")
    assert board.state.reputation == (after if on else before)


@pytest.mark.rule("heroquest.reputation")
@on_and_off("reputation")
@pytest.mark.parametrize(
    ("reputation", "price"), [(-5, 150), (-2, 131), (-1, 125), (1, 125), (2, 119), (5, 100)]
)
def test_reputation_sets_prices(on, reputation, price):
    board = camp(on=on, fields={"reputation": reputation})
    board.do("buy:helmet:elf")
    assert 1000 - board.state.gold == (price if on else 125)


@pytest.mark.rule("heroquest.reputation")
@on_and_off("reputation")
@pytest.mark.parametrize("reputation", [1, 2])
def test_reputation_opens_and_shuts_quests_and_answers(on, reputation):
    shut = bool(on) and reputation < 2
    later = [{"needs_reputation": (2, 5)}, {}]
    assert camp(on=on, fields={"reputation": reputation}, later=later).state.chapter == 1 + shut
    board = Board(on=on, quest={"people": (HERMIT,)}, edit=having(reputation=reputation))
    board.do("talk:hermit")
    assert ("1" not in board.offered("answer")) == shut


@pytest.mark.rule("heroquest.stores")
@on_and_off("stores")
def test_a_town_has_what_its_six_cards_bring_and_each_is_sold_once(on):
    cards = ["helmet", "sold-out", "healing-potion", "healing-potion", "pike", "dagger"]
    board = camp(*cards * len(on), on=on, store=Store("town"))
    board.do("buy:helmet:elf")
    assert (wares(board) == {"healing-potion", "dagger"}) == bool(on)
    assert ("helmet" in wares(board)) == (not on)


@pytest.mark.rule("heroquest.stores")
@pytest.mark.parametrize(
    ("store", "draws", "stock"),
    [
        (
            Store("city", cards=2),
            ["scroll-of-sleep", "battle-axe"],
            {"scroll-of-sleep", "battle-axe"},
        ),
        (Store("trade-merchant", cards=1), ["chain-mail"], {"chain-mail"}),
        (Store("merchant", cards=1, test=True), [BLACK, "shield"], {"shield"}),
        (Store("merchant", cards=1, test=True), [SKULL], set()),
        (Store("none"), [], set()),
    ],
)
def test_cities_and_merchants(store, draws, stock):
    assert wares(camp(*draws, on=["stores"], store=store)) == stock


@pytest.mark.rule("heroquest.stores")
@on_and_off("stores")
def test_each_shot_takes_an_arrow_and_they_are_sold_in_tens(on):
    archer = {"items": ("crossbow",), "arrows": 1}
    board = Board(on=on, barbarian=archer, monsters=[("orc", (9, 3))])
    board.do("attack:orc-1:crossbow", WHITE, WHITE, WHITE)
    board.pass_until("barbarian")
    assert bool(board.offered("attack")) == (not on)
    if on:
        board = camp("ammunition", on=on, hero=archer, store=Store("town", cards=1))
        board.do("buy:ammunition:barbarian")
        assert (board["barbarian"].arrows, board.state.gold) == (11, 980)


@pytest.mark.rule("heroquest.stores")
def test_a_scroll_is_a_spell_for_one_use_by_anyone():
    board = Board(barbarian={"items": ("scroll-of-healing",), "body": 2})
    board.do(next(option for option in board.options if "heal" in option))
    assert (board["barbarian"].body, board["barbarian"].items) == (6, ())


def test_bots_play_a_whole_campaign_with_a_save_and_load_at_every_camp(tmp_path):
    game, bot = (
        underhall.new_game("heroquest", scenario="campaign", seed=1),
        underhall.bot("heuristic", 1),
    )
    while game.decision:
        advance(game, bot, until=lambda game: state_of(game).camp)
        game.save(tmp_path / "camp.json")
        before, game = fingerprint(game), underhall.load(tmp_path / "camp.json")
        assert fingerprint(game) == before
        advance(game, bot, until=lambda game: not state_of(game).camp)
    state = state_of(game)
    assert len({attempt.chapter for attempt in state.attempts}) >= 6
    assert state.deeds


def test_the_pinned_campaign_opens_at_its_shop_and_plays_on():
    game = underhall.load(FIXTURES / "save-1-heroquest.json")
    assert (game.notice, state_of(game).gold) == (None, 270)
    assert game.view().campaign.stall.cards
    assert game.log()
    advance(game, underhall.bot("heuristic", 1), until=lambda game: state_of(game).round > 3)
    assert state_of(game).chapter == 1


@pytest.mark.rule("heroquest.equipped-items")
def test_a_new_hero_comes_to_camp_with_a_weapon_in_hand():
    assert camp(on=["equipped-items"], elf={"body": 0})["elf"].held == ("short-sword",)


def test_only_the_bundled_campaign_has_its_regions_for_headings():
    def parts(scenario):
        chapters = underhall.new_game("heroquest", scenario, seed=1).view().campaign.chapters
        return {chapter.part for chapter in chapters}

    assert parts("campaign") == {"The marches", "The drowned city"}
    assert parts(FIXTURES / "campaign-1-heroquest.toml") == {"Quests"}
