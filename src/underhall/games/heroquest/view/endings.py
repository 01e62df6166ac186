"""Why a quest ended, in words."""

from underhall.dungeon import campaign
from underhall.engine.rules import DM
from underhall.engine.words import N_, translate
from underhall.games.heroquest.state import Cause, State
from underhall.games.heroquest.view import names
from underhall.games.heroquest.world import World

_CAUSES: dict[str, str] = {
    Cause.GOAL_MET: N_("The heroes have met their objective and come out alive."),
    Cause.GOAL_ABANDONED: N_("The heroes have left with the quest undone."),
    Cause.PARTY_DEAD: N_("Every hero has fallen."),
    Cause.WARD_DEAD: N_("{person} is dead."),
}


def ending(world: World, state: State) -> str:
    assert state.outcome is not None
    return _reason(world, DM not in state.outcome.winners, state.outcome.cause)


def tale(world: World, state: State, cause: str) -> str:
    """Of the last quest that was played, in its own words if it has some."""
    last = state.attempts[-1]
    quest, survivors = world.setup.quests[last.chapter], len(last.fallen) < len(world.setup.party)
    return campaign.tale(quest, last.won, _reason(world, last.won, cause), survivors)


def _reason(world: World, won: bool, cause: str) -> str:
    """A lost quest is tried again, so even at camp the world is that of the dead person's quest."""
    if cause == Cause.REFEREE:
        return campaign.ruling(won)
    if cause == Cause.RULE:
        return campaign.scripted(won)
    return translate(_CAUSES[cause], person=names.name(world, world.goal.person))
