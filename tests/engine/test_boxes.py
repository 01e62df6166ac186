import dataclasses
import random
import re

import pytest

import underhall
from tests import mutating
from tests.support import FIXTURES, MENAGERIE, advance, state_of
from tests.test_docs import blocks
from underhall.engine import boxes, catalogue
from underhall.games.dnd.rules import chests

GAMES = underhall.games()
ADDED = {
    "dnd": ("tordek", "Tordek the Café Owner"),
    "heroquest": ("amazon", "Amazon Héloïse"),
    "crypt": ("brannoc", "Brannóc"),
    "shadow": ("valkyrie", "Valkyrie Åsa"),
}
every_game = pytest.mark.parametrize("game", ADDED)


def pinned(game):
    return FIXTURES / f"box-1-{game}.toml"


def headed(game, body):
    return f'format = 1\ngame = "{game}"\n{body}'


def merged(game, body):
    return boxes.merged(GAMES[game], headed(game, body), "mine.toml")


def with_added_hero(game, box):
    scenario = "solo" if "solo" in GAMES[game].scenarios else None
    return underhall.new_game(game, scenario, [ADDED[game][0]], box=box, seed=1)


def test_a_shadow_box_of_the_first_release_may_still_say_that_a_scrolls_keeper_is_pa():
    assert merged("shadow", "counters.phoenix.pa = true").counters["phoenix"].pa


@every_game
def test_a_file_that_changes_nothing_gives_the_standard_game(game, tmp_path):
    (file := tmp_path / "empty.toml").write_text(headed(game, ""))
    own, usual = (underhall.new_game(game, box=box, seed=1) for box in (file, None))
    assert own.position.setup == usual.position.setup


@every_game
def test_an_added_hero_is_played_and_saved_without_the_file(game, tmp_path):
    (file := tmp_path / "box.toml").write_bytes(pinned(game).read_bytes())
    hero, name = ADDED[game]
    assert boxes.offered(GAMES[game], file).heroes[hero].name == name
    playing = with_added_hero(game, file)
    file.unlink()
    advance(playing, underhall.bot("heuristic", 1), most=3)
    playing.save(tmp_path / "save.json")
    again = underhall.load(tmp_path / "save.json")
    assert again.seat_name(hero) == name
    cards = [piece.card for piece in again.view(hero).pieces if piece.id == hero]
    assert [(card.name, card.origin) for card in cards] == [(name, "yours")]
    advance(again, underhall.bot("heuristic", 1), most=3000)
    assert again.outcome is not None


def test_the_examples_in_the_docs_are_sound():
    examples = dict(zip(ADDED, blocks("docs/boxes.md", "toml"), strict=True))
    assert [e for game, text in examples.items() for e in boxes.errors(GAMES[game], text)] == []


def test_tables_merge_lists_replace_and_false_takes_away():
    parts = boxes.read(GAMES["shadow"], pinned("shadow"))
    assert parts.heroes["paladin"].skills == {"melee": 6, "ranged": 3, "magic": 5}
    assert parts.dice_by_cubes == (2, 3, 4, 4, 5)
    assert parts.counters["wolves"].spots == {"melee": 0, "magic": -1}


def test_like_copies_the_corrected_entry_under_a_name_of_its_own():
    parts = merged("dnd", '[monsters.cave-imp]\nlike = "goblin"\n[monsters.goblin]\nmove = 9')
    assert (parts.monsters["cave-imp"].name, parts.monsters["cave-imp"].move) == ("Cave Imp", 9)


def test_only_a_changed_card_is_called_yours():
    body = """
    monsters.goblin.move = 9
    monsters.ogre = { move = 3, undead = 0 }
    monsters.gnoll = { move = 9, origin = "printed" }
    """
    cards = merged("dnd", body).monsters
    origins = [cards[name].origin for name in ("goblin", "ogre", "gnoll")]
    assert origins == ["yours", "community", "printed"]


def test_keys_and_ids_are_read_whatever_their_case_and_spaces():
    body = """
    [Monsters." Carrion Crawler"]
    "Hit Points" = 9
    Attacks = [{ Dice = [" RED "], MELEE = true }]
    """
    card = merged("dnd", body).monsters["carrion-crawler"]
    assert (card.hit_points, card.attacks[0].dice) == (9, ("red",))
    parts = merged("shadow", 'counters.yeti.at = " r5"\ntiles.r.name = "Alps"')
    assert (parts.counters["yeti"].at, parts.tiles["R"].name) == ("R5", "Alps")


def test_a_users_quest_meets_corrected_and_added_monsters(tmp_path):
    text = MENAGERIE.read_text("utf-8").replace('["goblin", "skeleton"]', '["goblin", "kobold"]')
    (quest := tmp_path / "quest.toml").write_text(
        text.replace('"gnoll", ', '"goblin", "kobold", '), "utf-8"
    )
    with pytest.raises(underhall.BadFile, match="kobold"):
        underhall.new_game("dnd", quest)
    game = underhall.new_game("dnd", quest, box=pinned("dnd"), seed=1)
    advance(game, underhall.bot("heuristic", 1), lambda g: len(state_of(g).monsters) > 1, 100)
    assert {m.kind: m.hp for m in state_of(game).monsters.values()} == {"goblin": 5, "kobold": 5}


def test_a_hero_who_is_like_another_can_go_on_a_campaign_with_him():
    game = underhall.new_game("dnd", "campaign", ["regdar", "tordek"], box=pinned("dnd"))
    state, world = state_of(game), game.info.rules.world(game.position.setup)
    assert state.heroes["regdar"].items == ("single-handed-broadsword",)
    assert state.heroes["tordek"].items == ("single-handed-broadsword-of-tordek",)
    assert [
        name for name in chests.deck(world, state) if "frost-b" in name or "tordek" in name
    ] == ["frost-brand"]


@pytest.mark.parametrize(("preset", "body"), [("eu", 1), ("na", 2)])
def test_a_heroquest_box_lies_over_the_edition_in_play(preset, body):
    options = {"preset": preset}
    game = underhall.new_game("heroquest", None, ["amazon"], options, pinned("heroquest"), 1)
    parts = game.position.setup.box
    assert (parts.monsters["orc"].defend, parts.monsters["fimir"].body) == (4, body)
    assert "flail" in parts.decks["armoury"]
    assert (parts.decks["treasure"]["ruby"], parts.decks["treasure"]["wandering-monster"]) == (1, 3)
    [weapon] = parts.heroes["amazon"].gear
    assert not parts.items[weapon].only or "amazon" in parts.items[weapon].only


def test_a_new_element_is_drafted():
    game = underhall.new_game("heroquest", party=["elf"], box=pinned("heroquest"), seed=1)
    assert "Ice" in [choice.label for choice in game.view("elf").prompt.choices]
    game.choose("draft:ice")
    assert state_of(game).heroes["elf"].spells == ("ice-dart",)


def test_additions_to_the_crypt_get_tiles():
    tiles = boxes.read(GAMES["crypt"], pinned("crypt")).tiles.values()
    assert [tile.deck for tile in tiles if tile.monster == "ghoul"] == [1]
    assert sum(tile.chest == "yellow" for tile in tiles) == 8


def test_additions_to_the_land_are_in_the_bag_and_the_market():
    state = state_of(with_added_hero("shadow", pinned("shadow")))
    assert {"ghoul", "sage"} <= set(state.bag)
    assert "spear" in state.market


@pytest.mark.parametrize(
    ("game", "body", "said"),
    [
        (
            "dnd",
            "monsters.goblin.hit-points = 0",
            "monsters, goblin, hit-points: .* 1 to 99, not 0",
        ),
        ("dnd", "monsters.goblin.move = true", "monsters, goblin, move: .* not true"),
        ("dnd", "monsters.gobln.move = 3", "monsters, gobln: .* did you mean 'goblin'"),
        ("dnd", "monsters.goblin.armor = 3", "monsters, goblin, armor: .* did you mean 'armour'"),
        ("dnd", "monster.goblin.move = 3", "monster: .* did you mean 'monsters'"),
        ("dnd", 'monsters.imp.like = "gobin"', "monsters, imp, like: .* did you mean 'goblin'"),
        ("dnd", 'monsters."a:b".like = "goblin"', "monsters, a:b: an id is"),
        ("dnd", 'heroes.dm.like = "lidda"', "heroes, dm: a hero's id cannot"),
        ("dnd", 'heroes.lidda.colour = "green"', "heroes, lidda, colour: expected a colour"),
        ("dnd", 'heroes.lidda.name = "{}"', "heroes, lidda, name: it cannot hold"),
        ("dnd", "heroes.lidda.hit-points = [5]", "heroes, lidda, hit-points: .* 3 long"),
        ("dnd", "heroes.lidda.max-items = 2", "the adventure .*, gear: .* can carry 2"),
        ("dnd", "dice.red.faces = []", "dice, red, faces: the list must be"),
        ("dnd", "dice.special.faces = [1, 1]", "dice, special, faces: each is 0 or 1"),
        (
            "dnd",
            f"items.poleaxe.attack.dice = {['red'] * 8}",
            "items, poleaxe, attack, dice: .* too many ways",
        ),
        ("dnd", 'items.poleaxe.attack.dice = ["rd"]', "items, poleaxe, attack, dice #1: .* 'red'"),
        ("dnd", "items.poleaxe.attack = false", "items, poleaxe, attack: a weapon needs one"),
        ("dnd", "monsters.goblin.move = 0x" + "f" * 5000, "a number in it is too large"),
        ("dnd", "[monsters.goblin\n", r".*\(at line 3,"),
        ("heroquest", "finds.gemm.gold = 5", "finds, gemm: .* did you mean 'gem'"),
        ("heroquest", 'combat-die = ["white", "white", "black"]', "combat-die: it needs a skull"),
        ("heroquest", 'traps.net.like = "pit"', "traps, net, roll: the same twelve"),
        ("heroquest", "decks.town.gem = 1", "decks, town, gem: only an item"),
        ("heroquest", 'spells.sleep.effect = "rust"', "spells, sleep, effect: .* other side's"),
        ("crypt", "champions.wolfhowl.health = 3", "champions, wolfhowl, health: .* Chaos Mode"),
        (
            "crypt",
            'champion-cards = ["miss"]\nmonster-cards = ["+1"]',
            "champions, wolfhowl, attack: .* never end",
        ),
        ("crypt", "tiles.exit.exit = false", "tiles: one must be the Exit"),
        ("shadow", 'tiles.q.like = "r"', "tiles, q: .* nine tiles"),
        ("shadow", 'counters.yeti.at = "R9"', "counters, yeti, at: there is no space 'R9'"),
        ("shadow", "counters.yeti.pa = true", "counters, yeti, at: .* either has a space"),
        ("shadow", "counters.runic-clue = { cubes = 0, gold = 0 }", ".* item: a trial gives"),
        ("shadow", "items.rope.price = 0", "items, rope: it must come into play"),
    ],
    ids=lambda value: value[:40],
)
def test_a_refusal_names_the_file_the_place_and_the_cause(game, body, said):
    assert re.match(said, boxes.errors(GAMES[game], headed(game, body))[0].message)
    with pytest.raises(underhall.BadFile, match=f"^mine.toml: {said}"):
        merged(game, body)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "begins with `format = 1`"),
        (b'format = 2\ngame = "dnd"', "newer version"),
        (b'format = 1\ngame = "crypt"', "is for 'crypt', not for 'dnd'"),
        (MENAGERIE.read_bytes(), "a quest or a campaign"),
        (headed("dnd", "").encode("utf-16-le"), "save it as UTF-8"),
        (b"#" * (boxes.MAX_BYTES + 1), "larger than the limit"),
    ],
    ids=["empty", "newer", "another game", "quest", "no mark", "oversized"],
)
def test_a_file_that_is_no_box_for_this_game_is_refused(data, said, tmp_path):
    (file := tmp_path / "odd.toml").write_bytes(data)
    with pytest.raises(underhall.BadFile, match=f"odd.toml: .*{said}"):
        underhall.new_game("dnd", box=file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_other_encodings_and_line_ends_give_the_same_box(encoding, tmp_path):
    text = pinned("dnd").read_text("utf-8").replace("\n", "\r\n")
    (file := tmp_path / "box.toml").write_bytes(text.encode(encoding))
    assert boxes.read(GAMES["dnd"], file) == boxes.read(GAMES["dnd"], pinned("dnd"))


def test_a_game_that_has_no_boxing_plays_on_and_refuses_a_box(monkeypatch):
    monkeypatch.setattr(
        catalogue, "games", lambda: {"crypt": dataclasses.replace(GAMES["crypt"], box=None)}
    )
    assert underhall.new_game("crypt").seat_name("wolfhowl") == "Wolfhowl"
    with pytest.raises(underhall.UnderhallError, match="does not read box files"):
        underhall.new_game("crypt", box=pinned("crypt"))


@every_game
def test_a_mangled_file_gets_messages_and_no_traceback(game):
    pick, lines = random.Random(1), pinned(game).read_text("utf-8").splitlines()
    odd = ["[]", "{}", "[[]]", "[{}]", '""', "-1", "1.5", "false", "1979-05-27", "{ like = 1 }"]
    refused = 0
    for _ in range(60):
        mangled, at = list(lines), pick.randrange(len(lines))
        key = lines[at].partition("=")[0].strip("[] ")
        mangled[at] = pick.choice([f"{key} = {pick.choice(odd)}", pick.choice(lines)])
        refused += bool(boxes.errors(GAMES[game], "\n".join(mangled)))
    assert refused > 20


@every_game
def test_a_wild_box_that_is_accepted_can_be_played(game, tmp_path):
    (file := tmp_path / "wild.toml").write_text(mutating.Mutator(GAMES[game], 1).pile_up(25))
    assert boxes.read(GAMES[game], file) != boxes.standard(GAMES[game])
    assert mutating.play(GAMES[game], file, 1, 100) > 0
