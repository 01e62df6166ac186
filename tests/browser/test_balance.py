"""Testing balance from Set up and from the editor."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor import Editor, at_home
from tests.browser.player import Player
from tests.serving import Server


@pytest.fixture
def installed(tmp_path):
    """A forked server may not start processes of its own."""
    with Server(tmp_path) as running:
        yield running


def run(player: Player):
    player.page.get_by_label("How many games").select_option("20")
    player.press("Run the test")
    expect(player.page.locator(".balance-progress")).to_contain_text("Finished", timeout=180_000)


@pytest.mark.both_editions
def test_results_are_drawn_go_out_of_date_and_open_as_replays(sit, server):
    phone = sit(phone=True)
    at_home(phone, "crypt", "Set up")
    phone.press("Test balance")
    expect(phone.page.locator("dialog")).to_contain_text("secrets")
    run(phone)
    phone.inspect("balance")
    with phone.page.expect_popup() as opened:
        phone.click(phone.page.locator(".to-watch").first)
    expect(opened.value.get_by_role("slider")).to_be_visible(timeout=20_000)

    player = sit()
    page, editor = player.page, Editor(player)
    body = {"game": "dnd", "bundled": "goblin-bandits"}
    work = player.post("/api/works", body)["id"]
    player.goto(f"/workshop?work={work}")
    editor.tab("Balance")
    run(player)
    expect(page.locator(".canvas .heat circle").first).to_be_visible()
    player.inspect("balance-editor")
    editor.tab("Quest")
    editor.field("Title").fill("Changed")
    expect(page.locator(".canvas")).to_contain_text("out of date")
