"""The built package works with no checkout and no Node."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx

from tests.serving import Server

ROOT = Path(__file__).parents[1]


def test_a_wheel_holds_the_client_the_data_and_the_rules_pages(tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    for name in ("src", "docs", "tools", "pyproject.toml", "README.md", "LICENSE", "CREDITS.md"):
        (source / name).symlink_to(ROOT / name)
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )
    [wheel] = (source / "dist").iterdir()
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    start = (
        f"import sys; sys.path.insert(0, {str(site)!r}); import underhall.cli as cli;"
        f"assert cli.__file__.startswith({str(site) + os.sep!r}); cli.main()"
    )
    with (
        Server(tmp_path, (sys.executable, "-c", start)) as server,
        httpx.Client(base_url=server.url, trust_env=False) as http,
    ):
        script = http.get("/").text.split('src="')[1].split('"')[0]
        assert "Underhall" in http.get(script).text
        for game in http.get("/api/games").json():
            assert http.get(f"/api/games/{game['id']}/rules").json()[0]["title"] == game["title"]
            assert http.post("/api/tables", json={"game": game["id"]}).is_success
