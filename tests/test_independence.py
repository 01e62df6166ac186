"""Only a game's own package may know of it."""

import re
from pathlib import Path

import underhall

ROOT = Path(__file__).parents[1]


def test_no_shared_code_names_a_game():
    python = [f for f in (ROOT / "src").rglob("*.py") if "games" not in f.relative_to(ROOT).parts]
    # HeroScribe is an editor for one game, so its files can be read as no other.
    python = [file for file in python if file.parent != ROOT / "src/underhall/workshop/heroscribe"]
    sources = [*python, *(ROOT / "web/src").rglob("*.ts*"), *(ROOT / "web/src").rglob("*.css")]
    not_css = "(?<!box-)(?<!drop-)(?<!text-)"
    named = re.compile(rf"{not_css}\b({'|'.join(underhall.games())})\b", re.IGNORECASE)
    assert len(sources) > 50
    assert [file for file in sources if named.search(file.read_text(encoding="utf-8"))] == []
