import io

import pytest
from rich.console import Console

from tests.games.shadow.position import WIN, Board
from tests.terminal.positions import offering, until, words
from underhall.terminal.saving import SaveFile
from underhall.terminal.screen import Screen
from underhall.terminal.seating import Seating
from underhall.terminal.session import Session

WIPE = "\x1b[3J"


def masters_turn():
    until(lambda d: d.seat == "dm" and "end-turn" in d.options, "heroquest").save("game.json")


def test_heroes_never_see_what_a_bot_master_knows(play):
    masters_turn()
    _, out, _ = play("heroquest", "--resume", "game.json", typed=["map", "look spear", "log all"])
    assert "hidden trap" not in out.lower()
    assert "look away" not in out


def test_the_masters_secrets_lie_between_a_cover_and_a_wipe(play, monkeypatch):
    masters_turn()
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    typed = ["", "end-turn", "map", "log all"]
    _, out, _ = play("heroquest", "--resume", "game.json", "--dm", "person", typed=typed)
    before, _, rest = out.partition("Then press Enter.")
    covered, _, after = rest.partition(WIPE)
    assert ["Hidden trap" in part for part in (before, covered, after)] == [False, True, False]
    assert "End turn" in after


def test_quitting_at_the_cover_shows_nothing(play):
    masters_turn()
    status, out, _ = play("heroquest", "--resume", "game.json", "--dm", "person", typed=["quit"])
    assert (status, "Hidden trap" in out) == (0, False)


@pytest.mark.parametrize(
    ("name", "scenario"), [("dnd", None), ("heroquest", None), ("crypt", "co-op")]
)
def test_heroes_on_one_side_need_no_cover(play, name, scenario):
    until(offering("fight" if scenario else "attack"), name, scenario).save("game.json")
    assert "look away" not in play(name, "--resume", "game.json", typed=["1", "1"])[1]


def test_a_rivals_peek_is_not_shown_to_the_other(monkeypatch, capsys):
    board = Board(items=("vision",), down={"TW": "wolves"})
    board.do("cast:vision:TW", *WIN, "wolves")
    monkeypatch.setattr("sys.stdin", io.StringIO("\nmap\nend-turn\nmap\nlog all\n"))
    # Without the command, which would refuse to load a position that was set by hand.
    game, screen = board.game, Screen(Console())
    Session(Seating(game, {"orc": "person"}), SaveFile(game, None, None), screen, screen).run()
    out = capsys.readouterr().out
    before, _, rest = words(out).partition("Then press Enter.")
    covered, _, after = rest.partition("Everyone may look again")
    assert ["Wolves" in part for part in (before, covered, after)] == [False, True, False]
    assert "Orc:" in after
