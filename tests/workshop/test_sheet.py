import re
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from tests.workshop.scribing import USUAL, imported
from underhall.dungeon.quest import Door, Note, Trap, Trigger, Wall
from underhall.workshop import kits, sheet
from underhall.workshop.printing import frames, icons, outlines
from underhall.workshop.printing.tokens import Tokens

BUNDLED = [(game, name) for game, kit in kits.kits().items() for name in kit.files]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


def quest_and_palette(game="heroquest", name="toll-fort", **changes):
    kit = kits.kit(game)
    return replace(kit.read(kit.files[name]), **changes), kit.palette(kit.standard())


@pytest.mark.parametrize(("game", "name"), BUNDLED)
def test_all_that_a_quest_says_is_on_its_page(game, name):
    quest, palette = quest_and_palette(game, name)
    said = [quest.title, quest.goal.text, quest.summary, quest.story, quest.victory, quest.defeat]
    said += [text for room in quest.rooms for text in (room.name, room.note)]
    said += [text for _, effect in quest.effects for text in (effect.note, effect.key, effect.deed)]
    said += [each.name for each in (*quest.monsters, *quest.people)]
    said += [text for p in quest.people for text in (p.says, *(a.text for a in p.answers))]
    said += [part.facts for part in palette.monsters if part.id in (*quest.roster, quest.wandering)]
    shown = Page(sheet.page(quest, palette)).text
    assert [text for text in said if text not in shown] == []


def test_a_users_text_stays_text_and_the_page_stands_alone():
    odd = '</style></title><script src="x">&amp; {{ 7 }}'
    quest, palette = quest_and_palette(
        title=odd, story=odd, notes=(Note((22, 15), "<i>", note=odd),)
    )
    quest = replace(
        quest,
        monsters=tuple(replace(m, name=m.name and odd) for m in quest.monsters),
        goal=replace(quest.goal, text=odd),
    )
    html = sheet.page(quest, palette)
    page = Page(html)
    assert odd in page.text
    assert page.tags.count("style") == 1
    assert not {"script", "link", "img", "a"} & set(page.tags)
    assert not {"style", "src"} & {name for name, _ in page.attributes}
    ids = {f"#{value}" for name, value in page.attributes if name == "id"}
    assert {value for name, value in page.attributes if name == "href"} <= ids
    assert not re.search(r"url\(|@import", html)


def test_a_page_holds_no_character_that_would_be_obeyed():
    assert "<h1>Toll Fort</h1>" in sheet.page(*quest_and_palette(title="Toll\x1b\u202e Fort"))


def test_a_trigger_with_several_causes_lists_them_all():
    quest, palette = quest_and_palette()
    chest = replace(quest.chests[0], id="box")
    villain = next(monster for monster in quest.monsters if monster.name)
    trigger = Trigger(opened=("box",), slain=(villain.id,), gold=5)
    text = Page(sheet.page(replace(quest, chests=(chest,), triggers=(trigger,)), palette)).text
    assert f"opens · When {villain.name} is slain: Only the first of these counts. 5 gold." in text


def test_tokens_stand_on_their_squares_and_the_key_counts_them():
    tokens = Tokens(*quest_and_palette())
    places = {(token.sign.shape, token.x, token.y) for token in tokens.drawn}
    assert {("villain", 18.5, 1.5), ("furniture", 24, 17), ("door", 21, 2.5)} <= places
    counts = {entry.name: entry.number for entry in tokens.key + tokens.monsters}
    assert [counts[name] for name in ("Door", "Secret door", "Chest", "Goblin")] == [8, 1, 2, 6]


def test_marks_with_one_letter_share_a_note():
    notes = tuple(Note(at, "C", "entered", note="Cold.", gold=5) for at in ((22, 15), (22, 16)))
    text = Page(sheet.page(*quest_and_palette(notes=notes))).text.replace("\xa0", " ")
    assert text.count("Cold.") == 1
    assert "C At [22, 15] [22, 16], when a hero steps there" in text


def test_an_imported_chests_words_stand_under_its_letter():
    marks = [("LetterA", 7, 3), ("LetterA", 6, 4), ("Number2", 8, 3), ("Arrow", 3, 4)]
    notes = ["A: This chest contains 60 gold coins."]
    quest, _ = imported(*USUAL, ("TreasureChest", 8, 2), *marks, notes=notes)
    text = " ".join(Page(sheet.page(quest, quest_and_palette()[1])).text.split())
    assert (
        "Notes A At [7, 1], when the chest is opened This chest contains 60 gold coins. 60 gold. "
        "Marks with no note: 2, ↓ Rooms"
    ) in text
    assert "Chest [7, 1]: See note A." in text


def test_sealed_words_are_printed_but_not_as_words_to_read_out():
    quest, palette = quest_and_palette()
    notes = (Note((22, 15), "C", note="A decoy.", sealed=True),)
    chests = (replace(quest.chests[0], note="A needle.", sealed=True),)
    rooms = (replace(quest.rooms[0], note="An ambush.", sealed=True), *quest.rooms[1:])
    html = sheet.page(replace(quest, notes=notes, chests=chests, rooms=rooms), palette)
    for secret in ("A decoy.", "A needle.", "An ambush."):
        assert html.count(secret) == html.count(f"Read to yourself first:</b> {secret}") == 1


def test_walls_stand_where_marks_differ():
    assert outlines.walls(["aab"]) == "M0 0h30M0 10h30M0 0v10M20 0v10M30 0v10"
    assert outlines.joints(["aab.."]) == "M10 0v10"


def test_inner_walls_an_entrance_and_a_door_off_the_map_are_shown():
    walls, doors = (Wall(((22, 15), (21, 15))),), (Door(((25, 5), (26, 5)), blind=True),)
    quest, palette = quest_and_palette(walls=walls, doors=doors, stairs=None, entrance=(23, 16))
    html = sheet.page(quest, palette)
    assert 'M220 150v10"' in html
    assert all(words in html for words in ("False door", "It leads nowhere", "Entrance"))


def test_the_command_prints_the_numbers_of_a_box(run, tmp_path):
    box = tmp_path / "box.toml"
    box.write_text('format = 1\ngame = "dnd"\n[monsters.goblin]\nhit-points = 17')
    assert "hit points 17" in run("print", "goblin-bandits", "--box", box)[1]


def test_an_arrow_points_away_from_its_trap():
    assert outlines.arrow(Trap(at=(0, 0), arrow=(2, 0))) == "M10 5L27 5m-3 -2l3 2l-3 2"


@pytest.mark.parametrize(("width", "height"), [(52, 38), (100, 100), (100, 2), (3, 100)])
def test_a_large_map_is_also_cut_into_parts_that_fit_both_papers(width, height):
    parts = frames.parts(["a" * width] * height)
    assert len({(x, y) for part in parts for x in part.xs for y in part.ys}) == width * height
    for part in parts:
        assert part.square > 5
        assert len(part.xs) * part.square < 186
        assert len(part.ys) * part.square < 240


def test_a_small_map_and_solid_rock_get_no_parts():
    assert frames.parts(["a" * 26] * 19) == []
    assert len(frames.parts(["a" + "." * 99] * 10)) == 1


def test_pictures_are_credited_and_letters_stand_in_for_them(monkeypatch, tmp_path):
    quest, palette = quest_and_palette()
    monkeypatch.setattr(icons, "paths", icons.paths.__wrapped__)
    monkeypatch.setattr(icons, "FILE", tmp_path / "icons.json")
    lettered = sheet.page(quest, palette)
    assert ">Go</text>" in lettered
    assert "game-icons.net" not in lettered
    goblin = next(part.icon for part in palette.monsters if part.id == "goblin")
    icons.FILE.write_text(f'{{"{goblin}": "M1 2z", "unused": "M3 4z"}}')
    pictured = sheet.page(quest, palette)
    assert [each in pictured for each in ("M1 2z", "M3 4z", ">Go</text>")] == [True, False, False]
    assert "CC BY 3.0" in pictured


def test_the_command_takes_a_bundled_id_a_quest_or_a_campaign(run, tmp_path):
    own, chain, out = tmp_path / "own.toml", tmp_path / "chain.toml", tmp_path / "page.html"
    own.write_bytes(kits.kit("dnd").files["pursuit"].read_bytes())
    chain.write_text(
        'format = 1\ngame = "dnd"\ntitle = "Two"\nquests = ["goblin-bandits", "own.toml"]'
    )
    assert "<h1>The Toll Fort</h1>" in run("print", "Toll-Fort")[1]
    assert "<h1>The Pursuit</h1>" in run("print", own)[1]
    assert run("print", chain, "-o", out)[0] == 0
    titles = re.findall("<h1>(.*)</h1>", out.read_text(encoding="utf-8"))
    assert titles == ["The Goblin Bandits", "The Pursuit"]
    assert "a file being read" in run("print", own, "-o", own)[2]


@pytest.mark.parametrize(
    ("name", "message"), [("tol-fort", "did you mean 'toll-fort'"), ("none.toml", "cannot read")]
)
def test_the_command_says_what_it_cannot_find(run, name, message):
    status, out, err = run("print", name)
    assert (status, out) == (1, "")
    assert message in err
