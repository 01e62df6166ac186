"""The order of play: the heroes in turn, then whoever follows them, then the monsters."""

from underhall.dungeon import seals
from underhall.dungeon.actions import Read
from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.games.heroquest.events import Did, RoundBegan
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.questions import DONE, END_TURN, WAIT
from underhall.games.heroquest.rules import (
    campaign,
    goals,
    hero_turn,
    monster_turn,
    movement,
    rewards,
    setup,
)
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import State
from underhall.games.heroquest.world import Play, World

_IDLE = {END_TURN, WAIT, DONE}


def offer(world: World, state: State) -> Decision | None:
    if state.resuming:
        return None
    return seals.offered(_decision(world, state), state)


def _decision(world: World, state: State) -> Decision | None:
    """A turn begins in an action of its own, as a roll or a waiting card may ask something."""
    turn = state.turn
    if state.camp:
        return campaign.decision(world, state, state.camp)
    if state.preparing:
        return setup.decision(world, state)
    if turn is None:
        return None
    if turn.seat == DM:
        return monster_turn.decision(world, state, turn)
    if state.heroes[turn.actor].heading is not None:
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
        seals.read(play, decision.seat, option.number, rule="heroquest.notes")
        return
    if state.camp:
        campaign.act(play, state.camp, verb, words)
        return
    if not state.salt:
        setup.prepare(play)
    elif state.preparing:
        setup.act(play, verb, words)
    elif turn is None:
        _next_turn(play)
    elif turn.seat == DM:
        monster_turn.act(play, turn, verb, words)
        if verb == "pick":  # nothing has happened yet
            return
    elif option is None:
        movement.walk_on(play, turn, state.heroes[turn.actor])
    else:
        hero_turn.act(play, turn, verb, words)
    state.stirred |= turn is not None and verb not in _IDLE
    settle(play)


def settle(play: Play) -> None:
    """Close a turn that has nothing left in it, and end the quest if it is over."""
    world, state = play.world, play.state
    if world.quest.notes:
        _heed_notes(play)
    while (turn := state.turn) and not goals.verdict(world, state):
        if turn.seat == DM:
            if not turn.over:
                return
            monster_turn.finish(play, turn)
            continue
        hero = state.heroes[turn.actor]
        if not (turn.over or hero_turn.is_spent(world, state, turn, hero)):
            return
        if not turn.over:
            movement.finish(play, turn, hero)
        hero_turn.end(play, turn, hero)
        state.turn = None
    if state.turn is None and state.round:
        _between_turns(play)
    if verdict := goals.verdict(world, state):
        if verdict.won or len(world.setup.quests) == 1:  # a campaign may try it again
            rewards.heed(play, state.heroes[world.setup.party[0]], "never", -1)
        campaign.conclude(play, verdict)


def _heed_notes(play: Play) -> None:
    """However the squares came to be laid out, or the heroes to stand on them."""
    actor = play.state.turn.actor if play.state.turn else ""
    for hero in sorted(play.state.party(), key=lambda hero: hero.id != actor):
        rewards.heed_the_seen(play, hero)
        rewards.heed(play, hero, "entered", 1 << hero.at)


def _between_turns(play: Play) -> None:
    for hero in play.state.heroes.values():
        brave = "courage" in hero.conditions and hero.body and not hero.gone
        if brave and not Survey(play.world, play.state).monster_in_view(hero.at):
            hero.lose("courage")
            play.record(Did(hero.id, "has nobody left to be brave at."), rule="heroquest.spell")
    for rule in play.world.at[HouseRule.turn_ends]:
        rule.turn_ends(play)


def _next_turn(play: Play) -> None:
    state = play.state
    if not state.round or DM in state.played:
        _next_round(play)
    for hero in state.present():
        if hero.id not in state.played:
            state.played += (hero.id,)
            if not hero.waiting:
                hero_turn.begin(play, hero)
                return
    state.played += (DM,)
    monster_turn.begin(play)


def _next_round(play: Play) -> None:
    state = play.state
    for hero in state.heroes.values():
        hero.acted = False
        hero.waiting &= state.stirred
    state.round, state.played, state.stirred = state.round + 1, (), False
    play.record(RoundBegan(state.round), rule="heroquest.turn")
    goals.entomb(play)
