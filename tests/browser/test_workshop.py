"""Making things in the browser, and playing them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.editor import Editor, at_home

XML = """<?xml version="1.0" encoding="ISO-8859-1"?>
<quest name="Le Café" version="1.0" width="1" height="1"><board>
<object id="Stairway" left="2" top="2"/><object id="Door" left="5" top="3" rotation="rightward"/>
<object id="Orc" left="8" top="3"/><object id="Prospector" left="7" top="2"/>
</board><speech>Entrez.</speech></quest>"""


def test_a_quest_is_drawn_from_nothing_a_fault_is_mended_and_it_is_played(sit, server):
    player = sit()
    at_home(player, "dnd", "Make a quest")
    player.inspect("make")
    player.press("From nothing")
    editor, page = Editor(player), player.page
    editor.field("Title").fill("Ratty <b>Café</b>")
    editor.use("Room", (1, 1), (3, 4))
    editor.use("Room", (4, 1), (8, 4))
    editor.use("Room", (4, 5), (8, 7))
    editor.use("Door", (3.3, 2))
    editor.use("Door", (6, 4.3))
    editor.field("Locked").check()
    editor.use("Chest", (8, 7))
    editor.field("Key found").fill("Brass Key")
    editor.use("Monster", (5, 6), kind="Goblin")
    editor.field("Name").fill("Snag")
    editor.tab("Goal")
    editor.field("The heroes must").select_option("defeat")
    editor.field("Monster").select_option("Snag")
    editor.use("Trap", (5, 1))
    editor.use("Furniture", (7, 2))
    editor.use("Note", (6, 2))
    editor.field("Read words out").fill("A draught from the south.")

    expect(editor.findings).to_contain_text("is the key behind its own door?")
    player.press("Play")
    expect(page.get_by_role("alert")).to_contain_text("cannot get to Snag")
    player.click(editor.findings.get_by_role("button", name=re.compile("Door 2:")))
    expect(editor.field("Locked")).to_be_checked()
    player.inspect("editor-fault")
    editor.use("Select", (8, 7), (1, 4))
    expect(editor.findings).to_contain_text("Ready to play")
    player.press("Undo")
    expect(editor.findings).to_contain_text("to mend")
    page.keyboard.press("Control+y")

    editor.use("Select", (5, 6))
    editor.field("Name").fill("Old Snag")
    page.keyboard.press("Tab")
    goal = editor.saved()["goal"]
    assert (goal["monster"], goal["text"]) == ("old-snag", "Defeat the villain")

    server.kill()
    editor.use("Monster", (7, 4), kind="Goblin")
    expect(page.get_by_role("alert")).to_contain_text("kept in this browser")
    page.route("**/api/work?*", lambda r: r.abort() if r.request.method == "PUT" else r.continue_())
    server.start()
    page.reload()
    expect(page.locator(".piece.foe")).to_have_count(2)
    page.unroute("**/api/work?*")
    assert len(editor.saved()["monsters"]) == 2

    player.press("Play")
    expect(page.get_by_role("dialog")).to_contain_text("Ratty <b>Café</b>")
    player.press("Begin")
    player.play_until(lambda: False)
    expect(page.get_by_role("dialog")).to_contain_text("The heroes win")
    expect(player.log).to_contain_text("A draught from the south.")


@pytest.mark.both_editions
def test_a_dropped_heroscribe_file_is_opened_printed_and_chained_into_a_campaign(sit):
    player = sit()
    page, editor = player.page, Editor(player)
    player.go_home()
    page.get_by_role("button", name="Import a file").wait_for()
    page.evaluate(
        """bytes => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "café 100%.xml"));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        list(XML.encode("latin-1")),
    )
    player.click(page.get_by_role("link", name="Review it"))
    expect(page.locator(".review")).to_contain_text("Prospector")
    player.click(page.get_by_role("link", name="Edit", exact=True))
    expect(editor.findings).to_contain_text("Ready to play")
    player.inspect("editor-imported")
    with page.expect_download() as download:
        player.visit("Export to HeroScribe")
    assert 'id="Orc"' in download.value.path().read_text(encoding="utf-8")
    page.keyboard.press("Escape")
    player.visit("Print")
    expect(page.frame_locator(".paper").locator("h1")).to_have_text("Le Café")
    player.inspect("printout")

    at_home(player, "heroquest", "Make a quest")
    player.press("A campaign")
    editor.field("Title").fill("Two Cellars")
    editor.field("Add a quest").select_option("The Miller's Cellars")
    editor.field("Add a quest").select_option("Le Café (yours)")
    player.press("Move quest 2 earlier")
    expect(editor.findings).to_contain_text("Ready to play")
    player.inspect("campaign-editor")
    editor.saved()
    player.go_home()
    page.locator(".works").scroll_into_view_if_needed()
    player.inspect("works")
    player.click(
        page.locator(".works li", has_text="Two Cellars").get_by_role("button", name="Play")
    )
    player.press("Begin")
    player.visit("Campaign")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Two Cellars.*Le Café.*Miller"))


@pytest.mark.both_editions
def test_on_a_phone_a_box_is_corrected_and_a_random_dungeon_is_played_with_it(sit):
    player = sit(phone=True)
    page, editor = player.page, Editor(player)
    at_home(player, "heroquest", "Your box")
    editor.tab("Heroes")
    editor.field("Body").fill("0")
    expect(editor.findings).to_contain_text("Heroes, Barbarian, Body")
    editor.field("Body").fill("11")
    editor.field("Name of a new one like this").fill("Shield Maiden")
    player.press("Add it")
    assert editor.saved()["heroes"] == {
        "barbarian": {"body": 11},
        "shield-maiden": {"like": "barbarian", "name": "Shield Maiden"},
    }
    expect(editor.findings).to_contain_text("Ready to play")
    player.inspect("box")

    at_home(player, "heroquest", "Set up")
    expect(page.get_by_role("checkbox", name="Shield Maiden")).to_be_visible()
    at_home(player, "heroquest", "Random dungeon")
    player.inspect("random")
    player.press("Keep it, and open the editor")
    expect(editor.findings).to_contain_text("Ready to play")
    player.inspect("editor")
    at_home(player, "heroquest", "Random dungeon")
    player.press("Play it unseen")
    expect(page.locator(".strip")).to_contain_text("11/11")


def test_an_entry_is_taken_out_of_a_deck_and_half_typed_text_keeps_the_focus(sit):
    player = sit()
    editor = Editor(player)
    at_home(player, "heroquest", "Your box")
    editor.tab("Other")
    player.click(player.button("Remove Wandering monster").first)
    assert editor.saved()["decks"] == {"treasure": {"wandering-monster": False}}
    editor.tab("As text")
    type_with_a_pause(editor)
    at_home(player, "dnd", "Make a quest")
    player.press("From nothing")
    editor.tab("Text")
    type_with_a_pause(editor)


def type_with_a_pause(editor):
    editor.field("The file as text").press("Control+Home")
    editor.page.keyboard.type("[")
    expect(editor.findings).to_contain_text("the heading has no closing bracket")
    editor.page.wait_for_selector(".workshop[data-saved=true]")
    expect(editor.field("The file as text")).to_be_focused()
