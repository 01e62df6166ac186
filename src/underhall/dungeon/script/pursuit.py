"""What the bots of both games make of levers, links, riddles and goals. They read only the plot."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from underhall.dungeon.actions import OpenDoor, Pull, Travel
from underhall.dungeon.floor import Floor, whole_flood
from underhall.dungeon.grid import Mask, Square, has, mask, only
from underhall.dungeon.layout import Explored
from underhall.dungeon.quest import Quest
from underhall.dungeon.script.plot import Plot
from underhall.dungeon.script.questions import Riddle
from underhall.engine.actions import Action
from underhall.engine.chance import Chance
from underhall.engine.decision import Decision

_MOST_PULLS = 8
_MOST_TRIES = 24
"""Of one door, by the whole party."""
WAIT_ROUNDS = 12
"""How long a party with nothing left to try waits to see if something happens by itself."""


class Lead(NamedTuple):
    """Something that is worth trying."""

    places: Mask
    """Where to stand for it."""
    action: Action | None
    """None if it is enough to get there."""
    sort: Literal["lever", "link", "goal", "door"]


def answer(decision: Decision, chance: Chance) -> Action:
    """A bot solves no riddle. It guesses an answer that has not been tried, or not for longest."""
    question = decision.question
    if not isinstance(question, Riddle):
        return decision.actions[-1]
    fresh = [n for n in range(len(decision.actions)) if n not in question.given]
    if question.from_the_box or (not question.choices and 0 in fresh):
        return decision.actions[0]
    return decision.actions[chance.pick(fresh) if fresh else question.given[0]]


def _at_hand(floor: Floor, at: Square) -> Mask:
    return floor.beside(at) | only(at)


def _lever(floor: Floor, at: Square) -> Lead:
    return Lead(_at_hand(floor, at), Pull(floor.grid.points[at]), "lever")


def _link(floor: Floor, plot: Plot, at: Square) -> Lead:
    """A square that a rule teleports from has to be stepped on."""
    if at in plot.places("link"):
        return Lead(_at_hand(floor, at), Travel(floor.grid.points[at]), "link")
    return Lead(only(at), None, "link")


def pads(plot: Plot) -> Mask:
    """The squares from which a rule has been seen to carry off a hero who stepped there."""
    return mask(plot.ways) & ~mask(plot.places("link")) if plot.ways else 0


def new_levers(floor: Floor, plot: Plot) -> list[Lead]:
    return [_lever(floor, at) for at in plot.places("lever") if at not in plot.pulls]


def _new_links(floor: Floor, plot: Plot) -> list[Lead]:
    """Not the far end of one that has been taken."""
    known = {*plot.ways, *plot.ways.values()}
    return [_link(floor, plot, at) for at in plot.places("link") if at not in known]


def leads(explored: Explored, plot: Plot, quest: Quest) -> Iterator[Lead]:
    """For when the rooms are explored, the most promising first."""
    floor = explored.floor
    yield from new_levers(floor, plot)
    yield from _new_links(floor, plot)
    open_goals = [goal.id for goal in quest.goals if plot.goals.get(goal.id, 0) < goal.count]
    for door in explored.shut_doors:
        if 0 < plot.resisting.get(door.id, 0) < _MOST_TRIES:
            yield Lead(door.sides & floor.squares, OpenDoor(door.id), "door")
    for fixture in plot.fixtures:
        if fixture.sort == "aim" and fixture.kind in open_goals:
            yield Lead(only(fixture.at), None, "goal")
    # Levers that have to be set just so come right sooner or later if each is pulled in its turn.
    worn = sorted(plot.places("lever"), key=lambda at: plot.pulls.get(at, 0))
    yield from (_lever(floor, at) for at in worn if plot.pulls.get(at, 0) < _MOST_PULLS)


def link_toward(floor: Floor, cross: Mask, plot: Plot, start: Square, goal: Mask) -> Lead | None:
    """The first link on a way to a goal that no walk gets to."""
    ways = dict(plot.ways)
    if not ways:
        return None
    # Whoever has come by a link takes it for granted that its other end leads back.
    ways |= {to: at for at, to in plot.ways.items() if to in plot.places("link") and to not in ways}
    cross &= ~pads(plot)
    reached = whole_flood(floor, only(start), cross)[-1]
    if reached & goal:
        return None
    ahead = [(at, at) for at in ways if has(reached, at)]
    for first_link, at in ahead:  # it grows as each link is followed
        beyond = whole_flood(floor, only(ways[at]), cross)[-1] & ~reached
        if beyond & goal:
            return _link(floor, plot, first_link)
        reached |= beyond
        ahead += [(first_link, onward) for onward in ways if has(beyond, onward)]
    return None
