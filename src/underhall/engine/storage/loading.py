"""Bringing a save back to life, or saying why it cannot be."""

import contextlib
from collections.abc import Iterator, Mapping

import msgspec

from underhall.engine import content, nesting
from underhall.engine.errors import BadFile, UnderhallError, look_up
from underhall.engine.game import Game
from underhall.engine.position import Position
from underhall.engine.rules import GameInfo
from underhall.engine.storage import saves, unpacking
from underhall.engine.storage.saves import Header, Save
from underhall.engine.words import _


def parse(text: str, name: str) -> Save:
    """`name` says where it came from, for the message if it is bad."""
    with _opening(name):
        _check_version(msgspec.json.decode(nesting.checked(text), type=Header))
        save = msgspec.json.decode(text, type=Save)
        unpacking.check_history(save)
        return save


def restore(games: Mapping[str, GameInfo], save: Save, name: str) -> Game:
    with _opening(name):
        _check_version(save)
        info = look_up("game", save.game, games)
        if save.schema > info.rules.schema:
            raise UnderhallError(_("a newer Underhall saved it, under other rules"))
        if min(save.version, save.schema) < 1:
            raise UnderhallError(_("there has never been such a version"))
        position = unpacking.unpack(info, save)
        fault = _fault(info, position)
        if fault and save.checksum not in (None, saves.checksum(save.setup, save.present)):
            raise UnderhallError(fault)
        game = _resumed(info, position)
        if fault:
            game.notice = _(
                "This game was saved in a position that the rules no longer allow: {fault}."
                " The referee can mend it.",
                fault=fault,
            )
        if save.players and save.players.keys() != set(game.seats):
            raise UnderhallError(_("its players are not those of its seats"))
        game.players = save.players
        game.view()  # so that damage shows now, and not in the middle of play
        return game


def _check_version(header: Header) -> None:
    if header.format != saves.FORMAT:
        raise UnderhallError(_("it is not an Underhall save"))
    if header.version > saves.VERSION:
        raise UnderhallError(
            _(
                "a newer Underhall saved it (format {theirs}; this one reads {ours})",
                theirs=header.version,
                ours=saves.VERSION,
            )
        )


def _fault(info: GameInfo, position: Position) -> str:
    """One that we wrote ourselves comes from a rule that has been mended since, and is no reason
    to lose the game."""
    state = info.rules.restore(position.checkpoint)
    return next(iter(info.rules.faults(info.rules.world(position.setup, state), state)), "")


def _resumed(info: GameInfo, position: Position) -> Game:
    """An unfinished action is run again from its dice and answers. If today's rules tell other
    events of it than were stored, theirs stand, or the log would double one and lose another."""
    game = Game(info, position._replace(events=()))
    if not position.events or game.notice:
        return game
    afresh = game.position
    told, stored = ([(type(e), e.rule) for e in each.events] for each in (afresh, position))
    if afresh.past is position.past and told == stored:
        return Game(info, position)  # with the bots' reasons
    return game


@contextlib.contextmanager
def _opening(name: str) -> Iterator[None]:
    try:
        yield
    except UnderhallError as error:
        raise BadFile(_("{file}: cannot open this save: {why}", file=name, why=error)) from error
    except Exception as error:  # well-typed nonsense can trip any rule
        message = _("{file}: this save is damaged: {why}", file=name, why=_damage(error))
        raise BadFile(message) from error


def _damage(error: Exception) -> str:
    if isinstance(error, msgspec.DecodeError):
        return content.explain(error)
    if isinstance(error, RecursionError):
        return _("it is nested too deeply")
    return _("its parts do not fit together")
