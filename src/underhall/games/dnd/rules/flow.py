"""The order of play: whose decision it is, and the initiative."""

from itertools import filterfalse

from underhall.dungeon import seals
from underhall.dungeon.actions import Read
from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.games.dnd.events import InitiativeDealt, RoundBegan, TurnMissed
from underhall.games.dnd.questions import END_TURN, WAIT
from underhall.games.dnd.rules import (
    campaign,
    doors,
    goals,
    hero_turn,
    magic,
    monster_turn,
    movement,
    notes,
    rooms,
    traps,
)
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import State, Turn
from underhall.games.dnd.world import Play, World

_IDLE = {END_TURN, WAIT, "pick", monster_turn.DONE}


def offer(world: World, state: State) -> Decision | None:
    if state.resuming:
        return None
    return seals.offered(_decision(world, state), state)


def _decision(world: World, state: State) -> Decision | None:
    turn = state.turn
    if state.arriving:
        return rooms.placement(Survey(world, state))
    if turn is None:
        if state.camp:
            return campaign.decision(world, state, state.camp)
        survey = Survey(world, state)
        return rooms.muster(survey) if state.mustering else rooms.first_door(survey)
    if turn.seat == DM:
        return monster_turn.decision(world, state, turn)
    if state.heroes[turn.seat].heading is not None:
        return None
    return hero_turn.decision(Survey(world, state), turn)


def act(play: Play, option: str | Read | None) -> None:
    state, turn = play.state, play.state.turn
    verb, *words = (option.id if isinstance(option, Read) else option or "").split(":")
    if verdict := state.resuming:
        state.resuming = None
        campaign.go_on(play, verdict)
        return
    if isinstance(option, Read):
        decision = _decision(play.world, state)
        assert decision is not None
        seals.read(play, decision.seat, option.number, rule="dnd.notes")
        return
    if state.camp:
        campaign.act(play, state.camp, verb, words)
        return
    state.stirred |= verb not in _IDLE
    if state.arriving:
        rooms.place(play, words[0])
    elif state.mustering:
        rooms.stand(play, *words)
    elif turn is None:
        door = play.world.layout.doors[words[0]]
        doors.try_door(play, next(h for h in state.living() if h.at in door.squares), door.id)
    elif turn.seat == DM:
        monster_turn.act(play, turn, verb, words)
    elif option is None:
        movement.walk_on(play, turn, state.heroes[turn.seat])
    else:
        hero_turn.act(play, turn, verb, words)
    carry_on(play)


def carry_on(play: Play) -> None:
    """Pass the turn along until somebody has something to do."""
    state = play.state
    if play.world.layout.locking:
        doors.lock_behind(play)
    while not _ended(play) and state.doors and not state.arriving:
        turn = state.turn
        if turn is None:
            _next_turn(play)
        elif turn.seat != DM and hero_turn.is_over(play.world, state, turn):
            state.turn = None
        else:
            return


def _next_turn(play: Play) -> None:
    state = play.state
    if not state.initiative:
        _deal(play)
    elif len(state.acted) == len(state.initiative):
        _next_round(play)
    state.used_this_turn = ()
    if (seat := _next_seat(state)) == DM and state.monsters:
        magic.before_the_monsters(play)
        if goals.verdict(play.world, state):
            return
        seat = _next_seat(state)  # a potion may have changed it
    state.acted += (seat,)
    if seat == DM:
        state.just_dealt = False
        monster_turn.begin(play)
    elif state.heroes[seat].misses_turn:
        state.heroes[seat].misses_turn = False
        play.record(TurnMissed(seat), rule="dnd.miss-turn")
    elif state.heroes[seat].hp and not state.heroes[seat].waiting:
        state.turn = Turn(seat, seat)


def _next_seat(state: State) -> str:
    return next(filterfalse(state.acted.__contains__, state.initiative))


def _deal(play: Play) -> None:
    state, seats, order = play.state, list(play.world.seats), []
    while len(seats) > 1:
        order.append(play.draw(seats, by=DM, rule="dnd.initiative"))
        seats.remove(order[-1])
    traps.lift_curse(play)
    state.initiative, state.just_dealt = (*order, *seats), True
    _next_round(play)
    play.record(InitiativeDealt(state.initiative), rule="dnd.initiative")


def _next_round(play: Play) -> None:
    state = play.state
    if not state.stirred:
        state.rouse()
    state.lull = 0 if state.stirred else state.lull + 1
    state.acted, state.stirred = (), False
    state.round += 1
    play.record(RoundBegan(state.round), rule="dnd.initiative")


def _ended(play: Play) -> bool:
    verdict = goals.verdict(play.world, play.state)
    if verdict:
        if verdict.won or len(play.world.setup.quests) == 1:  # a campaign may try it again
            notes.read_out(play, "never", -1)
        campaign.conclude(play, verdict)
    return verdict is not None
