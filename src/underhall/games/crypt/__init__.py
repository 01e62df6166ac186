"""Crypt of Chaos."""

from underhall.engine import rulebook
from underhall.engine.rules import GameInfo, Option, Rules, Scenario
from underhall.games.crypt import box, deeds, events, fortune, odds, own_box, world
from underhall.games.crypt.bot import advise
from underhall.games.crypt.bot.lookahead import LOOKAHEAD
from underhall.games.crypt.rules import faults, flow, referee
from underhall.games.crypt.state import State
from underhall.games.crypt.view import log, scene

_BOX = box.standard()

_LAST_GASP = Option(
    "last-gasp",
    "Last gasp",
    "A monster that is killed by the first blow still strikes back once.",
    (True, False),
    True,
)

GAME = GameInfo(
    id="crypt",
    title="Crypt of Chaos",
    summary="Lay the crypt card by card, weigh every fight, and get out past the Dragon.",
    icon="spiked-dragon-head",
    scenarios={
        mode: Scenario(
            mode,
            tale.title,
            tale.summary,
            (*_BOX.champions,)[: tale.champions],
            (tale.champions, tale.champions),
        )
        for mode, tale in box.tales().items()
    },
    heroes=own_box.heroes(_BOX),
    options={_LAST_GASP.id: _LAST_GASP},
    presets={},
    topics=(),
    rules_page=rulebook.bundled("crypt"),
    odds=odds.fight,
    honours=True,
    shelf=3,
    box=own_box.BOXING,
    rules=Rules(
        setup_type=world.Setup,
        state_type=State,
        event_types=events.ALL,
        prepare=world.prepare,
        build=world.World,
        start=flow.start,
        offer=flow.offer,
        act=flow.act,
        view=scene.view,
        tell=log.tell,
        imagine=lambda world, *_: world.setup,  # chance is the only secret
        advise=advise,
        lookahead=LOOKAHEAD,
        faults=faults.faults,
        knows_more=lambda _: False,
        luck=fortune.trials,
        deeds=deeds.deeds,
        toolbox=referee.toolbox,
        edit=referee.edit,
    ),
)
