"""A referee who makes any edit at all, and what must hold whatever that is."""

import contextlib
import random

import underhall
from tests.support import advance, faults_of, fingerprint, ids, player, state_of
from underhall.engine import history, referee
from underhall.engine.dice import ROLL, Roll
from underhall.engine.scene import LandBoard, TileBoard


def any_edit(tools, pick):
    """One that the toolbox offers, though the game may yet refuse it. None if it found none."""

    def turned(kind, gauges):
        gauge = pick.choice(gauges)
        between = pick.randint(gauge.least, min(gauge.most, gauge.least + 50))
        return kind(gauge.id, pick.choice([gauge.least, gauge.most, between]))

    def packed(kind, part):
        pack = pick.choice(tools.packs)
        return kind(pack.id, pick.choice(getattr(pack, part)).id)

    makers = [
        lambda: referee.Move(pick.choice(tools.movable).id, pick.choice(tools.places)),
        lambda: referee.Add(pick.choice(tools.addable).id, pick.choice(tools.places)),
        lambda: referee.Remove(pick.choice(tools.removable).id),
        lambda: turned(referee.Health, tools.health),
        lambda: turned(referee.Gold, tools.gold),
        lambda: packed(referee.Give, "spare"),
        lambda: packed(referee.Take, "items"),
        lambda: referee.Open(pick.choice(tools.doors).id),
        lambda: referee.End(pick.choice(tools.endings).id),
    ]
    with contextlib.suppress(IndexError):
        return pick.choices(makers, [6, 3, 4, 6, 1, 5, 3, 2, 0.3])[0]()
    return None


def asks_for_a_die(game):
    return game.decision is not None and isinstance(game.decision.question, Roll)


def between_actions(game):
    return not game._under_way


def reloaded(game, path):
    game.save(path)
    twin = underhall.load(path)
    assert twin.notice is None
    assert (fingerprint(twin), twin.log(last=20)) == (fingerprint(game), game.log(last=20))
    return twin


def all_events(game):
    steps = reversed(list(history.backwards(game.position.past)))
    return [*(event for step in steps for event in step.events), *game.position.events]


def check_toolbox(game, seed):
    """It tells no secret, and names only what a spectator can click."""
    tools, view = game.toolbox(), game.view()
    assert game.imagine(None, seed).toolbox() == tools
    if isinstance(view.board, TileBoard):
        places, doors = [tile.at for tile in view.board.tiles], []
    elif isinstance(view.board, LandBoard):
        places, doors = [space.at for space in view.board.spaces], []
    else:
        places, doors = [at for area in view.board.areas for at in area.squares], view.board.doors
    assert set(tools.places) <= set(places)
    assert set(ids(tools.doors)) <= {door.id for door in doors if not door.open}
    standing = [gauge for gauge in tools.health if gauge.value]
    assert set(ids([*tools.movable, *tools.removable, *standing])) <= set(ids(view.pieces))


def meddle(game, seed, path, decisions, often=0.3):
    """Play with random edits in between. Gives those made, and how many stopped at a question."""
    pick, bot, made, stopped = random.Random(seed), player("curious", seed), [], 0
    for _ in range(decisions):
        if game.decision is None:
            break
        edit = between_actions(game) and pick.random() < often and any_edit(game.toolbox(), pick)
        if not edit:
            game.choose(ROLL if asks_for_a_die(game) else bot.choose(game))
            assert faults_of(game) == []
            continue
        before = fingerprint(game)
        try:
            events = game.edit(edit)
        except underhall.IllegalMove as refusal:
            # That is the engine's last resort: a game should give a reason of its own.
            assert "the referee cannot do that" not in str(refusal)  # noqa: PT017
            assert fingerprint(game) == before
            continue
        made.append(edit)
        assert game.tell(events)[0].text[0].text.startswith("The referee")
        assert faults_of(game) == []
        if game.decision is None:
            break
        seat = game.decision.seat
        assert {c.option for c in game.view(seat).prompt.choices} == set(game.decision.options)
        if under_way := any(entry.kind == "edit" for entry in game.position.journal):
            stopped += 1
        if under_way or pick.random() < 0.1:
            twin, other = reloaded(game, path), game.imagine(seat, seed)
            assert (twin.view(seat), other.view(seat)) == (game.view(seat), game.view(seat))
            assert faults_of(advance(other, player("heuristic", seed), most=5)) == []
        if between_actions(game) and pick.random() < 0.3:
            check_toolbox(game, seed)
    assert [e.edit for e in all_events(game) if isinstance(e, referee.Refereed)] == made
    return made, stopped


def finish(game, seed):
    """Play to the end of the game, or of the adventure that a campaign has got to."""
    game.use_real_dice([])
    chapter = game.info.rules.chapter
    start = chapter(state_of(game))

    def done(game):
        return game.decision is None or chapter(state_of(game)) != start

    return done(advance(game, player("heuristic", seed), done, most=30_000))
