"""In a made-up language, the workshop shows no plain word but a file's own keys and ids."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor import Editor
from tests.browser.foreigner import Foreigner, foreign_server
from tests.made_up import foreign, plain_words
from tests.server.test_sharing import HEAD, campaign, cellar, zipped

FROM_FILES = {
    *("toml", "zip", "earlier", "box", "dnd", "den", "jobs", "gone"),
    *("imp", "move", "traps", "furniture"),
}
"""Names of files and folders, and the ids and keys that a message quotes."""

IMP = HEAD + '[monsters.imp]\nlike = "goblin"\nname = "IMP"\nmove = {}\n'
XML = """<quest name="MAP" version="1.0" width="1" height="1"><board>
<object id="Stairway" left="2" top="2"/><object id="Door" left="5" top="3" rotation="rightward"/>
<object id="Orc" left="8" top="3"/><object id="UNKNOWN" left="7" top="2"/></board></quest>"""


@pytest.fixture
def server(tmp_path):
    with foreign_server(tmp_path) as running:
        yield running


@pytest.fixture
def player(sit):
    arrived = sit(kind=Foreigner, reduced_motion="reduce")
    yield arrived
    unmarked = [text for text in arrived.unmarked() if {*plain_words(text)} - FROM_FILES]
    assert not unmarked, "\n".join(unmarked)


def at_home(player, game, button):
    player.go_home()
    box = player.page.locator(f"[data-game={game}]")
    player.click(box.get_by_role("button", name=foreign(button), exact=True))


def press_each(player, selector):
    player.page.wait_for_selector(selector)
    for button in player.page.locator(selector).all():
        button.dispatch_event("click")


def see_the_rules(player, *starts):
    """Those that are ready made, with every menu and every list of options."""
    page = player.page
    for start in starts:
        player.press("Add a rule")
        player.press(start)
        press_each(player, ".unfold")
    for button in page.locator(".add-part").all():
        player.click(button)
        player.press("Close")
    player.press("Done")


def drop(player, files):
    given = [
        {"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()
    ]
    player.page.locator("input[accept*=xml]").set_input_files(given)


def test_a_quest_is_drawn_printed_and_exported(player):
    page, editor = player.page, Editor(player, foreign)
    at_home(player, "heroquest", "Make a quest")
    player.press("From nothing")
    editor.use("Room", (1, 1), (4, 4))
    editor.use("Room", (5, 1), (11, 7))
    editor.use("Door", (4.3, 2))
    editor.use("Stairs", (1, 1))
    editor.saved()
    player.photograph("foreign-editor-fault")
    editor.use("Monster", (7, 1))
    editor.saved()
    player.visit("Export to HeroScribe")
    player.press("Close")
    player.visit("Print")
    page.frame_locator(".paper").locator("h1").wait_for()
    player.photograph("foreign-printout")

    page.get_by_role("link", name=foreign("Back to the editor")).click()
    for row, tool in enumerate(("Furniture", "Trap", "Chest", "Person", "Note", "Lever"), 2):
        editor.use(tool, (8, row))
    editor.use("Select", (6, 6))
    press_each(player, ".inspected button[aria-label]:not(.remove)")
    press_each(player, ".toolbox fieldset:first-child button")
    editor.use("Link", (9, 2), (9, 6))
    for tab in ("Balance", "Goal"):
        editor.tab(tab)
    player.click(page.locator(".inspected .entries > button"))
    editor.tab("Rules")
    see_the_rules(player, "A riddle on a door", "A villain who calls for help")
    editor.saved()
    player.press("Play")
    page.get_by_role("alert").wait_for()
    editor.tab("Quest")
    player.photograph("foreign-editor")
    editor.tab("Text")
    editor.field("The file as text").fill("[")
    expect(editor.findings).to_contain_text(foreign("Line"))


def test_every_section_of_every_box(player):
    page = player.page
    for game in ("dnd", "heroquest", "shadow", "crypt"):
        at_home(player, game, "Your box")
        page.wait_for_selector(".tabs button")
        for tab in page.locator(".tabs button").all():
            tab.dispatch_event("click")
        if game == "heroquest":
            Editor(player, foreign).tab("Monsters")
            see_the_rules(player, "It leaves another behind")
            page.wait_for_selector(".workshop[data-saved=true] .finding")
    editor = Editor(player, foreign)
    editor.tab("Champions")
    editor.field("Name of a new one like this").fill("HERO")
    player.press("Add it")
    page.locator(".card-list button").first.click()
    editor.tab("Other")
    editor.field("Depth of the Exit").fill("-1")
    expect(editor.findings).to_contain_text(foreign("Depth of the Exit"))
    player.photograph("foreign-box")


def test_importing_the_shelf_and_a_campaign(player):
    page, editor = player.page, Editor(player, foreign)
    player.go_home()
    drop(player, {"BOX.TOML": IMP.format(3).encode(), "MAP.XML": XML.encode(), "TORN.ZIP": b"PK"})
    player.photograph("foreign-imported")
    page.get_by_role("link", name=foreign("Review it")).click()
    page.wait_for_selector(".review .warnings")
    page.go_back()
    files = {
        "BOX.TOML": IMP.format(7),
        "den.toml": cellar("DEN", "imp"),
        "jobs.toml": campaign("den.toml", "gone.toml").replace("Odd Jobs", "JOBS"),
        "README": "",
    }
    drop(player, {"ALL.ZIP": zipped(files)})
    player.press("Use theirs")
    page.get_by_role("link", name=foreign("Open it in the editor")).click()
    expect(editor.findings).to_contain_text("gone.toml")
    player.visit("Download the file")
    page.wait_for_selector("dialog .warnings")
    player.photograph("foreign-campaign")

    at_home(player, "dnd", "Your box")
    page.locator(".card-list button", has_text="IMP").click()
    player.press("Remove it")
    player.press("Remove it anyway")
    expect(editor.findings).to_contain_text("DEN")
    page.context.set_offline(True)
    player.press("Undo")
    page.get_by_role("alert").wait_for()
    page.context.set_offline(False)
    editor.saved()
    player.go_home()
    page.locator(".works li", has_text="DEN").get_by_role("button", name=foreign("Delete")).click()
    expect(page.get_by_role("dialog")).to_contain_text("JOBS")
    player.photograph("foreign-shelf")
