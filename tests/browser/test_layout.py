"""Each screen at five sizes: no text is clipped or overlaps, and no control is covered."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.friends import link
from tests.terminal.positions import offering, until

FIND_FAULTS = (Path(__file__).parent / "layout.js").read_text(encoding="utf-8").strip("; \n")
WITH_A_MOUSE = [(1440, 900), (1280, 720)]
BY_TOUCH = [(810, 1080), (390, 844), (844, 390)]
SIDEWAYS = {"width": 844, "height": 390}
both_screens = pytest.mark.parametrize("phone", [False, True], ids=["mouse", "touch"])

FIGHTS = {
    "dnd": ({"scenario": "assault-on-castle-borash"}, ".piece.foe"),
    "heroquest": ({"scenario": "sunken-gaol"}, ".piece.foe"),
    "crypt": ({"scenario": "solo"}, ".piece.foe"),
    "shadow": ({"scenario": "solo"}, ".log h2:nth-of-type(3)"),
}
"""For each game, a table with long words on it, and what shows that it is under way."""


def look(player, screen, sizes=None):
    """The faults of what is on show, at each size. The size is then as it was."""
    page, usual, found = player.page, player.page.viewport_size, []
    for width, height in sizes or (BY_TOUCH if player.phone else WITH_A_MOUSE):
        page.set_viewport_size({"width": width, "height": height})
        player.let_it_settle()
        player.photograph(f"layout-{screen}-{width}")
        found += [f"{screen}, {width}x{height}: {each}" for each in page.evaluate(FIND_FAULTS)]
    page.set_viewport_size(usual)
    player.let_it_settle()
    return found


def test_each_kind_of_fault_is_found(sit):
    page = sit().page
    page.set_content("""
        <p style="width: 30px; overflow: hidden; white-space: nowrap">A long goal</p>
        <p style="width: 30px; overflow: auto; white-space: nowrap">It can be scrolled</p>
        <p>Title <span style="margin-left: -30px">Logo</span></p>
        <button style="width: 20px">Wordy</button>
        <p><button>Under</button></p>
        <div aria-label="Lid" style="position: relative; top: -40px; height: 40px"></div>""")
    assert page.evaluate(FIND_FAULTS) == [
        "“A long goal” is clipped",
        "“Wordy” runs out of its button",
        "“Title Logo” overlaps “Logo”",
        "“Under” is covered by “Lid”",
    ]


@both_screens
@pytest.mark.parametrize("game", FIGHTS)
def test_a_game_from_its_story_to_its_ending(sit, game, phone):
    player = sit(phone=phone, reduced_motion="reduce")
    request, under_way = FIGHTS[game]
    player.goto("/table/" + player.post("/api/tables", {"game": game, "seed": 1} | request)["id"])
    player.button("Begin").wait_for()
    found = look(player, f"{game}-story")
    player.press("Begin")
    player.wait()
    found += look(player, f"{game}-start")
    player.play_until(player.page.locator(under_way).count)
    player.hint()
    found += look(player, f"{game}-play")
    if phone:
        for drawer in (player.page.locator(".strip"), player.button("Log")):
            player.click(drawer)
            found += look(player, f"{game}-{drawer.get_attribute('class').split()[0]}")
            player.page.locator(".scrim").dispatch_event("click")
    player.end_as_referee()
    player.page.wait_for_selector(".summary")
    assert found + look(player, f"{game}-ending") == []


@both_screens
def test_a_duel(sit, phone, tmp_path):
    game = until(offering("flee"), "crypt", "solo")
    game.save(tmp_path / "duel.json")
    player = sit(phone=phone, reduced_motion="reduce")
    save = (tmp_path / "duel.json").read_bytes()
    player.goto("/table/" + player.post("/api/saves?name=duel.json&player=person", save)["id"])
    player.page.wait_for_selector(".duel")
    found = look(player, "duel")
    player.hint()
    assert found + look(player, "duel-hint") == []


@both_screens
def test_home_set_up_and_settings(sit, phone):
    player = sit(phone=phone, reduced_motion="reduce")
    player.go_home()
    found = look(player, "home")
    player.click(player.page.locator("[data-game=heroquest]").get_by_role("button", name="Set up"))
    found += look(player, "set-up")
    player.press("Start")
    player.press("Begin")
    player.visit("Settings")
    assert found + look(player, "settings") == []


@both_screens
def test_the_wares_are_in_sight_as_the_shop_opens(sit, phone):
    player = sit(phone=phone, reduced_motion="reduce")
    player.open_table(game="heroquest", scenario="campaign")
    player.end_as_referee()
    ware = player.page.locator(".stall [data-card]").first
    ware.wait_for()
    assert look(player, "shop") == []
    for width, height in BY_TOUCH if phone else WITH_A_MOUSE:
        player.page.set_viewport_size({"width": width, "height": height})
        expect(ware).to_be_in_viewport(ratio=0.9)


def test_a_big_screen_shows_all_four_heroes(sit):
    host, screen = sit(), sit(reduced_motion="reduce")
    host.open_table(game="heroquest")
    host.press("Friends")
    screen.page.goto(link(host, "Watch, or big screen"))
    screen.press("Begin")
    assert look(screen, "big-screen", [(1280, 800), (1280, 720)]) == []
    screen.page.set_viewport_size({"width": 1280, "height": 720})
    expect(screen.page.locator(".party .sheet").nth(3)).to_be_in_viewport(ratio=1)


def test_a_phone_on_its_side_gives_most_of_its_height_to_the_board(sit):
    player = sit(phone=True)
    player.page.set_viewport_size(SIDEWAYS)
    player.open_table(game="heroquest")
    player.wait()
    assert player.page.locator(".board").bounding_box()["height"] > 320
    player.play_a_move()
