"""The rows and the page."""

import base64
import csv
import io
import re
import zipfile
from itertools import islice

import pytest

import underhall
from underhall.engine.errors import BadFile
from underhall.lab import outputs, page, records
from underhall.lab.simulate import Plan

PLAN = Plan(game="crypt")
NAME = "=1+1<script>"


def run(folder, played, asked=4):
    list(outputs.kept(PLAN, played, asked, folder / "games.csv", folder / "report.html"))
    with (folder / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file)), (folder / "report.html").read_text(encoding="utf-8")


def saves_in(html):
    return [base64.b64decode(data) for data in re.findall(r'base64,([^"]+)', html)]


def test_two_jobs_write_the_same_files_as_one(tmp_path):
    rows, html = run(tmp_path, records.records(PLAN, 4))
    assert run(tmp_path, records.records(PLAN, 4, jobs=2)) == (rows, html)
    assert [row["game"] for row in rows] == ["1", "2", "3", "4"]
    assert "These are bots" in html
    assert not re.search("https?:|<script", html)


def test_a_run_that_is_cut_short_says_so_and_its_saves_open(tmp_path):
    [row], html = run(tmp_path, islice(records.records(PLAN, 50), 1), asked=50)
    assert "Stopped after 1 of 50 games" in html
    (tmp_path / "save.json").write_bytes(*saves_in(html))
    assert " ".join(underhall.load(tmp_path / "save.json").outcome.winners) == row["winners"]


def test_a_users_names_stay_text(tmp_path):
    record = records.play(PLAN, 0)
    record.counts.deaths_by.clear()
    record.counts.deaths_by[NAME] = 1
    [row], html = run(tmp_path, [record])
    assert row["killers"] == f"'{NAME}"
    assert "=1+1&lt;script&gt;" in html


def test_large_saves_are_zipped_and_then_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr(page, "PLAIN_BYTES", 0)
    [data] = saves_in(run(tmp_path, records.records(PLAN, 1))[1])
    assert zipfile.ZipFile(io.BytesIO(data)).namelist() == ["crypt-game-1.json"]
    monkeypatch.setattr(page, "SAVES_BYTES", 10)
    assert "too large" in run(tmp_path, records.records(PLAN, 1))[1]


@pytest.mark.parametrize("which", [0, 1])
def test_a_bad_path_is_refused_before_any_game(tmp_path, which):
    files = [tmp_path / "nowhere" / "file" if n == which else None for n in range(2)]
    with pytest.raises(BadFile, match="cannot save"):
        next(outputs.kept(PLAN, iter(pytest.fail, None), 1, *files))
