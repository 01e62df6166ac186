"""Going on with a save, and saying how to."""

import shlex
import subprocess
import sys
from collections.abc import Collection

from underhall import bots
from underhall.engine.errors import UnderhallError, tidy_id
from underhall.engine.game import Game
from underhall.engine.rules import DM, PERSON
from underhall.engine.words import _
from underhall.terminal.screen import Screen

_ANSWERS = {"y": PERSON, "yes": PERSON, "n": "heuristic", "no": "heuristic"}


def missing_players(game: Game, named: Collection[str], screen: Screen) -> dict[str, str]:
    """Asks who plays, if the save does not say and a bot could take a person's seat."""
    usual, given = bots.usual_players(game), set(map(tidy_id, named))
    unknown = [seat for seat in game.seats if seat not in given]
    if game.players or game.decision is None or all(usual[seat] == PERSON for seat in unknown):
        return {}
    if at_keyboard():
        screen.show(_("This save does not say who plays each seat."))
        return {seat: _ask(game.seat_name(seat), screen) for seat in unknown}
    # Piped lines are moves, so nobody can be asked.
    seat = game.decision.seat
    if seat in unknown and seat != DM and usual[seat] != PERSON:
        one, other = f"--bot {seat}={PERSON}", f"--bot {seat}=heuristic"
        raise UnderhallError(
            _(
                "this save does not say who plays {seat}, who is to move; add {one} or {other}",
                seat=seat,
                one=one,
                other=other,
            )
        )
    return {}


def at_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def shell_command(*words: str) -> str:
    """Quoted for this system's shell: cmd.exe has no single quotes."""
    if sys.platform == "win32":
        return subprocess.list2cmdline(words)
    return shlex.join(words)


def _ask(name: str, screen: Screen) -> str:
    while True:
        screen.show(
            _(
                "{name}: does a person play this seat? Type {yes} or {no}.",
                name=name,
                yes="yes",
                no="no",
            )
        )
        try:
            answer = screen.read().lower()
        except (EOFError, KeyboardInterrupt):
            raise UnderhallError(_("nothing was played, and the save is as it was")) from None
        if answer in _ANSWERS:
            return _ANSWERS[answer]
