"""An adventure that was won alone goes on as the campaign."""

from functools import cache

import pytest
from msgspec.structs import replace

import underhall
from tests import support
from underhall.engine import replay
from underhall.engine.chance import Chance
from underhall.engine.referee import End
from underhall.engine.sequel import carry_on, next_scenario

GAMES = [
    pytest.param("dnd", marks=pytest.mark.rule("dnd.campaign")),
    pytest.param("heroquest", marks=pytest.mark.rule("heroquest.campaign")),
]


def scenario(name, place):
    return list(underhall.games()[name].scenarios.values())[place]


def at_camp(game):
    return support.state_of(game).camp is not None


@cache
def won_alone_and_in_the_campaign(name):
    """The same seed and bot play the first adventure alike in both."""
    alone, inside = (underhall.new_game(name, each, seed=2) for each in (None, "campaign"))
    support.advance(alone, underhall.bot("heuristic", 1))
    support.advance(inside, underhall.bot("heuristic", 1), at_camp)
    assert "dm" not in alone.outcome.winners
    return alone, inside


def ended(name, source, won=True, **setup):
    game = underhall.new_game(name, source, seed=1, **setup)
    support.advance(game, underhall.bot("heuristic", 1), lambda g: support.state_of(g).turn)
    game.edit(End("won" if won else "lost"))
    return game


@pytest.mark.parametrize("name", GAMES)
def test_it_is_just_as_if_the_adventure_had_been_won_in_the_campaign(name):
    alone, inside = won_alone_and_in_the_campaign(name)
    before = support.fingerprint(alone)
    carried = carry_on(alone, alone.position.chance)
    assert support.fingerprint(carried) == support.fingerprint(inside)
    assert carried.view("dm") == inside.view("dm")
    assert carried.log() == inside.log()
    assert support.fingerprint(alone) == before


@pytest.mark.parametrize("name", GAMES)
def test_it_saves_replays_undoes_and_plays_on(tmp_path, name):
    alone, _ = won_alone_and_in_the_campaign(name)
    alone.save(tmp_path / "won.json")
    carry_on(underhall.load(tmp_path / "won.json"), Chance(7)).save(tmp_path / "next.json")
    game = underhall.load(tmp_path / "next.json")
    camp = game.view()
    game.choose("ready")
    game.undo()
    assert game.view() == camp
    moves = replay.frame(game, None, 0).moves
    assert all(replay.frame(game, None, move).view.title for move in range(moves - 2, moves + 1))
    rewound = game.copy()
    rewound.undo(casual=True)
    assert rewound.view().title == scenario(name, 0).title
    support.advance(game, underhall.bot("heuristic", 1), most=80)
    assert game.view().title == scenario(name, 1).title
    assert support.faults_of(game) == []


@pytest.mark.parametrize("name", GAMES)
def test_a_later_adventure_keeps_its_party_and_options_and_claims_no_earlier_win(name):
    party = scenario(name, 1).party[1:3]
    won = ended(name, scenario(name, 1).id, party=party, options={"tries": "3"})
    game = carry_on(won, Chance(7))
    assert game.seats == won.seats
    assert game.position.setup.options == won.position.setup.options
    page = game.view().campaign
    assert page.interlude.title == f"{scenario(name, 1).title}: the heroes win"
    assert [each.title for each in page.chapters] == [
        each.title for each in underhall.games()[name].scenarios.values() if each.id != "campaign"
    ]
    assert [each.status for each in page.chapters[:4]] == ["shut", "done", "now", "next"]
    assert page.chapters[0].record == "Not played"


def test_a_stored_adventure_goes_on_though_its_monsters_have_been_retuned():
    won = ended("dnd", "trail-of-evil")
    setup = won.position.setup
    *rooms, last = setup.quest.rooms
    quest = replace(setup.quest, rooms=(*rooms, replace(last, monsters=("ogre",))))
    stored = underhall.Game(won.info, won.position._replace(setup=replace(setup, quest=quest)))
    assert next_scenario(stored, scenario("dnd", 1)) == "haunted-village"


@pytest.mark.parametrize("name", GAMES)
def test_nothing_else_is_carried_on(name):
    own = support.MENAGERIE if name == "dnd" else support.FIXTURES / "quest-1-cellar.toml"
    under_way, lost = underhall.new_game(name), ended(name, None, won=False)
    for game in (under_way, lost, ended(name, scenario(name, -2).id), ended(name, own)):
        assert carry_on(game, Chance(7)) is None
        assert next_scenario(game, scenario(name, 0)) is None


@pytest.mark.parametrize(
    ("name", "options", "then"),
    [("dnd", {}, 3), ("heroquest", {"reputation": False}, 3), ("heroquest", {}, 4)],
)
def test_the_next_scenario_is_the_one_that_the_campaign_goes_on_to(name, options, then):
    """HeroQuest offers its fourth quest only to a party of good reputation."""
    won = ended(name, scenario(name, 2).id, options=options)
    assert next_scenario(won, scenario(name, 2)) == scenario(name, then).id
    chapters = carry_on(won, Chance(7)).view().campaign.chapters
    assert [each.title for each in chapters if each.status == "now"] == [scenario(name, then).title]
