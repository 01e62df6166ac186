"""How a game ended, in words."""

from underhall.engine.scene import Ending
from underhall.engine.words import N_, _, ngettext, translate
from underhall.games.crypt.box import modes
from underhall.games.crypt.state import Cause, Champion, State
from underhall.games.crypt.view import names
from underhall.games.crypt.world import World

_CAUSES = {
    Cause.ESCAPED: N_("The way out is won."),
    Cause.ALL_DEAD: N_("The crypt has claimed every champion."),
    Cause.RULED_WON: N_("The referee has ruled that the way out is won."),
    Cause.RULED_LOST: N_("The referee has ruled that the crypt wins."),
}


def reason(_world: World, state: State) -> str:
    assert state.outcome is not None
    return translate(_CAUSES[Cause(state.outcome.cause)])


def ending(world: World, state: State) -> Ending | None:
    if state.outcome is None:
        return None
    mode, laid = modes()[world.setup.mode], len(state.tiles) - 1
    if state.outcome.winners:
        title, text = (
            ngettext("Escape after {n} tile", "Escape after {n} tiles", laid),
            mode.victory,
        )
    else:
        title, text = ngettext("Death after {n} tile", "Death after {n} tiles", laid), mode.defeat
    return Ending(
        winners=list(state.outcome.winners),
        title=title,
        text=translate(text),
        columns=[_("Champion"), _("Slain"), _("Damage taken"), _("Chests")],
        rows=[
            [_with_fate(world, each), str(each.kills), str(each.suffered), str(each.chests)]
            for each in state.champions
        ],
    )


def _with_fate(world: World, champion: Champion) -> str:
    name = names.champion(world, champion.id)
    if champion.fell_to:
        monster = names.monster(world, champion.fell_to)
        return _("{champion} (fell to the {monster})", champion=name, monster=monster)
    return name if champion.health else _("{champion} (fallen)", champion=name)
