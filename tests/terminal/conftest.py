import builtins
import io
import sys

import pytest

from underhall.cli import main


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """The folder of games that were given no file."""
    folder = tmp_path / "data"
    monkeypatch.setattr("underhall.engine.folders.user_data_path", lambda *_, **__: folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    for forcing in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(forcing, raising=False)
    return folder / "saves"


@pytest.fixture
def play(monkeypatch, capsys):
    """Runs the command. What is `typed` is a list of lines, or a function that gives the next."""

    def run(*arguments, typed=()):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["underhall", "play", *map(str, arguments)])
            lines = [] if callable(typed) else typed
            patch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
            if callable(typed):
                patch.setattr(builtins, "input", lambda _: typed())
            with pytest.raises(SystemExit) as stop:
                main()
        return stop.value.code, *capsys.readouterr()

    return run
