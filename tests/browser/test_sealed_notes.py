"""A note that an import did not understand is applied at the table by one player."""

from playwright.sync_api import expect

from tests.workshop.scribing import USUAL, xml

NOTE = "A: The first to whistle here is tossed 30 gold by a ghost, who sends a goblin after it."


def test_an_opened_note_stays_beside_the_referees_tools_until_it_is_applied(sit):
    player = sit()
    player.post("/api/imports?name=wax.xml", xml(*USUAL, ("LetterA", 4, 4), notes=[NOTE]))
    player.open_table(game="heroquest", work="wax", party=["barbarian"])
    dialog = player.page.get_by_role("dialog", name="A sealed note")
    player.wait()
    expect(player.page.locator("body")).not_to_contain_text("whistle")

    player.press("Open note A")
    expect(dialog).to_contain_text("whistle")
    player.inspect("sealed-note")
    player.press("Place it")
    expect(dialog).to_have_count(0)
    player.click_board("4,1")
    expect(dialog).to_contain_text("whistle")
    player.press("Health, gold")
    purse = dialog.get_by_role("form", name="Gold of")
    purse.get_by_role("spinbutton").fill("30")
    purse.get_by_role("button", name="Set").click()
    expect(player.log).to_contain_text("from 0 to 30")

    player.press("Play on")
    expect(dialog).to_have_count(0)
    expect(player.log).to_contain_text("The referee adds a piece")
