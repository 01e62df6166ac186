"""No command lets a user's text reach a terminal, a page or a spreadsheet as anything but text."""

import io
import json
import os
import sys
import tomllib
from pathlib import Path

import pytest
from typer.main import get_command

from tests.support import FIXTURES
from underhall.cli import app, common
from underhall.engine import toml_text
from underhall.engine.text import printable

OBEYED = "\x1b\x07\x08\x7f\x85\x9b\x9d\u202e\u2066\u2028"
NASTY = f"N{OBEYED}[2J[b]<b>"
QUOTED = json.dumps("N\u202e\u2066[b]<b>")  # a box refuses the controls outright
BOX = f"""format = 1
game = "heroquest"
[heroes.barbarian]
name = {QUOTED}
[traps.pit]
name = {QUOTED}
"""
CRYPT_BOX = f"""format = 1
game = "crypt"
[monsters.goblin-guard]
name = {QUOTED}
"""
# Each is run as it stands and, where it can be, with --json. `@` stands for the nasty name.
COMMANDS = {
    "games --box @.box": 0,
    "games --box @.missing": 1,
    "games @": 2,
    "check @.toml": 0,
    "check @.missing": 1,
    "simulate dnd --games 1 --scenario escape-title.toml": 0,
    "simulate dnd --games 2 --scenario @.toml --csv @.csv --report @.html --force": 0,
    "simulate dnd --option @": 2,
    "simulate dnd --@": 2,
    "compare dnd --games 1 --vary scenario=@.toml,escape-title.toml --csv @.csv --force": 0,
    "compare crypt --games 1 --vary box=@.crypt --vary seed=1 --report @.html --force": 0,
    "tune @.toml --games 1 --target 0 -o @.out --force": 0,
    "generate dnd --size small -o @.out --force": 0,
    "generate dnd -o @.toml": 1,
    "print escape-title.toml": 0,
    "print @.toml -o @.html": 0,
    "export @.quest -o @.out --force": 0,
    "import @.xml -o @.out --force": 0,
    "review @.quest": 0,
    "odds crypt --monster goblin-guard --box @.crypt": 0,
    "roll trap --times 40 --seed 1 --box @.box": 0,
    "play dnd --scenario @.toml --save @.json": 0,
    "serve --no-browser --data-dir @.toml": 1,
    "--@": 2,
}


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    quest = (FIXTURES / "escape-title.toml").read_text()
    Path("escape-title.toml").write_text(quest)
    table = tomllib.loads(quest) | {"title": NASTY, "story": NASTY}
    table["rooms"][1] |= {"name": NASTY, "note": NASTY}
    table["monsters"][0] |= {"name": NASTY}
    keep = tomllib.loads((FIXTURES / "quest-1-keep.toml").read_text()) | {"title": NASTY}
    xml = (FIXTURES / "heroscribe-1.xml").read_text("utf-8").partition("<?underhall")[0]
    xml = xml.replace("Keep", "&#x9b;&#x202e;").replace('id="Gargoyle"', 'id="&#x9b;&#x202e;"')
    for suffix, text in {
        "toml": toml_text.dumps(table),
        "quest": toml_text.dumps(keep),
        "box": BOX,
        "crypt": CRYPT_BOX,
        "xml": xml,
    }.items():
        Path(f"{NASTY}.{suffix}").write_text(text, encoding="utf-8")


def test_every_command_is_tried_here():
    assert {command.split()[0] for command in COMMANDS} >= get_command(app).commands.keys()


@pytest.mark.usefixtures("files")
@pytest.mark.parametrize("command", COMMANDS)
def test_nothing_that_is_shown_would_be_obeyed(run, command):
    words = [word.replace("@", NASTY) for word in command.split()]
    status, *shown = run(*words)
    assert status == COMMANDS[command], shown
    if not status and words[0] not in ("print", "play"):
        _, out, err = run(*words, "--json")
        assert json.loads(out)
        shown += [out, err]
    pages = [file.read_text("utf-8") for file in Path().glob("*.html")]
    tables = [file.read_text("utf-8") for file in Path().glob("*.csv")]
    assert not set(OBEYED) & set("".join([*shown, *pages, *tables]))
    assert not any("[b]<b>" in page for page in pages)


def test_json_and_toml_spell_out_what_a_terminal_would_obey_and_lose_nothing(capsys):
    value = {NASTY: [NASTY, "é\U000e0041\\"], "story": f"{NASTY}\n{NASTY}\n"}
    common.print_json(value)
    as_json, as_toml = capsys.readouterr().out, toml_text.dumps(value)
    assert json.loads(as_json) == tomllib.loads(as_toml) == value
    assert not set(OBEYED) & set(as_json + as_toml)


def test_every_script_stays_whole():
    text = "Café\u00a0地下 می\u200cشد 🧙\u200d♀\ufe0f\nשלם"
    assert printable(text) == text


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_file_name_that_is_not_utf_8_is_no_trouble(run, tmp_path, flags):
    file = tmp_path / os.fsdecode(b"caf\xe9.toml")
    assert run("generate", "dnd", "--size", "small", "-o", file, *flags)[0] == 0
    assert run("check", file, *flags)[0] == 0


def test_a_terminal_that_lacks_a_letter_gets_the_nearest(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    common.echo("Café 地")
    assert sys.stdout.buffer.getvalue() == b"Cafe ?\n"
