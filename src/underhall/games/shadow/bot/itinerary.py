"""A beam search through the orders in which a hero could run errands."""

from typing import NamedTuple

from underhall.games.shadow.bot.errands import Errand, errands
from underhall.games.shadow.bot.outlook import GUARD, Outlook, Standing
from underhall.games.shadow.bot.travel import DEADLY
from underhall.games.shadow.land import CITY, DUMP, ISLE, LAIR
from underhall.games.shadow.questions import END_TURN
from underhall.games.shadow.rules import movement

_DEPTH = 5
_STORM_DELAY = 0.5
"""The turns that a storm adds for each step of the first errand."""


class _Trip(NamedTuple):
    value: float
    standing: Standing
    used: frozenset[str]
    opening: str
    """The option that begins it."""


class Itinerary:
    def __init__(self, outlook: Outlook, options: tuple[str, ...]) -> None:
        self.outlook, self.options = outlook, options
        world, state, hero = outlook.world, outlook.state, outlook.hero
        self.errands = list(errands(outlook))
        routes, travel = movement.routes(world, state, hero), outlook.clock.travel
        self._moves: list[tuple[str, str, float]] = []
        """Each with where it leads, and the steps that its drawbacks are worth."""
        for option in options:
            verb, _, to = option.partition(":")
            if verb in ("move", "jump", "fly"):
                drawback = max(travel.tolls.get(to, 0) - 1, travel.staying(to))
                drawback += 6 * (verb == "fly") + 0.1 * (verb == "jump")
                if verb == "move":
                    drawback += routes[to].risk * travel.pace + routes[to].fare
                self._moves.append((option, to, drawback))

    def best(self, budget: int) -> str | None:
        """The option that begins the best trip found. A step of the budget weighs one standing."""
        outlook, ended = self.outlook, []
        trips = [_Trip(0, outlook.now, frozenset(), "")]
        for depth in range(_DEPTH):
            found: dict[object, _Trip] = {}
            share = budget // (_DEPTH - depth) if depth else budget
            for trip in trips:
                if share <= len(self.errands):
                    break
                longer = [each for errand in self.errands if (each := self._then(trip, errand))]
                share, budget = share - len(longer) - 1, budget - len(longer) - 1
                ended += self._showdown(trip)
                for each in longer:
                    key = each.used, each.standing.at, each.standing.stage, each.standing.skills
                    if key not in found or each.value > found[key].value:
                        found[key] = each
            if not found:
                break
            trips = sorted(found.values(), key=lambda trip: -trip.value)
        return max([trips[0], *ended], key=lambda trip: trip.value).opening or None

    def _showdown(self, trip: _Trip) -> list[_Trip]:
        outlook, standing = self.outlook, trip.standing
        if outlook.hunting or standing.stage < len(outlook.quest):
            return []
        if sum(standing.cubes) < outlook.state.lair_gold:
            return []
        opening = trip.opening
        if not opening:
            door, deed = LAIR, "attack"
            if outlook.door != LAIR != standing.at:
                door, deed = outlook.door, f"fight:{GUARD}:{max(outlook.odds(standing, GUARD))[1]}"
            turns, opening = self._set_out(door, deed)
            late = turns - max(1, outlook.clock.turns(standing.at, door))
            standing = standing._replace(turns=standing.turns + late)
        return [trip._replace(value=outlook.showdown(standing), opening=opening)]

    def _then(self, trip: _Trip, errand: Errand) -> _Trip | None:
        if errand.once in trip.used or (errand.after and errand.after not in trip.used):
            return None
        outlook, before = self.outlook, trip.standing
        space, opening = errand.space or before.at, trip.opening
        if not opening:
            turns, opening = self._set_out(space, errand.deed)
        elif space == before.at:
            turns = errand.deed != END_TURN
        else:
            turns = outlook.clock.turns(before.at, space) + (errand.deed == "rest")
        health = before.health - (space in outlook.parched)
        if health < 1:
            return None
        arrived = before._replace(at=space, turns=before.turns + turns, health=health)
        after = errand.effect(outlook, arrived)
        if after is None:
            return None
        used = trip.used | {errand.once} if errand.once else trip.used
        return _Trip(outlook.value(after), after, used, opening)

    def _set_out(self, space: str, deed: str) -> tuple[float, str]:
        """The turns, counting this one, until a deed is done, and the option that starts on it."""
        outlook, options = self.outlook, self.options
        clock, state, hero = outlook.clock, outlook.state, outlook.hero
        if space == hero.at:
            if deed in options:
                return 1, deed
            # A trainer teaches once a visit, so the hero steps out and comes back.
            out = min(self._moves, key=lambda m: m[2] + clock.steps(m[1], space), default=None)
            return (2, out[0]) if out and deed not in ("rest", "pray") else (2, END_TURN)
        here, stay = clock.steps(hero.at, space), clock.travel.staying(hero.at)
        ways = [(here + stay + DEADLY * (not state.now.moved), END_TURN, hero.at)]
        for option, to, drawback in self._moves:
            if (left := clock.steps(to, space)) < here or stay > DEADLY:
                ways.append((left + drawback - clock.pace * (to == space), option, to))
        _, option, to = min(ways)
        turns = 1 + (clock.delay(to) if to != hero.at else 0) + clock.turns(to, space)
        turns += (deed == "rest") + state.storm * _STORM_DELAY * min(8, clock.steps(to, space))
        maze = outlook.world.land(state).spaces[space].place == "maze" and "map" not in hero.items
        for ride, leads_on in (
            ("teleport", space == CITY or hero.at == DUMP),
            ("wander", maze),
            ("meet:orchan", space == ISLE),
        ):
            if leads_on and ride in options:
                return clock.turns(hero.at, space), ride
        return turns, option
