import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import Player
from tests.serving import ForkedServer
from tools import chromium

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.installed())


@pytest.fixture
def server(tmp_path):
    with ForkedServer(tmp_path) as running:
        yield running


@pytest.fixture
def sit(browser, server):
    """Seats a player at a new screen. The test fails if any page has thrown an error."""
    players = []

    def new_player(phone=False, speed="Instant", through=None, kind=Player, **context):
        page = browser.new_context(**(PHONE if phone else DESKTOP), **context).new_page()
        page.set_default_timeout(20_000)
        page.add_init_script(f"localStorage['underhall.speed'] ??= '{speed}'")
        players.append(kind(page, through or server, phone))
        return players[-1]

    yield new_player
    for player in players:
        player.page.context.close()
        assert player.errors == []
