"""Walking, and being moved without walking."""

from underhall.dungeon import long_walks
from underhall.dungeon.events import Moved, Transported
from underhall.dungeon.grid import Square, mask, only
from underhall.dungeon.reach import Leg, Reach
from underhall.games.dnd.rules import notes, traps
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import ActionKind, Figure, Hero, Monster, Turn
from underhall.games.dnd.world import Play


def move(play: Play, survey: Survey, turn: Turn, figure: Figure, to: Square) -> None:
    """Go to a square. If that takes more than this turn, the hero walks on in the next."""
    reach = survey.turn_reach()
    if type(figure) is Hero and reach.cost(to) is None:
        stop = long_walks.furthest(survey.long_way(figure, to), reach.ends)
        if stop is not None:
            figure.heading = to
            follow(play, turn, figure, reach, stop)
        play.state.end_turn_of(figure)
    else:
        follow(play, turn, figure, reach, to)


def walk_on(play: Play, survey: Survey, turn: Turn, hero: Hero) -> None:
    stop = long_walks.next_stop(hero, survey.long_way, survey.free)
    if stop is not None:
        move(play, survey, turn, hero, stop)


def follow(
    play: Play, turn: Turn, figure: Figure, reach: Reach, to: Square, *, wary: bool = False
) -> bool:
    """Take the best route there, paying an action for each new move. False if it is cut short.

    A wary hero does not spring a known trap on the last square.
    """
    for cost, leg in enumerate(reach.route(to)):
        if cost:
            turn.spend(ActionKind.MOVE)
            turn.steps = play.world.speed(figure)
        turn.steps -= len(leg)
        if leg and not walk(play, figure, leg, rule="dnd.move", safe=to if wary else None):
            return False
    return True


def walk(play: Play, figure: Figure, leg: Leg, *, rule: str, safe: Square | None = None) -> bool:
    """False if a trap stops the walk. Monsters spring none."""
    if type(figure) is Monster:
        figure.at = leg[-1]
        play.record(Moved(figure.id, tuple(leg)), rule=rule)
        return True
    while leg:
        trap = traps.first_on(play, figure, leg)
        end = len(leg) if trap is None else leg.index(trap) + 1
        _tread(play, figure, leg[:end], rule)
        if trap is not None and trap != safe and traps.spring(play, figure):
            return False
        leg = leg[end:]
    return True


def transport(play: Play, figure: Figure, to: Square, *, rule: str) -> None:
    figure.at = to
    play.record(Transported(figure.id, to), rule=rule)
    if isinstance(figure, Hero):
        notes.read_out(play, "entered", only(to))
        traps.land(play, figure)


def _tread(play: Play, hero: Hero, path: Leg, rule: str) -> None:
    turn = play.state.turn
    sneaked: tuple[str, ...] = ()
    if play.world.can(hero, "sneak"):
        sneaked = tuple([each.id for each in play.state.monsters.values() if each.at in path])
    if sneaked and turn and turn.seat == hero.id:
        turn.sneaked += sneaked
    hero.at = path[-1]
    play.record(Moved(hero.id, tuple(path), sneaked), rule="dnd.sneak" if sneaked else rule)
    if play.world.quest.notes:
        notes.read_out(play, "entered", mask(path))
