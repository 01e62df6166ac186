"""Finds a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def installed() -> str | None:
    """The browser that CHROMIUM names, or else one of the system's."""
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else [*_NAMES, _ON_MACOS]
    return next(filter(None, map(shutil.which, names)), None)


def _playwright_has_one() -> bool:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _succeeds(*command: str) -> bool:
    return (
        subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}).returncode
        == 0
    )


def main() -> None:
    if installed() or _playwright_has_one():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        _succeeds("apt-get", "update", "-qq")
        if _succeeds("apt-get", "install", "-y", "-qq", "chromium") and installed():
            return
    if not _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        sys.exit("The browser tests need Chromium. Install it, or set CHROMIUM to its path.")


if __name__ == "__main__":
    main()
