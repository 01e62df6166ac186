"""Why an adventure ended, in words."""

from underhall.dungeon.campaign import RULED, SCRIPTED, ruling, scripted
from underhall.engine.rules import DM
from underhall.engine.words import N_, _, translate
from underhall.games.dnd.state import Cause, State
from underhall.games.dnd.view import names
from underhall.games.dnd.world import World

_CAUSES: dict[str, str] = {
    Cause.GOAL_MET: N_("The heroes have met their objective."),
    Cause.ALL_FALLEN: N_("Every hero has fallen."),
    Cause.SHUT_OUT: N_("What the heroes came for is behind a door that has locked for good."),
    Cause.UNARMED: N_("The heroes have nothing left that could harm a foe whom they must defeat."),
    Cause.CONCEDED: N_("The heroes have conceded."),
}


def ending(world: World, state: State) -> str:
    assert state.outcome is not None
    return in_words(world, state, DM not in state.outcome.winners, state.outcome.cause)


def in_words(world: World, state: State, won: bool, cause: str) -> str:
    if cause == RULED:
        return ruling(won)
    if cause == SCRIPTED:
        return scripted(won)
    if state.loss is None:
        return translate(_CAUSES[cause])
    item = names.item_name(world, state.loss.item)
    if not state.loss.bearer:
        return _("{item} is lost.", item=item)
    hero = names.name(world, state.loss.bearer)
    return _("{item} lies with {hero}, who cannot be revived.", item=item, hero=hero)
