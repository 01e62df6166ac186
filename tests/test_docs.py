"""The examples in the docs work, and the links between the pages lead somewhere."""

import re
from pathlib import Path

import pytest

import underhall

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(page, "python")), {})
    assert "objective" in capsys.readouterr().out


def test_the_example_quest_can_be_played(tmp_path):
    (tmp_path / "cellar.toml").write_text(blocks("docs/quests.md", "toml")[0], encoding="utf-8")
    assert underhall.new_game("dnd", tmp_path / "cellar.toml").view().title == "The Cellar"


def test_links_lead_to_files():
    links = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
