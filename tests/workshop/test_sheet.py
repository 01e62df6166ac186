import re
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from tests.support import FIXTURES
from tests.workshop.scribing import USUAL, imported
from underhall.dungeon.quest import Chest, Door, Link, Posted, Tile, Trap, Wall
from underhall.dungeon.script.vocabulary import Moment, Rule, Then, When
from underhall.workshop import kits, sheet
from underhall.workshop.printing import frames, icons, outlines
from underhall.workshop.printing.tokens import Tokens

BUNDLED = [(game, name) for game, kit in kits.kits().items() for name in kit.files]
TOLL_FORT = FIXTURES / "release-quests" / "heroquest-02-toll-fort.toml"
WINCH_HOUSE = FIXTURES / "quest-2.toml"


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


def quest_and_palette(game="heroquest", file=TOLL_FORT, **changes):
    kit = kits.kit(game)
    return replace(kit.read(file), **changes), kit.palette(kit.standard())


def words_on(quest, palette):
    return " ".join(Page(sheet.page(quest, palette)).text.split())


def note(at, letter, *then):
    return Rule(at=at, letter=letter, when=When(entered=at), then=then)


@pytest.mark.parametrize(("game", "name"), BUNDLED)
def test_all_that_a_quest_says_is_on_its_page(game, name):
    quest, palette = quest_and_palette(game, kits.kit(game).files[name])
    said = [quest.title, quest.goal.text, quest.summary, quest.story, quest.victory, quest.defeat]
    said += [text for room in quest.rooms for text in (room.name, room.note)]
    said += [text for _, then in quest.consequences for text in (then.say, then.key, then.deed)]
    said += [test.ask for rule in quest.rules for test in rule.if_]
    said += [goal.text for goal in quest.goals]
    said += [each.name for each in (*quest.monsters, *quest.people, *quest.levers, *quest.links)]
    said += [text for p in quest.people for text in (p.says, *(a.text for a in p.answers))]
    said += [part.facts for part in palette.monsters if part.id in (*quest.roster, quest.wandering)]
    shown = Page(sheet.page(quest, palette)).text
    assert [text for text in said if text and text not in shown] == []


def test_a_users_text_stays_text_and_the_page_stands_alone():
    odd = '</style></title><script src="x">&amp; {{ 7 }}'
    quest, palette = quest_and_palette(
        title=odd, story=odd, rules=(note((22, 15), "<i>", Then(say=odd)),)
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


def test_a_rule_with_several_causes_lists_them_all_and_is_lettered_at_each():
    quest, palette = quest_and_palette()
    when = When(any=(Moment(opened="box"), Moment(slain="grukka")))
    chest, rule = replace(quest.chests[0], id="box"), Rule(when=when, then=(Then(gold=5),))
    assert (
        "A At [21, 4] [18, 1] When the chest at [21, 4] is opened or when Grukka is slain: "
        "Give the party 5 gold."
    ) in words_on(replace(quest, chests=(chest,), rules=(rule,)), palette)


def test_each_rule_is_worded_under_its_letter_with_its_pieces_named_by_their_squares():
    quest, palette = quest_and_palette(file=WINCH_HOUSE)
    text = words_on(quest, palette)
    for words in (
        "B At [4, 0] When Rusty lever [4, 0] is pulled: Chains rattle in the wall. "
        "Open the door [6, 1]/[7, 1].",
        "Otherwise: Wake the monster from [9, 0].",
        "Door [6, 1]/[7, 1]: Barred",
        "Gargoyle [9, 0]: Dormant",
        "Well shaft [11, 3]: A link to [9, 3].",
        "If you can: Search the well",
        "Search the well: When a hero searches The Well for treasure: It is met.",
    ):
        assert words in text
    drawn = {
        (t.sign.shape, t.sign.letters, int(t.x), int(t.y)) for t in Tokens(quest, palette).drawn
    }
    assert {("link", "1", 9, 3), ("link", "1", 11, 3), ("figure", "Z", 9, 0)} <= drawn
    assert {("note", "A", 9, 0), ("note", "B", 4, 0), ("note", "C", 13, 0)} <= drawn
    assert {("door", "B", 7, 1), ("lever", "Le", 4, 0), ("tile", "Ta", 4, 3)} <= drawn


def test_a_rule_with_no_place_is_an_event_and_says_if_it_repeats():
    rules = (Rule(when=When(every=1), then=(Then(wound=1, within="v"),)),)
    assert (
        "Events to watch for When each round begins: Wound the heroes in The Drain by 1. "
        "It goes off every time."
    ) in words_on(*quest_and_palette(rules=rules))


def test_what_is_hidden_or_leads_one_way_is_marked_so():
    quest, palette = quest_and_palette(
        file=WINCH_HOUSE,
        doors=(Door(((2, 1), (3, 1)), secret=True, hidden=True),),
        links=(Link(((9, 3), (11, 3)), one_way=True, hidden=True),),
        monsters=(Posted("orc", (13, 0), hidden=True),),
        rules=(),
    )
    text = words_on(quest, palette)
    assert "Orc [13, 0]: Not there until a note shows it." in text
    assert "Portal [11, 3]: The link from [9, 3] comes out here, and does not lead back." in text
    counts = {entry.name: entry.number for entry in Tokens(quest, palette).key}
    assert [counts[name] for name in ("Hidden", "Hidden door", "End of a one-way link")] == [
        3,
        1,
        1,
    ]


def test_the_powers_of_the_kinds_that_the_quest_uses_are_given_and_no_others():
    quest, palette = quest_and_palette(
        doors=(Door(((22, 13), (22, 14)), kind="stone-door"),),
        tiles=(Tile("dwarven-forge", (21, 15)),),
    )
    text, powers = words_on(quest, palette), {p.id: p.powers for p in palette.doors + palette.tiles}
    assert f"Stone Door: {powers['stone-door']}" in text
    assert f"Dwarven Forge: {powers['dwarven-forge']}" in text
    assert powers["trap-door"] not in text


def test_the_command_words_a_power_from_a_box(run, tmp_path):
    box = tmp_path / "box.toml"
    box.write_text(
        'format = 1\ngame = "dnd"\n[monsters.goblin]\n'
        'rules = [{ when = { turn = "self" }, then = [{ heal = 1 }] }]'
    )
    page = run("print", "goblin-bandits", "--box", box)[1]
    assert "When the turn of Goblin begins: Heal Goblin by 1." in page


@pytest.mark.parametrize(("game", "name"), BUNDLED)
def test_the_players_handout_has_the_story_and_the_goals_and_no_secret(game, name):
    quest, palette = quest_and_palette(game, kits.kit(game).files[name])
    known = replace(quest, rules=(), people=(), monsters=(), doors=(), traps=(), chests=())
    known = replace(known, levers=(), links=(), tiles=(), victory="", defeat="")
    html = sheet.handout("T", [quest], palette)
    assert html == sheet.handout("T", [known], palette)
    page = Page(html)
    assert "svg" not in page.tags
    assert all(each.text in page.text for each in (quest.goal, *quest.goals))
    assert quest.story in page.text
    assert not [room.note for room in quest.rooms if room.note and room.note in page.text]


def test_the_command_makes_the_handout_on_request(run):
    page = run("print", WINCH_HOUSE, "--players")[1]
    assert "Search the well" in page
    assert "Chains rattle" not in page


def test_tokens_stand_on_their_squares_and_the_key_counts_them():
    tokens = Tokens(*quest_and_palette())
    places = {(token.sign.shape, token.x, token.y) for token in tokens.drawn}
    assert {("villain", 18.5, 1.5), ("furniture", 24, 17), ("door", 21, 2.5)} <= places
    counts = {entry.name: entry.number for entry in tokens.key + tokens.monsters}
    assert [counts[name] for name in ("Door", "Secret door", "Chest", "Goblin")] == [8, 1, 2, 6]


def test_marks_with_one_letter_share_a_note():
    rules = tuple(note(at, "C", Then(say="Cold."), Then(gold=5)) for at in ((22, 15), (22, 16)))
    text = words_on(*quest_and_palette(rules=rules))
    assert text.count("Cold.") == 1
    assert (
        "C At [22, 15] [22, 16] When a hero enters [22, 15] or when a hero enters [22, 16]" in text
    )


def test_the_words_of_a_chest_that_an_older_import_made_stand_under_its_letter():
    marks = [("A", (22, 3)), ("A", (24, 1)), ("2", (21, 3)), ("↓", (22, 15))]
    found = Then(say="This chest contains 60 gold coins."), Then(gold=60)
    rules = (
        *(Rule(at=at, letter=tag) for tag, at in marks),
        Rule(when=When(looted=(21, 4)), then=found),
    )
    text = words_on(*quest_and_palette(rules=rules, chests=(Chest((21, 4)),)))
    assert (
        "Notes A At [21, 4] When a hero looks into the chest at [21, 4]: "
        "This chest contains 60 gold coins. Give the party 60 gold. Marks with no note: 2, ↓ Rooms"
    ) in text
    assert "Chest [21, 4]: See note A." in text


def test_what_an_imported_chest_holds_stands_under_its_letter():
    notes = ["A: This chest contains 60 gold coins."]
    quest, _ = imported(*USUAL, ("TreasureChest", 8, 2), ("LetterA", 7, 3), notes=notes)
    text = words_on(quest, quest_and_palette()[1])
    assert "When a hero looks into the chest at [7, 1]: Give the party 60 gold." in text
    assert "Chest [7, 1]: See note A." in text


def test_sealed_words_are_printed_but_not_as_words_to_read_out():
    quest, palette = quest_and_palette()
    rules = (
        note((22, 15), "C", Then(say="A decoy.", sealed=True)),
        Rule(when=When(looted=quest.chests[0].at), then=(Then(say="A needle.", sealed=True),)),
    )
    rooms = (replace(quest.rooms[0], note="An ambush.", sealed=True), *quest.rooms[1:])
    html = sheet.page(replace(quest, rules=rules, rooms=rooms), palette)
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
