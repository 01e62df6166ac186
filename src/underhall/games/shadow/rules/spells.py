"""Casting a spell from the market."""

from underhall.games.shadow.events import Did, Seen
from underhall.games.shadow.rules import items, trials
from underhall.games.shadow.state import Hero, Placed, State, without
from underhall.games.shadow.world import Play, World

_RULE = "shadow.spells"


def ready(state: State, hero: Hero, spell: str) -> bool:
    return spell in hero.items and f"{hero.id} {spell}" not in state.now.once


def cast(play: Play, hero: Hero, spell: str) -> bool:
    """Once a turn. A spell that fails goes back to the market."""
    play.state.now.once += (f"{hero.id} {spell}",)
    words = f"casts {play.world.box.items[spell].name}"
    trial = trials.peaceful(play.world, hero, "magic")
    if trials.attempt(play, hero, trial, words, rule=_RULE, spell=spell):
        return True
    items.forfeit(play, hero, spell, "back in the market", rule=_RULE)
    return False


def turn_invisible(play: Play, hero: Hero) -> bool:
    """In the rival's turn there is nothing to hide from but the event that it is cast against."""
    worked = cast(play, hero, "invisibility")
    if worked and hero is play.state.hero:
        play.state.now.invisible, play.state.now.cornered = True, False
        play.record(Did(hero.id, "is invisible for this turn."), rule=_RULE)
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
        play.record(Seen(hero.id, "peeks at", counter.id), rule=_RULE, audience=(hero.id,))


def identify(play: Play, hero: Hero, counter: Placed, audience: tuple[str, ...] | None) -> None:
    """Even one that has an id is drawn, so that the journal fits a game that hides it."""
    state = play.state
    among = [counter.id] if counter.id else state.unmet
    counter.id = play.draw(among, by=hero.id, rule="shadow.pa", audience=audience)
    state.unmet = without(state.unmet, counter.id)
