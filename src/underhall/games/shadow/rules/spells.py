"""Casting a spell from the market."""

from underhall.games.shadow.events import Did, Seen
from underhall.games.shadow.rules import items, trials
from underhall.games.shadow.state import Hero, Placed, State, without
from underhall.games.shadow.world import Play, World

_RULE = "shadow.spells"


def cast(play: Play, hero: Hero, spell: str) -> bool:
    """A spell that fails goes back to the market."""
    trial = trials.outside_a_fight(play.world, hero, "magic")
    if trials.attempt(play, hero, trial, "spell", spell, rule=_RULE):
        return True
    items.forfeit(play, hero, spell, "returned", rule=_RULE)
    return False


def turn_invisible(play: Play, hero: Hero) -> bool:
    """Cast in the rival's turn, it hides the hero from one event and does not last."""
    worked = cast(play, hero, "invisibility")
    if worked and hero is play.state.hero:
        play.state.now.invisible, play.state.now.must_fight = True, False
        play.record(Did(hero.id, "invisible"), rule=_RULE)
    return worked


def in_view(world: World, state: State, hero: Hero) -> dict[str, Placed]:
    """The counters that Vision could show, by their spaces."""
    land = world.land(state)
    beside = {to for to, _ in land.exits[hero.at] if land.spaces[to].colour == "tan"}
    unknown = (c for c in state.counters if c.down and not c.known_to(hero.id))
    return {counter.at: counter for counter in unknown if counter.at in beside}


def peek(play: Play, hero: Hero, space: str) -> None:
    counter = in_view(play.world, play.state, hero)[space]
    if cast(play, hero, "vision"):
        identify(play, hero, counter, audience=(hero.id,))
        counter.seen_by += (hero.id,)
        play.record(Seen(hero.id, "peeked", counter.id), rule=_RULE, audience=(hero.id,))


def identify(play: Play, hero: Hero, counter: Placed, audience: tuple[str, ...] | None) -> None:
    """Draw what a face-down counter is.

    One that has been peeked at is drawn too, from a pile of one, so that the journal also fits a
    game that the rival imagines, in which it has no id.
    """
    state = play.state
    among = [counter.id] if counter.id else state.unmet
    counter.id = play.draw(among, by=hero.id, rule="shadow.pa", audience=audience)
    state.unmet = without(state.unmet, counter.id)
