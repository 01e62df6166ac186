import pytest
from playwright.sync_api import expect

from tests.games.heroquest.position import FAR, NEXT, Board
from underhall.tables.messages import PERSON, Settings
from underhall.tables.store import Record, Store


@pytest.mark.both_editions
def test_a_party_is_made_plays_a_quest_and_goes_shopping(sit):
    player = sit(reduced_motion="reduce")
    page = player.page
    player.go_home(seed=14)
    player.click(page.locator('[data-game="heroquest"]').get_by_role("button", name="Set up"))
    page.get_by_label("Scenario").select_option("campaign")
    page.get_by_label("Rules").first.select_option("eu")
    expect(page.get_by_role("checkbox", name="Ranger Needs")).to_be_disabled()
    page.get_by_label("Rules").first.select_option("house")
    page.get_by_role("checkbox", name="Elf A sword").uncheck()
    page.get_by_role("checkbox", name="Ranger A bow").check()
    for hero in ("Dwarf", "Wizard", "Ranger"):
        page.get_by_label(f"Who plays {hero}").select_option("heuristic")
    player.inspect("party")
    player.press("Start")
    player.press("Begin")
    player.wait()
    expect(player.log).to_contain_text("is sworn against every")
    player.play_until(page.locator(".piece.foe").count)
    player.inspect("quest")
    player.play_until(page.locator(".interlude").count)

    expect(page.locator(".interlude")).to_contain_text("the heroes win")
    player.inspect("shop")
    before = player.version
    page.locator(".stall [data-card]").first.click()
    page.locator('dialog [data-option^="buy:"]').first.click()
    player.wait(after=before)
    expect(player.log).to_contain_text("buys")


def test_a_trap_is_rolled_for_a_real_board(sit, server):
    player = sit(phone=True, reduced_motion="reduce")
    player.page.goto(f"{server.url}/roll/heroquest/trap")
    for place in ("Roll", "Roll for corridor", "Roll for furniture"):
        player.press(place)
    expect(player.page.locator(".throws li")).to_have_count(3)
    player.inspect("roller")


def at_a_table(sit, folder, board, bot):
    """People play every seat but the bot's."""
    seats = dict.fromkeys(board.game.seats, PERSON) | {bot: "heuristic"}
    Store(folder).add(Record("practice", "dusk", board.game, Settings(seats, False, []), 5))
    player = sit(reduced_motion="reduce")
    player.goto("/table/practice")
    if player.wait() and player.button("Begin").count():
        player.press("Begin")
    return player


def test_the_dungeon_master_is_asked_whether_to_ambush(sit, tmp_path):
    lurking = {"on": ["ambush"], "monsters": [("goblin", (9, 7))]}
    board = Board(party=("barbarian",), barbarian=(10, 4), **lurking)
    board.do("move:10,6")
    board.do("end-turn")
    player = at_a_table(sit, tmp_path, board, bot="barbarian")
    expect(player.prompt).to_contain_text("ambush Barbarian?")
    player.inspect("ambush")
    player.click(player.page.locator('.prompt [data-option="ambush"]'))
    expect(player.log).to_contain_text("springs an ambush")


def test_a_hero_is_warned_of_drowning_and_puts_a_weapon_away(sit, tmp_path):
    def two_bodies(state):
        state.bodies = (state.heroes["barbarian"].at - 2,) * 2

    sand = {"traps": [("quicksand", (6, 3))], "found": True, "edit": two_bodies}
    board = Board(party=("barbarian",), on=["random-traps", "equipped-items", "looting"], **sand)
    player = at_a_table(sit, tmp_path, board, bot="dm")
    player.target("8,3").hover()
    expect(player.page.locator(".popup")).to_contain_text("Jump, or drown trying")
    player.photograph("quicksand")
    player.click(player.page.locator('[data-card="card:barbarian:broadsword"]').last)
    player.photograph("put-away")
    player.click(player.page.locator('dialog [data-option="hold"]'))
    expect(player.log).to_contain_text("puts Broadsword away")


def test_in_eu_a_hero_attacks_another_from_the_others_card(sit, tmp_path):
    player = at_a_table(sit, tmp_path, Board(edition="eu", dwarf=NEXT, elf=FAR), bot="dm")
    player.target("dwarf").click(button="right")
    player.photograph("quarrel")
    player.click(player.page.locator('dialog [data-option="attack:dwarf:barbarians-sword"]'))
    expect(player.log).to_contain_text("Barbarian attacks Dwarf")


def test_set_up_says_which_rules_will_be_played_and_play_now_keeps_to_them(sit):
    player = sit(phone=True)
    page, box = player.page, player.page.locator("[data-game=heroquest]")
    player.go_home()
    player.click(box.get_by_role("button", name="Set up"))
    line = page.locator(".about-to-play")
    expect(line).to_be_in_viewport()
    page.get_by_label("Rules").first.select_option("na")
    page.get_by_role("checkbox", name="Charging").first.check()
    expect(line).to_contain_text("but Charging: on")
    player.inspect("about-to-play")
    player.press("Start")
    player.press("Begin")

    player.go_home()
    expect(box).to_contain_text("but Charging: on")
    player.click(box.get_by_role("button", name="Play now"))
    expect(page.locator(".party-status")).to_contain_text("NA rules, 1 house rule")
