"""Options that need other options."""

import pytest

import underhall

HANDS, TORCHES, REACH = "equipped-items", "torches", "reach"


def played(options, party=None):
    return underhall.new_game("heroquest", party=party, options=options).position.setup.options


@pytest.mark.parametrize(
    ("given", "on"),
    [
        ({}, {HANDS, TORCHES, REACH}),
        ({HANDS: False}, set()),
        ({"Equipped Items": "off"}, set()),
        ({TORCHES: False}, {HANDS, REACH}),
        ({"preset": "na"}, set()),
        ({"preset": "na", TORCHES: True}, {HANDS, TORCHES}),
        ({"preset": "na", HANDS: True}, {HANDS}),
    ],
)
def test_off_takes_its_dependants_and_on_brings_its_needs(given, on):
    values = played(given)
    assert {name for name in (HANDS, TORCHES, REACH) if values[name]} == on


@pytest.mark.parametrize("preset", ["house", "na"])
def test_an_option_named_against_its_need_is_refused(preset):
    with pytest.raises(underhall.UnderhallError) as refusal:
        played({"preset": preset, HANDS: False, REACH: True})
    assert str(refusal.value) == (
        "the option 'reach' needs the option 'equipped-items', which is switched off"
    )


def test_a_hero_brings_an_option_unless_it_is_off_by_name():
    assert not played({"preset": "eu"})["extra-classes"]
    assert played({"preset": "eu"}, ["thief"])["extra-classes"]
    with pytest.raises(underhall.UnderhallError, match="the Thief needs the option 'extra-cl"):
        played({"extra-classes": False}, ["thief"])


@pytest.mark.parametrize("info", underhall.games().values(), ids=lambda info: info.id)
def test_only_switches_need_or_are_needed(info):
    names = [hero.needs for hero in info.heroes.values() if hero.needs]
    for option in info.options.values():
        names += [option.id, *option.needs] if option.needs else []
    assert all(isinstance(info.options[name].default, bool) for name in names)
