"""Drawing from the bag."""

from underhall.games.shadow.events import Seen, Told
from underhall.games.shadow.questions import PASS, Cast, Foresee, Lay
from underhall.games.shadow.rules import happenings, spells
from underhall.games.shadow.state import Hero, Placed, without
from underhall.games.shadow.world import Play

DRAWN = "draw"

_RULE = "shadow.bag"


def draw(play: Play, hero: Hero) -> None:
    """However many are earned, only one is made in a turn."""
    state = play.state
    if DRAWN in state.now.once or not state.bag:
        return
    state.now.once += (DRAWN,)
    name = _foreseen(play, hero) or play.draw(state.bag, by=hero.id, rule=_RULE)
    state.bag = without(state.bag, name)
    play.record(Seen(hero.id, "draws from the bag:", name), rule=_RULE)
    card = play.world.box.counters[name]
    if card.kind == "event":
        state.gone += (name,)
        happenings.happen(play, name)
    elif card.pa:
        _lay(play, hero, name)
    else:
        state.counters.append(Placed(name, card.at))


def _foreseen(play: Play, hero: Hero) -> str:
    public = [f"pick:{name}" for name in play.state.bag if not play.world.box.counters[name].pa]
    if not (public and spells.ready(play.state, hero, "clairvoyance")):
        return ""
    if play.ask(hero.id, Cast("clairvoyance"), ["cast:clairvoyance", PASS]) == PASS:
        return ""
    if not spells.cast(play, hero, "clairvoyance"):
        return ""
    return play.ask(hero.id, Foresee(), public).removeprefix("pick:")


def _lay(play: Play, hero: Hero, name: str) -> None:
    """A player who does not wish to be asked lays it as near as the rule allows."""
    state, land = play.state, play.world.land(play.state)
    taken = {*(c.at for c in state.counters), *(h.at for h in state.heroes), *dict(state.lying)}
    empty = [s for s in land.open_spaces if s.id not in taken and s.tile != hero.at[0]]
    x, y = land.spaces[hero.at].at
    nearest = min(empty, key=lambda space: abs(space.at[0] - x) + abs(space.at[1] - y))
    options = [f"to:{space.id}" for space in empty]
    space = play.ask(hero.id, Lay(name), options, f"to:{nearest.id}").removeprefix("to:")
    state.counters.append(Placed(name, space, down=True))
    play.record(Told(f"It is laid face down at {space}."), rule=_RULE)
