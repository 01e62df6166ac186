"""The packs in whole games, and beside a user's own box."""

import random

import pytest

import underhall
from tests import made_up
from tests.games.heroquest.pack_position import alone
from tests.games.heroquest.position import HERE
from tests.support import faults_of
from underhall.dungeon.quest import Tile
from underhall.engine import boxes, words
from underhall.games.heroquest import GAME, box

pytestmark = pytest.mark.rule("heroquest.pack-monsters")

HEAD = 'format = 1\ngame = "heroquest"\n'
LINKS = ("trap-door", "teleport-trap", "ice-slide", "ice-tunnel")
HALLS = """
title = "Three Halls"
start = "s"
stairs = [0, 0]
map = '''{map}'''
goal = {{ kind = "defeat-all", text = "Clear the halls" }}
rooms = [
  {{ mark = "s", name = "Start" }},
  {{ mark = "+", name = "Corridor", corridor = true }},
  {{ mark = "a", name = "First", monsters = ["{monsters[0]}"] }},
  {{ mark = "b", name = "Second", monsters = ["{monsters[1]}", "{monsters[2]}"] }},
]
doors = [
  {{ between = [[1, 4], [1, 5]] }},
  {{ between = [[5, 4], [5, 5]], kind = "{doors[0]}" }},
  {{ between = [[8, 2], [9, 2]], kind = "{doors[1]}" }},
  {{ between = [[13, 4], [13, 5]] }},
]
traps = [{{ kind = "{traps[0]}", at = [10, 5] }}, {{ kind = "{traps[1]}", at = [5, 3] }}]
tiles = [
  {{ kind = "{tiles[0]}", at = [7, 0], size = [1, {long}] }},
  {{ kind = "{tiles[1]}", at = [12, 2], size = [2, 2] }},
  {{ kind = "{rolling}", at = [3, 5] }},
]
links = [{{ kind = "{link}", between = [[4, 1], [14, 0]] }}]
gear = [{{ hero = "barbarian", items = {items} }}, {{ hero = "dwarf", items = {items} }}]
"""


def halls(seed):
    """A quest with a seeded pick of what the packs hold."""
    pick, parts = random.Random(seed), box.standard()

    def some(table, number, wanted=lambda _name, _entry: True):
        return pick.sample([n for n, e in table.items() if e.pack and wanted(n, e)], number)

    moving = ("rolling-boulder", "death-mist")
    tiles = some(parts.tiles, 2, lambda name, tile: tile.rules and name not in (*LINKS, *moving))
    return HEAD.replace("1", "2") + HALLS.format(
        map="sssaaaaaabbbbbb\n" * 5 + "+" * 15,
        monsters=some(parts.monsters, 3),
        doors=some(parts.doors, 2),
        traps=some(parts.traps, 2),
        tiles=tiles,
        long=3 if parts.tiles[tiles[0]].solid else 5,
        rolling=pick.choice([*moving, "slippery-ice"]),
        link=pick.choice(LINKS),
        items=some(parts.items, 4),
    )


def play(folder, seed, check_every):
    (file := folder / "halls.toml").write_text(halls(seed))
    options = {"preset": list(GAME.presets)[seed % len(GAME.presets)]}
    game = underhall.new_game("heroquest", file, options=options, seed=seed)
    bot = underhall.bot("heuristic", seed)
    for number in range(3000):
        if not game.decision:
            return game
        seat = game.decision.seat
        if number % check_every == 0 or game.position.journal:
            assert game.imagine(seat, number).decision.options == game.decision.options
            game.save(folder / "save.json")
            assert underhall.load(folder / "save.json").view(seat) == game.view(seat)
        choice = bot.choose(game)
        game.tell(game.choose(getattr(choice, "option", choice)), seat)
        assert faults_of(game) == []
    raise AssertionError("the game does not end")


@pytest.mark.parametrize("seed", [1, 2])
def test_bots_play_a_quest_full_of_pack_pieces_to_its_end(seed, tmp_path):
    assert play(tmp_path, seed, check_every=100).outcome


def test_the_packs_leave_no_english_in_the_made_up_language(made_up_language):
    parts = box.standard()
    with words.speaking(made_up_language):
        hero = {"at": HERE, "items": tuple(parts.items), "labels": tuple(parts.conditions)}
        squares = [(x, y) for x in range(3, 10) for y in range(7) if (x, y) != HERE]
        board = alone(
            at=hero,
            monsters=zip(parts.monsters, squares, strict=False),
            traps=zip(parts.traps.keys() - set(box.CODED_TRAPS), squares[::-1], strict=False),
            tiles=[Tile(kind, (10, 7), size=(1, 1)) for kind in parts.tiles],
            far_door={"kind": "trapped-door"},
            found=True,
            shown=True,
        )
        for seat in ("barbarian", "dm"):
            view = board.game.view(seat)
            assert not made_up.unmarked([view.pieces, view.sheets, view.board.doors])


def own(text):
    return boxes.merged(GAME, HEAD + text, "mine.toml")


def test_a_users_own_entry_takes_the_place_of_a_packs():
    parts = own("""
        monsters.yeti = { move = 4, attack = 2, defend = 2, body = 2, mind = 1 }
        monsters.giant-wolves = { move = 4, attack = 2, defend = 2, body = 2, mind = 1 }
        monsters.werewolf = { like = "orc" }
        monsters.polar-warbear = { body = 9 }
        items.fire-ring = { type = "cloak", defence = 1, price = 90 }
        finds.rabbit-boots = { name = "Rabbit Boots", gold = 5 }
        furniture.coffin = { size = [3, 1] }
    """)
    assert (parts.monsters["yeti"].rules, parts.monsters["werewolf"].rules) == ((), ())
    assert parts.monsters["polar-warbear"].rules, "a correction keeps the rest"
    assert (parts.items["fire-ring"].rules, parts.decks["armoury"]["fire-ring"]) == ((), 1)
    assert "rabbit-boots" not in parts.items


def test_a_users_box_deals_no_goods_of_the_packs():
    assert own("").decks == box.standard().decks


@pytest.mark.rule("heroquest.pack-traps")
def test_a_users_box_can_add_a_trap(tmp_path):
    (parts := tmp_path / "mine.toml").write_text(
        HEAD
        + """
        [traps.net]
        floor = true
        rules = [{ when = { sprung = "self" }, then = [{ condition = "dazed" }] }]
        """
    )
    (quest := tmp_path / "net.toml").write_text(
        HEAD.replace("1", "2")
        + """
        title = "Net"
        start = "s"
        stairs = [0, 0]
        map = "sssaa\\nsssaa\\nsssaa"
        goal = { kind = "defeat-all", text = "Slay the orc" }
        rooms = [{ mark = "s", name = "Start" }, { mark = "a", name = "Den", monsters = ["orc"] }]
        doors = [{ between = [[2, 0], [3, 0]] }]
        traps = [{ kind = "net", at = [3, 0] }]
        """
    )
    game = underhall.new_game("heroquest", quest, ["barbarian"], {"preset": "na"}, parts, seed=1)
    game.choose("open:2,0-3,0")
    game.choose("move:3,0")
    [hero] = (piece for piece in game.view().pieces if piece.id == "barbarian")
    assert [status.label for status in hero.statuses] == ["Held up"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('traps.net = { name = "Net" }', "traps, net: it needs `floor` or `furniture`"),
        ("traps.pit.hidden = true", "traps, pit: how it works is part of its rule"),
        ("monsters.zombie.archer = true", "monsters, zombie, shoots: it must be above 0"),
        ('monsters.orc.spells = ["escape"]', "monsters, orc, spells: only a quest can give Escape"),
        ("tiles.ditch.gap = true", "tiles, ditch, jump: a gap needs a face"),
        ("items.helmet.once-a-quest = true", "items, helmet, once-a-quest: it is for an artifact"),
    ],
)
def test_a_box_that_misuses_a_key_is_refused(text, said):
    assert boxes.errors(GAME, HEAD + text)[0].message.startswith(said)
