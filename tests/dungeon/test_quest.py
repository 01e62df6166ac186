import unicodedata

import pytest

import underhall
from tests.support import KEEP, MENAGERIE
from underhall.dungeon import quest

TEXT = MENAGERIE.read_text(encoding="utf-8")


def test_the_pinned_quest_reads_as_it_always_has():
    read = quest.read(MENAGERIE)
    assert (read.title, read.level, read.goal.monster) == ("The Menagerie", 1, "")
    assert (read.rows[4], read.rooms[0].name) == ("aaadddddd....", "Café")
    assert [len(part) for part in (read.doors, read.chests, read.traps)] == [4, 16, 4]
    assert read.monsters == (quest.Posted("ogre", (12, 3)),)


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "  \n").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
        TEXT.replace('"goblin"', '" Goblin "')
        .replace("carrion-crawler", "Carrion Crawler")
        .encode(),
        TEXT.replace("title =", "Title =").replace("aaa", "A A A ").replace('"b"', '"B"').encode(),
    ],
)
def test_a_quest_as_people_really_save_it_reads_like_a_clean_one(saved, tmp_path):
    (tmp_path / "quest.toml").write_bytes(saved)
    read, clean = quest.read(tmp_path / "quest.toml"), quest.read(MENAGERIE)
    assert (read.title, read.rows, read.rooms) == (clean.title, clean.rows, clean.rooms)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 3", "format: this Underhall reads quest format 2, not 3"),
        ('"dnd"', '"heroquest"', "game: this quest is for 'heroquest'"),
        ("format = 1", "format = 1\nlevel = 9", "level: the box has no cards for level 9"),
        ('start = "a"', "start = a", "line 6, column 9"),
        ('start = "a"', "", "missing key `start`"),
        ('start = "a"', 'start = "z"', "start: there is no room 'z'"),
        ("furniture =", "furnitur =", "unknown key `furnitur`"),
        ("[12, 3]", '"12,3"', "monsters #1, at: expected a list, not text"),
        (
            '"gnoll"',
            '"gnol"',
            "rooms #4, monsters: there is no monster 'gnol'; did you mean 'gnoll'",
        ),
        ("aaadddddd....\n", "aaadddddd...\n", "map, row 5: it has 12 squares"),
        ("aaadddddd....\n", "aaadddddd...q\n", "map, row 5: no room has the mark 'q'"),
        ('mark = "d"', 'mark = "c"', "rooms #4: another room has the mark 'c'"),
        ("[12, 3]", "[12, 5]", r"monsters #1: \[12, 5\] is in no room"),
        ("[12, 3]", "[-1, 99]", "is in no room"),
        ("[12, 3]", "[12, 0]", r"monsters #1: chests #16 is already on \[12, 0\]"),
        ("[7, 4]", "[1, 1]", "traps #4: the start room is safe"),
        ("[[8, 2], [9, 2]]", "[[8, 2], [9, 3]]", "doors #2: .* not floor squares side by side"),
        ("[[8, 2], [9, 2]]", "[[8, 2], [7, 2]]", "doors #2: both its sides are in room 'b'"),
        ("[[8, 2], [9, 2]]", "[[8, 0], [9, 0]]", "doors #2: chests #9 stands in front of it"),
        ("{ between = [[8, 2], [9, 2]] },", "", r"rooms #3: the heroes cannot get to \[9, 0\]"),
        ('"gnoll", ', '"gnoll", ' * 9, "rooms #4: 'Kennels' is too small for its monsters"),
        ('"defeat-all"', '"defeat-all"\nmonster = "troll"', "goal: .* no monster 'troll'"),
        ("aaadddddd....\n", "a" * 101 + "\n", "map: it needs from 1 to 100 rows"),
        ("format = 1", "format = 1\nx = " + "[" * 5000 + "]" * 5000, "nests deeper"),
        ("format = 1", "format = 1\n#" + "x" * (1 << 20), "larger than the limit of 1 MiB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_quest_is_refused_with_the_file_the_place_and_the_cause(
    old, new, message, tmp_path
):
    assert old in TEXT
    (tmp_path / "mine.toml").write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(underhall.BadFile, match=rf"mine\.toml: .*{message}"):
        underhall.new_game("dnd", tmp_path / "mine.toml")


def test_the_pinned_quest_with_every_key_reads_whole():
    read = quest.read(KEEP)
    assert (read.level, read.goal.needs, read.goal.restart) == (3, ("harbinger-of-pain",), True)
    assert [(d.id, d.locked, d.locks_behind) for d in read.doors if d.id] == [
        ("gate", True, False),
        ("last", False, True),
    ]
    assert read.rules[0].then[1].summon == ("skeleton",)
    assert (read.monsters[0].id, read.gear[0].hero) == ("old-môr", "regdar")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('opened = ["coffer"]', 'opened = ["cofer"]', "triggers #1, opened: .* mean 'coffer'"),
        ('id = "last"', 'id = "gate"', "doors #4: doors #3 is already called 'gate'"),
        ('monster = "Old Môr"', 'monster = "Nobody"', "goal: .* no monster 'nobody'"),
        ('monster = "Old Môr"\n', "", "goal: 'defeat' needs the key `monster`"),
        ('kind = "defeat"', 'kind = "open"', "goal: 'open' has no use for the key `monster`"),
        (', item = "harbinger-of-pain"', "", "goal: .* no chest with the item"),
        (', key = "Rusty Key"', "", "rooms #4: .* is the key behind its own door"),
        ("[3, 1]] }", "[3, 1]], locked = true }", "doors #1: .* start room cannot be locked"),
        ('"wight", ', '"wraith", ', "rooms #2: a wraith cannot stand on grass"),
        ('["poleaxe", ', '["great-sword", ', "gear and chests: the box has one 'great-sword'"),
        ('hero = "regdar"', 'hero = "bob"', "gear #1: there is no hero 'bob'"),
        ('["poleaxe", ', '["poleaxe", "forcecage", "ice-storm", ', "gear: .* can carry 4"),
        ('name = "Old Môr"', 'name = "Lidda"', "monsters #1: .* taken for another figure"),
        ('id = "gate", locked', 'id = "gate", locks-behind', "doors #3: .* a way round it"),
    ],
    ids=lambda value: value[:30],
)
def test_faulty_locks_triggers_goals_and_gear_are_refused(old, new, message, tmp_path):
    text = KEEP.read_text(encoding="utf-8")
    assert old in text
    (tmp_path / "mine.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(underhall.BadFile, match=rf"mine\.toml: .*{message}"):
        underhall.new_game("dnd", tmp_path / "mine.toml")
