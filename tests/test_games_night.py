"""What every game must do at a real table: real dice, a referee, replays and luck."""

from collections import defaultdict
from functools import cache
from math import sqrt

import msgspec
import pytest

import underhall
from tests.refereeing import (
    all_events,
    asks_for_a_die,
    between_actions,
    finish,
    meddle,
    reloaded,
)
from tests.support import FIXTURES, advance, fingerprint, player, state_of, words
from underhall.engine import history, referee, replay
from underhall.engine.dice import BACK, ROLL, Entered
from underhall.engine.play import Entry
from underhall.engine.rules import CAMPAIGN

GAMES = underhall.games()
every_game = pytest.mark.parametrize("game_id", GAMES)
every_dice_game = pytest.mark.parametrize("game_id", [n for n in GAMES if GAMES[n].rules.die])
every_campaign = pytest.mark.parametrize(
    "game_id", [name for name in GAMES if CAMPAIGN in GAMES[name].scenarios]
)


@cache
def played_out(game_id, seed):
    return advance(underhall.new_game(game_id, seed=seed), player("heuristic", seed))


def with_real_dice(game_id, seed=1):
    game = underhall.new_game(game_id, seed=seed)
    game.use_real_dice(game.seats)
    return game


def at_several_dice(game_id):
    game = with_real_dice(game_id)
    return advance(
        game, player("heuristic", 1), lambda g: asks_for_a_die(g) and g.decision.question.dice[1:]
    )


def journals(game):
    steps = reversed(list(history.backwards(game.position.past)))
    return [*(entry for step in steps for entry in step.journal), *game.position.journal]


class Dealt:
    """Stands in for chance, and gives whatever a twin drew."""

    key = count = 0

    def __init__(self, entries):
        self.entries = entries

    def pick(self, _):
        entry = self.entries.pop(0)
        assert entry.kind == "draw" or entry.audience, f"chance rolled an open die: {entry}"
        return entry.value


@every_dice_game
def test_entering_the_faces_that_a_twin_rolled_gives_the_same_game(game_id):
    twin, game, bot = (
        underhall.new_game(game_id, seed=1),
        with_real_dice(game_id),
        player("curious", 1),
    )
    done, entered = len(journals(game)), []
    for _ in range(250):
        option = bot.choose(twin)
        twin.choose(option)
        fresh = journals(twin)[done:]
        done += len(fresh)
        game._chance = dealt = Dealt([entry for entry in fresh if entry.kind in ("roll", "draw")])
        game.choose(option)
        while asks_for_a_die(game):
            entry = dealt.entries.pop(0)
            assert (game.decision.seat, game.decision.question.rule) == (entry.seat, entry.rule)
            entered.append(entry.value)
            game.choose(f"face:{entry.value}")
        assert (dealt.entries, state_of(game), game.decision) == ([], state_of(twin), twin.decision)
        if twin.decision is None:
            break
    logged = [event for event in all_events(game) if isinstance(event, Entered)]
    assert [face for event in logged for face in event.faces] == entered != []
    assert all("throws real dice" in line for line in words(game.tell(logged)))


@every_dice_game
def test_a_die_question_can_be_shown_saved_copied_and_imagined(game_id, tmp_path):
    game, bot, asked = with_real_dice(game_id), player("curious", 1), 0
    while game.decision and asked < 40:
        if not asks_for_a_die(game):
            game.choose(bot.choose(game))
            continue
        asked, decision = asked + 1, game.decision
        view = game.view(decision.seat)
        labels = [choice.label for choice in view.prompt.choices]
        assert [choice.option for choice in view.prompt.choices] == list(decision.options)
        assert len(set(labels)) == len(labels)
        assert set(decision.question.about) <= {piece.id for piece in view.pieces}
        assert game.view().prompt.choices == []
        assert game.imagine(decision.seat, asked).view(decision.seat) == view
        twins = [game.copy(), *([reloaded(game, tmp_path / "game.json")] * (asked % 5 == 0))]
        for each in (game, *twins):
            each.choose(decision.options[asked % len(decision.question.faces)])
        assert all(fingerprint(each) == fingerprint(game) for each in twins)
    assert asked == 40


@every_dice_game
def test_a_face_that_was_entered_wrongly_can_be_taken_back(game_id):
    game = at_several_dice(game_id)
    before = fingerprint(game)
    assert BACK not in game.decision.options
    game.choose(game.decision.options[0])
    assert len(game.view().prompt.dice) == 1
    game.choose(BACK)
    assert fingerprint(game) == before


@every_dice_game
def test_a_die_that_is_left_to_the_table_is_not_logged_as_entered(game_id):
    game = at_several_dice(game_id)
    dice, count = game.decision.question.dice, game.position.chance.count
    game.choose(ROLL)
    assert (game.position.chance.count, BACK in game.decision.options) == (count + 1, False)
    events = [event for _ in dice[1:] for event in game.choose(game.decision.options[0])]
    assert next(event for event in events if isinstance(event, Entered)).dice == dice[1:]


@every_dice_game
def test_putting_real_dice_away_at_a_question_rolls_the_rest(game_id):
    game = at_several_dice(game_id)
    first = game.decision.question.faces[0]
    game.choose(f"face:{first}")
    events = game.use_real_dice([])
    assert [event.faces for event in events if isinstance(event, Entered)] == [(first,)]
    assert not asks_for_a_die(game)


@every_campaign
def test_no_die_is_asked_for_once_the_chapter_has_changed(game_id):
    game = underhall.new_game(game_id, CAMPAIGN, seed=1)
    game.use_real_dice(game.seats)
    chapter, bot = game.info.rules.chapter, player("heuristic", 1)
    while game.decision:
        advance(game, bot, lambda game: between_actions(game) and game.toolbox().endings)
        before = chapter(state_of(game))
        game.edit(referee.End(game.toolbox().endings[0].id))
        while game.decision and not between_actions(game):
            assert chapter(state_of(game)) == before
            assert game.imagine(None, 1).view() == game.view()
            game.choose(game.decision.options[0])
        assert game.outcome or game.view().campaign.interlude
    assert set(game.outcome.winners) == set(game.seats[:-1])


@every_game
def test_play_goes_on_after_any_edits(game_id, tmp_path):
    scenarios, tools = list(GAMES[game_id].scenarios), set()
    for seed in range(4):
        game = underhall.new_game(game_id, scenarios[-seed % len(scenarios)], seed=seed)
        game.use_real_dice(game.seats[: seed % 2])
        made, _ = meddle(game, seed, tmp_path / "game.json", decisions=120)
        tools |= {type(edit) for edit in made}
        assert finish(game, seed)
    assert tools >= {referee.Move, referee.Remove, referee.Health, referee.Give, referee.Take}


@every_game
def test_an_edit_that_the_toolbox_does_not_offer_changes_nothing(game_id):
    game = advance(underhall.new_game(game_id, seed=1), player("heuristic", 1), most=30)
    tools = advance(game, player("heuristic", 1), between_actions).toolbox()
    before, gauge = fingerprint(game), tools.health[0]
    for wrong in (
        referee.Move("nobody", tools.places[0]),
        referee.Move(tools.movable[0].id, (-99, 999)),
        referee.Add("nothing", tools.places[0]),
        referee.Remove(game.seats[0]),
        referee.Health(gauge.id, gauge.most + 1),
        referee.Health(gauge.id, gauge.value),
        referee.Gold("nobody", 1),
        referee.Give(tools.packs[0].id, "nothing"),
        referee.Take(tools.packs[0].id, "nothing"),
        referee.Open("nowhere"),
        referee.End("never"),
    ):
        with pytest.raises(underhall.IllegalMove):
            game.edit(wrong)
    assert fingerprint(game) == before


@every_game
def test_each_ending_ends_the_game(game_id):
    game = advance(underhall.new_game(game_id, seed=1), player("heuristic", 1), between_actions)
    winners = []
    for ending in game.toolbox().endings:
        ended = game.copy()
        ended.edit(referee.End(ending.id))
        assert "campaign" not in ended.view().ending.title
        winners.append(ended.outcome.winners)
    assert len(set(winners)) == len(winners) > 1


@every_game
def test_a_seat_that_knows_no_more_is_shown_what_a_spectator_is(game_id):
    game, bot = with_real_dice(game_id), player("curious", 1)
    plain = [seat for seat in game.seats if not game.info.rules.knows_more(seat)]
    for number in range(120):
        if game.decision is None:
            break
        idle = [seat for seat in plain if seat != game.decision.seat]
        assert not idle or game.view(idle[number % len(idle)]) == game.view()
        game.choose(bot.choose(game))
    assert all(game.log(seat) == game.log() for seat in plain)


def frames(game, seat, moves, monkeypatch):
    """Any rule that ran would need a `Play`."""
    with monkeypatch.context() as patch:
        patch.delattr("underhall.engine.game.Play")
        return [replay.frame(game, seat, move) for move in moves]


@every_game
def test_a_whole_game_can_be_replayed_without_its_rules(game_id, monkeypatch):
    game = played_out(game_id, 1)
    monkeypatch.setattr(replay, "EARLIER_MOVES", 2)
    shown = frames(game, None, range(replay.frame(game, None, 0).moves + 1), monkeypatch)
    assert [line for frame in shown for line in frame.lines] == game.log()
    assert all(frame.view.pieces and frame.view.prompt is None for frame in shown)
    assert (shown[-1].view, shown[-1].earlier) == (game.view(), shown[-2].lines)
    assert [replay.frame(game, None, move).move for move in (-1, 10**9)] == [0, len(shown) - 1]


@every_game
def test_the_last_frame_is_the_present_even_in_the_middle_of_an_action(game_id):
    game, bot = with_real_dice(game_id), player("heuristic", 1)
    for _ in range(25):
        assert replay.frame(game, None, 10**9).view.pieces == game.view().pieces
        assert replay.frame(game, None, 0).view.title
        game.choose(bot.choose(game))


@every_campaign
def test_a_replay_turns_to_the_next_adventure(game_id, monkeypatch):
    game, bot = underhall.new_game(game_id, CAMPAIGN, seed=1), player("heuristic", 1)
    first = advance(advance(game, bot, most=20), bot, between_actions).view().title
    game.edit(referee.End("won"))
    advance(game, bot, most=40)
    moves = range(replay.frame(game, None, 0).moves + 1)
    titles = [frame.view.title for frame in frames(game, game.seats[-1], moves, monkeypatch)]
    assert list(dict.fromkeys(titles)) == [first, game.view().title]


@every_game
def test_luck_is_neither_good_nor_bad_on_average(game_id):
    pooled = defaultdict(list)
    for game in (played_out(game_id, seed) for seed in range(1, 9)):
        world = game.info.rules.world(game.position.setup)
        for event in all_events(game):
            for trial in game.info.rules.luck(world, event):
                pooled[trial.what].append(trial)
    assert len(pooled) > 1
    for what, trials in pooled.items():
        excess = sum(trial.got - trial.mean for trial in trials)
        assert abs(excess) < 3.5 * sqrt(sum(trial.variance for trial in trials)), what


@every_game
def test_every_seat_has_its_luck_reckoned(game_id):
    game = played_out(game_id, 1)
    rows = replay.luck_of(game)
    assert tuple(dict.fromkeys(row.seat for row in rows)) == game.seats
    assert all((row.got > row.expected + 1e-9) == (row.better_than > 0.5 + 1e-9) for row in rows)


def test_the_pinned_refereed_save_opens_at_a_die_and_plays_on():
    game = underhall.load(FIXTURES / "save-1-refereed.json")
    assert (game.notice, len(game.decision.question.shown)) == (None, 1)
    edits = {type(e.edit) for e in all_events(game) if isinstance(e, referee.Refereed)}
    assert edits == set(referee.Edit.__args__) - {referee.Gold, referee.End}
    assert any(line.startswith("Regdar throws real dice: ") for line in words(game.log()))
    assert advance(game, player("heuristic", 1)).outcome


def test_a_saved_edit_that_is_no_longer_allowed_is_dropped_with_a_notice():
    game = with_real_dice("heroquest")
    advance(
        game, player("heuristic", 1), lambda game: between_actions(game) and game.toolbox().doors
    )
    stale = Entry("edit", referee.REFEREE, "", msgspec.to_builtins(referee.Remove("nobody")))
    again = underhall.Game(game.info, game.position._replace(journal=[stale]))
    assert again.notice
    assert fingerprint(again) == fingerprint(game)
