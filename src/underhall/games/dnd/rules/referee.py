"""Making a referee's edit, and going on with play afterwards."""

from underhall.dungeon import referee as dungeon
from underhall.dungeon.grid import Square, has
from underhall.engine import referee as tools
from underhall.engine.errors import IllegalMove
from underhall.engine.referee import Edit
from underhall.engine.rules import DM
from underhall.engine.words import _, translate
from underhall.games.dnd.events import Healed, Hurt, Revived, Transported
from underhall.games.dnd.rules import campaign, doors, flow, gear, harm, monster_turn, rooms
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Figure, Hero, Monster
from underhall.games.dnd.world import Play

_RULE = "dnd.referee"


def edit(play: Play, change: Edit) -> None:
    world, state = play.world, play.state
    world.surveyed.forget()
    match change:
        case tools.Move(piece, to):
            _move(play, state.figure(piece), world.grid.square(to))
        case tools.Add(kind, at):
            _check_ground(play, kind, world.grid.square(at))
            rooms.add(play, kind, world.grid.square(at))
        case tools.Remove(piece):
            _set_health(play, state.monsters[piece], 0)
        case tools.Health(piece, value):
            _set_health(play, state.figure(piece), value)
        case tools.Give(hero, item):
            _give(play, state.heroes[hero], item)
        case tools.Take(hero, item):
            gear.discard(play, state.heroes[hero], item, rule=_RULE)
        case tools.Open(door):
            _open(play, dungeon.door_of(door))
        case tools.End(ending):
            campaign.conclude(play, dungeon.verdict(ending))
    if not (state.camp or state.outcome):
        state.halt_walks()
        state.stop_waiting()
        flow.carry_on(play)


def _check_ground(play: Play, kind: str, square: Square) -> None:
    if not has(Survey(play.world, play.state).free_for(kind), square):
        name = translate(play.world.box.monsters[kind].name)
        raise IllegalMove(_("the {monster} cannot go onto grass", monster=name))


def _move(play: Play, figure: Figure, square: Square) -> None:
    state = play.state
    if isinstance(figure, Monster):
        _check_ground(play, figure.kind, square)
    figure.at = square
    survey = Survey(play.world, state)
    if not (state.doors or state.mustering or survey.heroes & survey.explored.thresholds):
        raise IllegalMove(_("one hero must stay in front of a door, to open it"))
    play.record(Transported(figure.id, square), rule=_RULE)


def _set_health(play: Play, figure: Figure, hp: int) -> None:
    state, turn = play.state, play.state.turn
    if not figure.hp:
        square = Survey(play.world, state).nearest_free(figure.at)
        if square is None:
            raise IllegalMove(_("there is no free square for the hero to stand on"))
        figure.at = square
        play.record(Revived(figure.id, square), rule=_RULE)
    else:
        gain = hp - figure.hp
        play.record(Healed(figure.id, gain) if gain > 0 else Hurt(figure.id, -gain), rule=_RULE)
    figure.hp = hp
    if not hp:
        harm.die(play, figure)
        if turn and turn.seat == DM and turn.actor in ("", figure.id):
            monster_turn.next_monster(state)


def _give(play: Play, hero: Hero, item: str) -> None:
    """There is one of each card, so it comes from wherever it is."""
    state = play.state
    if holder := state.holder(item):
        gear.trade(play, holder, item, hero.id, rule=_RULE)
    else:
        state.discards = tuple(each for each in state.discards if each != item)
        gear.add(play.world, hero, item)


def _open(play: Play, door: str) -> None:
    state = play.state
    if state.turn and state.turn.seat == DM:
        monster_turn.end(state)
    state.mustering = ()
    doors.swing_open(play, state.living()[0], door)
