from underhall.engine.words import N_
from underhall.games.heroquest.events import DeedDone
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.state import State
from underhall.games.heroquest.world import Play

MOST = 5
PER_CENT_A_LEVEL = 5


class Reputation(HouseRule):
    option = "reputation"
    title = N_("Party reputation")
    help = N_(
        "Deeds move the party's name from -5 to 5. It sets prices, and opens or shuts quests."
    )

    def deed_done(self, play: Play, deed: str, change: int) -> None:
        """A deed counts once, however often its quest is played."""
        state = play.state
        if deed not in dict(state.deeds):
            state.deeds += ((deed, change),)
            state.reputation = max(-MOST, min(MOST, state.reputation + change))
            play.record(DeedDone(deed, change, state.reputation), rule="heroquest.reputation")

    def admits(self, state: State, between: tuple[int, int]) -> bool:
        return between[0] <= state.reputation <= between[1]

    def price(self, state: State, price: int) -> int:
        """The first level either way changes nothing."""
        levels = state.reputation - max(-1, min(1, state.reputation))
        return (price * (100 - PER_CENT_A_LEVEL * levels) + 50) // 100
