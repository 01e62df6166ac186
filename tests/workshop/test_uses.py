"""A quest or a card that is shared takes along the entries that its rules name."""

import tomllib

from underhall.workshop import box_parts, uses

QUEST = """
game = "heroquest"
monsters = [{ kind = "orc", at = [1, 1], name = "Old Murg" }]
tiles = [{ kind = "lava", at = [2, 2], id = "pool" }]
doors = [{ between = [[0, 0], [1, 0]], kind = "grate" }]
goals = [{ id = "hunt", text = "Hunt", when = { slain = "bat" } }]
people = [{ answers = [{ then = [{ give = "charm" }, { key = "Iron Key" }] }] }]

[[rules]]
when = { rounds = 2, after = { seen = "old-murg" } }
if = [{ holds = "iron-key" }, { roll = 1, die = "combat" }]
then = [{ summon = ["imp", "wandering"], near = "pool" }, { wound = 1, as = "fire", on = "heroes" }]
else = [{ say = "wisp" }, { condition = "cursed" }]
"""
BOX = """
[monsters]
imp = { like = "goblin", rules = [{ when = { slain = "self" }, then = [{ summon = ["Wisp"] }] }] }
wisp = { like = "goblin", rules = [{ when = { turn = "self" }, then = [{ say = "bat" }] }] }
bat = { like = "goblin" }
"""


def test_a_quest_uses_the_entries_in_its_rules_and_not_its_own_names():
    quest, named = tomllib.loads(QUEST), {"orc", "lava", "grate", "bat", "charm", "imp"}
    assert uses.box_ids(quest) == named
    assert uses.box_ids(quest, possible=True) == named | {"cursed"}


def test_an_entry_needs_those_that_its_rules_name_and_not_those_that_they_say():
    needed = box_parts.needed(tomllib.loads(BOX), "heroquest", {"imp"})
    assert set(needed["monsters"]) == {"imp", "wisp"}
