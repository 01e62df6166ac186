"""The bundled quests, a user's own, the switches as a whole, and what is kept secret."""

from collections import Counter

import pytest

import underhall
from tests.games.heroquest.position import BLACK, HERE, NEXT, SKULL, WHITE, Board
from tests.support import FIXTURES, advance, fingerprint, player, state_of
from underhall.dungeon.quest import Chest, Door, Trap
from underhall.dungeon.script.vocabulary import Then
from underhall.games.heroquest import GAME, house, quests

CELLAR = FIXTURES / "quest-1-cellar.toml"
CLASSES = ["ranger", "cleric", "thief", "elf"]
# These change numbers, or what is on offer, and so leave no event of their own.
SILENT = {"movement-ranges", "charging", "restrictions", "monster-archers"}
RULES = {"extra-classes": "ranger", "random-traps": "poison-dart"}
# Whole games meet these only by luck, so each has a position, and the dice that it calls for.
TORCH = {"items": ("broadsword", "torch"), "held": ("broadsword", "torch")}
IN_THE_WAY = {"party": ("barbarian",), "barbarian": (10, 6), "monsters": [("orc", (10, 0))]}
STAGED = {
    "sweep": ({"monsters": [("orc", NEXT), ("orc", (4, 3))]}, (WHITE,) * 5),
    "reach": (
        {"turn": "dm", "barbarian": {"at": HERE, "body": 1, "items": ("crossbow",)}}
        | {"monsters": [("goblin", NEXT)]},
        (SKULL, WHITE, BLACK),
    ),
    "torches": ({"turn": "dm", "barbarian": TORCH}, (3, 3, BLACK)),
    "trap-work": (IN_THE_WAY | {"traps": [("projectile", (10, 5))]}, (WHITE, WHITE)),
    "random-traps": (IN_THE_WAY | {"traps": [("poison-dart", (10, 5))]}, (1,)),
}


@pytest.fixture(scope="module")
def rules_met():
    seen = Counter()
    for seed, scenario in enumerate([*quests.KIT.bundled] * 2):
        party = CLASSES if seed % 3 == 2 else None
        game = underhall.new_game("heroquest", scenario=scenario, party=party, seed=seed)
        bot = player("curious" if seed % 2 else "heuristic", seed)
        while game.decision:
            seen.update(event.rule.partition(".")[2] for event in game.choose(bot.choose(game)))
    return seen


@pytest.mark.parametrize("option", sorted(set(house.BY_OPTION) - SILENT - {"stores", *STAGED}))
def test_each_house_rule_comes_up_when_bots_play_the_quests(option, rules_met):
    assert rules_met[RULES.get(option, option)]


@pytest.mark.parametrize("option", STAGED)
def test_each_rarer_house_rule_comes_up_when_bots_play_a_position_made_for_it(option):
    position, dice = STAGED[option]
    board, bot = Board(on=house.BY_OPTION, **position), player("heuristic", 0)
    if any(each.startswith("pick") for each in board.options):
        board.do(bot.choose(board.game))
    happened = board.do(bot.choose(board.game), *dice)
    if option == "reach":
        happened += board.do(bot.choose(board.game))
    assert f"heroquest.{RULES.get(option, option)}" in {event.rule for event in happened}


def test_the_quests_hold_something_for_each_rule_that_needs_it_and_vary_their_goals():
    every = quests.KIT.bundled.values()
    assert {quest.goal.kind for quest in every} >= {"defeat", "find", "escape", "escort"}
    assert {quest.store.kind for quest in every if quest.store} >= {"town", "city", "merchant"}
    assert any(monster.archer for quest in every for monster in quest.monsters)
    assert any(trap.magical for quest in every for trap in quest.traps)
    assert any(trap.kind == "projectile" for quest in every for trap in quest.traps)
    assert any(not trap.pinned for quest in every for trap in quest.traps)
    assert sum(bool(quest.needs_reputation) for quest in every) == 2


@pytest.mark.parametrize("preset", ["eu", "na"])
@pytest.mark.parametrize("scenario", quests.KIT.bundled)
def test_as_printed_every_quest_plays_to_its_end_and_meets_no_house_rule(scenario, preset):
    game = underhall.new_game("heroquest", scenario=scenario, options={"preset": preset}, seed=1)
    page = GAME.rules_page.read_text(encoding="utf-8").partition("## House rules")[2]
    bot = player("curious", 1)
    while game.decision:
        assert not [e for e in game.choose(bot.choose(game)) if f"`{e.rule}`" in page]


@pytest.mark.parametrize(
    "secret",
    [
        {"traps": [Trap(at=NEXT)]},
        {"doors": [Door(((5, 6), (5, 7)), secret=True)]},
        {"far_door": {"locked": True}},
        {"far_door": {"jammed": True}},
        {"room": [Then(gold=100)]},
        {"monsters": [("gargoyle", (12, 3)), ("orc", (3, 7))]},
        {"quest": {"chests": (Chest((12, 3), gold=5),)}},
    ],
    ids=str,
)
def test_a_secret_changes_nothing_that_a_hero_sees_is_offered_or_is_advised(secret):
    def seen(board):
        game = board.game
        return game.view("barbarian"), game.decision, underhall.bot("heuristic", 0).advise(game)

    assert seen(Board(on=house.BY_OPTION, **secret)) == seen(Board(on=house.BY_OPTION))


def test_the_pinned_quest_is_played_on_the_standard_board():
    game = advance(underhall.new_game("heroquest", scenario=CELLAR, seed=1), player("heuristic", 1))
    assert game.outcome.winners == game.position.setup.party
    assert state_of(game).gold >= 40


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("stairs = [1, 1]", "", "stairs: the heroes need `stairs` to leave by"),
        ("stairs = [1, 1]", "stairs = [5, 1]", "stairs: they are not in the start room"),
        ('kind = "goblin"', 'kind = "zombie"', "monsters #2: a zombie cannot be an archer"),
        ('"tempest"', '"escape"', "monsters #1: Escape needs a `name`, and a square"),
        ('"tempest"', '"tempset"', "tempest"),
        ("arrow = [8, 0]", "arrow = [8, 1]", "its arrow is not in a straight line"),
        ('kind = "projectile"', 'kind = "needle"', "belongs on furniture"),
        ("format = 1", "format =\xa01", r"(at line 1, column 9): 'format =\xa01'"),
        ("format = 1", "format = 1\nlevel = 2", "level"),
    ],
)
def test_a_faulty_quest_is_refused_with_the_place_and_the_cause(old, new, message, tmp_path):
    text, path = CELLAR.read_text(encoding="utf-8"), tmp_path / "mine.toml"
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(underhall.BadFile, match=r"mine\.toml") as refused:
        underhall.new_game("heroquest", scenario=path)
    assert message in str(refused.value)


def test_a_quest_saved_on_windows_reads_like_a_clean_one(tmp_path):
    text = CELLAR.read_text(encoding="utf-8").replace('"goblin"', '" Goblin "')
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    clean, saved = (
        underhall.new_game("heroquest", scenario=path, seed=1)
        for path in (CELLAR, tmp_path / "mine.toml")
    )
    assert fingerprint(saved) == fingerprint(clean)
