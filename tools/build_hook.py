"""Puts the browser client and the rules pages into the package when it is built."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class TableHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # `make` builds the client, and the pages are read in place
            return
        root = Path(self.root)
        if (root / "web").is_dir():  # an sdist has the client built already, and no `web`
            _build_client(root / "web")
        if self.target_name == "wheel":
            build_data["force_include"][str(root / "docs" / "rules")] = "underhall/rules"


def _build_client(web: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit(
            "Building Underhall from a checkout needs Node.js 20 or newer (https://nodejs.org). "
            "A wheel or an sdist needs none."
        )
    if not (web / "node_modules").is_dir():
        subprocess.run([npm, "ci", "--include=dev", "--ignore-scripts"], cwd=web, check=True)
    subprocess.run([npm, "run", "build"], cwd=web, check=True)
