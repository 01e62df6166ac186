"""HeroQuest in its two editions, with a set of house rules and the D12 trap tables."""

from functools import partial
from operator import attrgetter

from underhall.dungeon.campaign import TRIES
from underhall.engine import rulebook
from underhall.engine.rules import DM, GameInfo, Option, Rules, Value
from underhall.games.heroquest import (
    box,
    deeds,
    events,
    fortune,
    house,
    odds,
    own_box,
    questions,
    quests,
    trap_roller,
    world,
)
from underhall.games.heroquest.bot import advise
from underhall.games.heroquest.bot.lookahead import LOOKAHEAD
from underhall.games.heroquest.kit import KIT
from underhall.games.heroquest.rules import faults, flow, referee, secrets, setup
from underhall.games.heroquest.state import State
from underhall.games.heroquest.view import cards, log, scene

_OPTIONS = (
    Option(
        "preset",
        "Rules",
        "House is the EU rules with NA monsters, all the cards and every house rule. EU and NA are "
        "the editions as printed.",
        ("house", "eu", "na"),
        "house",
    ),
    Option(
        "edition", "Edition", "Whose rulebook is followed where they differ.", ("eu", "na"), "eu"
    ),
    Option(
        "monsters",
        "Monsters",
        "NA's are tougher; EU's all have one body point.",
        ("eu", "na"),
        "na",
    ),
    Option(
        "cards",
        "Cards",
        "Whose treasure and equipment. Both merges the two sets, and adds a few of ours.",
        ("eu", "na", "both"),
        "both",
    ),
    Option(
        "solid-furniture", "Solid furniture", "Figures must walk round it.", (True, False), True
    ),
    TRIES,
    *(
        Option(
            rule.option, rule.title, rule.help, (True, False), True, "House rules", needs=rule.needs
        )
        for rule in house.BY_OPTION.values()
    ),
)


def _as_printed(edition: str) -> dict[str, Value]:
    parts: dict[str, Value] = dict.fromkeys(("edition", "monsters", "cards"), edition)
    return parts | dict.fromkeys(house.BY_OPTION, False)


GAME = GameInfo(
    id="heroquest",
    title="HeroQuest",
    summary="The old board, either edition, and eighteen house rules that each have a switch.",
    icon="gargoyle",
    scenarios=quests.scenarios(),
    heroes=own_box.heroes(box.standard()),
    options={option.id: option for option in _OPTIONS},
    presets={"house": {}, "eu": _as_printed("eu"), "na": _as_printed("na")},
    topics=questions.TOPICS,
    rules_page=rulebook.bundled("heroquest"),
    odds=odds.attack,
    shelf=2,
    mastered=True,
    kit=KIT,
    box=own_box.BOXING,
    roll_tables={trap_roller.TABLE: trap_roller.roll},
    rules=Rules(
        setup_type=world.Setup,
        state_type=State,
        event_types=events.ALL,
        prepare=quests.prepare,
        build=partial(world.World, house=house.ALL),
        start=setup.start,
        offer=flow.offer,
        act=flow.act,
        view=scene.view,
        add_seat=scene.add_seat,
        tell=log.tell,
        imagine=secrets.imagine,
        advise=advise,
        lookahead=LOOKAHEAD,
        faults=faults.faults,
        reorder=faults.reorder,
        chapter=attrgetter("chapter"),
        turn_to=world.World.turn_to,
        sequel=quests.sequel,
        knows_more=lambda seat: seat == DM,
        die=cards.whole_die,
        luck=fortune.trials,
        deeds=deeds.deeds,
        toolbox=referee.toolbox,
        edit=referee.edit,
    ),
)
