"""What a hero may give up by choice in their own turn: an item, or the whole adventure."""

from underhall.dungeon.actions import AGREE, REFUSE, Discard
from underhall.engine.actions import Action
from underhall.engine.memo import remembered
from underhall.games.dnd.actions import CONCEDE
from underhall.games.dnd.events import ConcessionRefused
from underhall.games.dnd.questions import ConfirmConcession, JoinConcession
from underhall.games.dnd.rules import goals
from underhall.games.dnd.world import Play, World


@remembered(most=4096)
def actions(world: World, items: tuple[str, ...]) -> tuple[Action, ...]:
    """To discard an item that the goal needs would be to concede without the others' say."""
    return (*(Discard(name) for name in items if name not in goals.to_keep(world)), CONCEDE)


def party_concedes(play: Play, proposer: str) -> bool:
    """Every living hero must agree, starting with the one who proposes it."""
    if play.ask(proposer, ConfirmConcession(), [AGREE, REFUSE], REFUSE) == REFUSE:
        return False
    for other in (hero.id for hero in play.state.living() if hero.id != proposer):
        if play.ask(other, JoinConcession(proposer), [AGREE, REFUSE], AGREE) == REFUSE:
            play.record(ConcessionRefused(other), rule="dnd.concede")
            return False
    return True
