"""Every command writes its files in one way."""

import os
import shutil
import signal
import stat
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.main import get_command

import underhall
from tests.support import FIXTURES
from underhall.cli import app
from underhall.engine import writing
from underhall.engine.errors import UnderhallError
from underhall.lab import records

SIMULATE = "simulate heroquest --games 1 --scenario quest.toml"
COMPARE = "compare heroquest --games 1 --scenario quest.toml"
# Each takes the file to write as its last word.
WRITERS = [
    f"{SIMULATE} --csv",
    f"{SIMULATE} --report",
    f"{COMPARE} --vary seed=1 --csv",
    f"{COMPARE} --vary seed=1 --report",
    "tune quest.toml --games 1 -o",
    "generate heroquest --size small --seed 1 -o",
    "print quest.toml -o",
    "export quest.toml -o",
    "import map.xml -o",
]
CAMPAIGN = 'format = 1\ngame = "heroquest"\ntitle = "Jobs"\nquests = ["quest.toml"]\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(FIXTURES / "quest-1-cellar.toml", "quest.toml")
    shutil.copy("quest.toml", "twin.toml")
    shutil.copy(FIXTURES / "box-1-heroquest.toml", "box.toml")
    shutil.copy(FIXTURES / "box-1-dnd.toml", "dnd-box.toml")
    shutil.copy(FIXTURES / "heroscribe-1.xml", "map.xml")
    Path("campaign.toml").write_text(CAMPAIGN)
    Path("old").write_text("precious")


def contents():
    return {file.name: file.read_bytes() for file in Path().iterdir() if file.is_file()}


def during_the_game(monkeypatch, number, happen):
    play = records.play

    def played(plan, now):
        if now == number:
            happen()
        return play(plan, now)

    monkeypatch.setattr(records, "play", played)


def test_every_command_with_an_output_is_tried_here():
    with_output = {
        name
        for name, command in get_command(app).commands.items()
        if {"output", "csv", "report"} & {each.name for each in command.params}
    }
    assert with_output == {command.split()[0] for command in WRITERS}


@pytest.mark.parametrize("command", WRITERS)
def test_a_file_is_replaced_only_by_force_and_keeps_its_mode_and_its_links(run, command):
    Path("link").symlink_to("old")
    Path("old").chmod(0o660)
    before = contents()
    status, out, err = run(*command.split(), "link")
    assert (status, out, contents()) == (1, "", before)
    assert err == "underhall: link already exists; add --force to replace it, or name a new file\n"
    assert run(*command.split(), "link", "--force")[0] == 0
    assert Path("link").is_symlink()
    assert Path("old").read_bytes() != b"precious"
    assert stat.S_IMODE(Path("old").stat().st_mode) == 0o660
    assert contents().keys() == before.keys()


@pytest.mark.parametrize(
    "command",
    [
        f"{SIMULATE} --csv quest.toml",
        f"{SIMULATE} --report link",
        f"{SIMULATE} --report hard-link",
        f"{SIMULATE} --box box.toml --csv box.toml",
        "simulate heroquest --games 1 --scenario campaign.toml --csv quest.toml",
        f"{COMPARE} --vary scenario=twin.toml --csv twin.toml",
        f"{COMPARE} --vary box=box.toml --report box.toml",
        "tune quest.toml -o quest.toml",
        "tune quest.toml --box box.toml -o box.toml",
        "print campaign.toml -o campaign.toml",
        "print campaign.toml -o quest.toml",
        "print quest.toml --box box.toml -o box.toml",
        "export quest.toml -o ./quest.toml",
        "export quest.toml --box box.toml -o box.toml",
        "import map.xml -o map.xml",
        "import map.xml --box dnd-box.toml -o dnd-box.toml",
    ],
)
def test_not_even_force_replaces_an_input(run, command):
    Path("link").symlink_to("quest.toml")
    Path("hard-link").hardlink_to("quest.toml")
    before = contents()
    status, _, err = run(*command.split(), "--force")
    assert (status, contents()) == (1, before)
    assert "that is a file being read" in err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--csv old", "already exists"),
        ("--csv new --report ./new --force", "named for two results"),
        ("--csv new --report dangling", "named for two results"),
        ("--csv old --force --report nowhere/new", "its folder does not exist"),
        ("--csv . --force", "it is a folder"),
        ("--csv loop --force", "cannot save"),
        ("--csv old/new", "cannot save"),
        (f"--csv {'n' * 300}", "cannot save"),
    ],
)
def test_a_bad_place_is_refused_before_any_game(run, monkeypatch, flags, message):
    during_the_game(monkeypatch, 0, pytest.fail)
    Path("dangling").symlink_to("new")
    os.symlink("loop", "loop")
    before = sorted(os.listdir()), Path("old").read_text()
    status, _, err = run(*SIMULATE.split(), *flags.split())
    assert (status, message in err) == (1, True)
    assert (sorted(os.listdir()), Path("old").read_text()) == before


def break_down():
    raise UnderhallError("the cluster is gone")


def press_ctrl_c():
    signal.raise_signal(signal.SIGINT)


@pytest.mark.parametrize(("number", "happen"), [(1, break_down), (0, press_ctrl_c)])
def test_a_run_that_gives_no_result_leaves_every_file_alone(run, monkeypatch, number, happen):
    during_the_game(monkeypatch, number, happen)
    before = contents()
    flags = "--games", 3, "--csv", "old", "--report", "new", "--force"
    assert (run(*SIMULATE.split(), *flags)[0], contents()) == (1, before)


def test_nothing_is_touched_until_the_end_and_ctrl_c_writes_the_rows_so_far(run, monkeypatch):
    before = contents()

    def look_and_stop():
        assert contents() == before  # so a run that is killed leaves no trace
        press_ctrl_c()

    during_the_game(monkeypatch, 2, look_and_stop)
    assert run(*SIMULATE.split(), "--games", 5, "--csv", "old", "--force")[0] == 0
    assert [line.split(",")[0] for line in Path("old").read_text().splitlines()[1:]] == ["1", "2"]


def test_a_file_that_appears_meanwhile_stays_and_the_results_go_beside_it(run, monkeypatch):
    during_the_game(monkeypatch, 0, lambda: Path("games.csv").write_text("theirs"))
    status, _, err = run(*SIMULATE.split(), "--csv", "games.csv", "--report", "report.html")
    [ours] = Path().glob("games-*.csv")
    assert (status, Path("games.csv").read_text()) == (1, "theirs")
    assert ours.name in err
    assert len(ours.read_text().splitlines()) == 2
    assert "These are bots" in Path("report.html").read_text()


def test_a_dangling_link_is_followed(run):
    Path("link").symlink_to("new.toml")
    assert run("generate", "heroquest", "-o", "link")[0] == 0
    assert Path("link").is_symlink()
    assert tomllib.loads(Path("new.toml").read_text())["game"] == "heroquest"


def test_a_pipe_takes_both_results_without_force_and_stays_a_pipe(run):
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        command = f"{COMPARE} --vary seed=1 --csv pipe --report pipe"
        assert run(*command.split())[0] == 0
        received = reader.read().decode("utf-8-sig")
    assert (received.startswith("game,"), "These are bots" in received) == (True, True)
    assert Path("pipe").is_fifo()


def test_a_terminal_is_written_to_as_text():
    screen, device = os.openpty()
    writing.write(os.ttyname(device), "a\x1b\x9b\u202eé".encode())
    assert os.read(screen, 100).decode() == "aé"
    os.close(device)
    os.close(screen)


def test_standard_output_is_added_to_where_the_shell_sends_it_to_a_file():
    command = [sys.executable, "-m", "underhall", *SIMULATE.split(), "--csv", "/dev/fd/1"]
    with open("old", "a") as log:
        subprocess.run(command, stdout=log, check=True)
    logged = Path("old").read_text()
    assert logged.startswith("precious\ufeffgame,")
    assert "The heroes won" in logged


def test_a_save_replaces_its_file_through_a_link_and_keeps_it_private():
    Path("link").symlink_to("old")
    Path("old").chmod(0o600)
    underhall.new_game("crypt").save("link")
    assert underhall.load("old").info.id == "crypt"
    assert stat.S_IMODE(Path("old").stat().st_mode) == 0o600


def test_ctrl_c_in_the_middle_of_writing_leaves_no_trace():
    def chunks():
        yield b"half"
        raise KeyboardInterrupt

    before = contents()
    with pytest.raises(KeyboardInterrupt):
        writing.write("old", chunks())
    assert contents() == before
