import pytest
from playwright.sync_api import expect

from tests.games.shadow.position import LOSE, Board, cubes


def test_a_duel_against_a_bot_is_played_to_its_end(sit):
    player = sit(reduced_motion="reduce")
    page = player.page
    player.go_home(seed=14)
    player.click(page.locator('[data-game="shadow"]').get_by_role("button", name="Play now"))
    player.press("Begin")
    expect(page.get_by_role("region", name="Halfling")).to_contain_text("bot")
    player.play_until(page.locator('.prompt [data-option^="fight"]').count)
    expect(page.locator('.prompt [data-option^="fight"]').first).to_contain_text("%")
    player.inspect("land")
    player.play_until(lambda: False)
    expect(page.locator(".summary")).to_contain_text("Paladin")
    expect(page.get_by_role("dialog")).to_contain_text("Major Victory")
    player.inspect("victory")


@pytest.mark.both_editions
def test_a_map_of_ones_own_is_checked_and_played_on_a_phone(sit):
    player = sit(phone=True, reduced_motion="reduce")
    page = player.page
    player.go_home()
    player.click(page.locator('[data-game="shadow"]').get_by_role("button", name="Set up"))
    page.get_by_label("Scenario").select_option("solo")
    page.get_by_label("Map").select_option("Your own")
    page.get_by_label("Written like").fill("RST")
    player.press("Start")
    expect(page.get_by_role("dialog")).to_contain_text("each of the letters R to Z")
    page.get_by_label("Written like").fill("rstu/vwxyz")
    player.inspect("layout")
    player.press("Start")
    player.press("Begin")
    player.play_until(lambda: "Round 3" in player.log.text_content())
    player.inspect("land")


def test_a_wounded_hero_flees_from_the_dragon(sit, tmp_path):
    left = {"lying": [("V3", "saber")], "face_down": ("saber",)}
    board = Board(at="V9", items=("axe",), cubes=cubes(1), rival=False, state=left)
    board.do("attack", "red", *LOSE, 6)
    board.game.save(tmp_path / "lair.json")
    player = sit(reduced_motion="reduce")
    player.go_home()
    player.page.locator("input[type=file]").first.set_input_files(tmp_path / "lair.json")
    prompt = player.page.locator(".prompt")
    prompt.wait_for()
    expect(prompt).to_contain_text("5 more wounds kill the dragon")
    expect(prompt.locator('[data-option="pass"]')).to_contain_text("Fight on")
    player.inspect("flee")
    player.press("Flee to V10")
    expect(player.log).to_contain_text("escapes to V10")
