"""Gold, the quest's items, and how the goal comes to be met."""

from underhall.dungeon.events import Died
from underhall.dungeon.grid import mask
from underhall.dungeon.script import running
from underhall.dungeon.script.events import Vanished
from underhall.dungeon.script.plot import MAIN_GOAL
from underhall.engine.events import Event
from underhall.games.heroquest.events import GoalMet, GoldChanged
from underhall.games.heroquest.rules import gear
from underhall.games.heroquest.rules.dice import seat_of
from underhall.games.heroquest.state import Hero, Monster, State
from underhall.games.heroquest.world import Play

_RULE = "heroquest.notes"


def pay(play: Play, gold: int, *, rule: str) -> None:
    """To the party. If it is negative, the party pays as much of it as it has."""
    if gold := max(gold, -play.state.gold):
        play.state.gold += gold
        play.record(GoldChanged(gold), rule=rule)


def pays_now(state: State, source: str) -> bool:
    """Marks it as paid. False if it was on an earlier try at the quest."""
    if source in state.paid:
        return False
    state.paid += (source,)
    return True


def give(play: Play, hero: Hero, item: str, *, rule: str) -> None:
    world = play.world
    needed = item in world.goal.items
    if needed:
        given = not _kept_from_an_earlier_try(play.state, item)
    else:
        given = world.in_play(world.box.items[item])
    if given:
        gear.gain(play, hero, item, rule=rule)
    if needed:
        claim(play, item)


def _kept_from_an_earlier_try(state: State, prize: str) -> bool:
    retried = any(attempt.chapter == state.chapter for attempt in state.attempts)
    held = sum(hero.items.count(prize) for hero in state.heroes.values())
    return retried and held > state.prizes.count(prize)


def after_opening(play: Play, hero: Hero, door: str) -> None:
    world = play.world
    running.later(play, "opened", hero, thing=door)
    if world.goal.kind == "open" and not play.state.achieved:
        wins = world.layout.ids[world.goal.door] == door
        achieve(play, play.peek(wins, bool, by=seat_of(play, hero), rule=_RULE))


def after_a_kill(play: Play, monster: Monster) -> None:
    if play.world.goal.kind == "defeat":
        achieve(play, monster.id == play.world.goal.monster)


def count_the_foes(play: Play) -> None:
    """For a goal to defeat them all, once the rules have answered a monster's going.

    One that waits for a rule counts only once it is in play.
    """
    world, state, goal = play.world, play.state, play.world.goal
    if MAIN_GOAL in state.plot.goals or not any(_is_a_loss(state, each) for each in play.events):
        return

    def counts(kind: str) -> bool:
        return goal.monster in ("", kind)

    standing = mask(each.at for each in state.monsters.values() if counts(each.kind))
    fled = any(counts(each.kind) for each in state.fled)
    if fled or standing & ~world.layout.walled_off or not state.party():
        return
    posts = world.grid.cover(m.at for m in world.quest.monsters if counts(m.kind) and not m.waits)
    away = state.plot.secret.away
    sent_to = mask(away[m.id] for m in state.withdrawn if m.id in away and counts(m.kind))
    left = (standing | sent_to | (posts & ~mask(state.met))) & ~world.out_of_reach
    achieve(play, play.peek(not left, bool, by=state.party()[0].id, rule=_RULE))


def _is_a_loss(state: State, event: Event) -> bool:
    """To the dungeon master."""
    return isinstance(event, Vanished) or (isinstance(event, Died) and event.figure in state.slain)


def claim(play: Play, prize: str) -> None:
    """The party has one of the items that the goal asks for."""
    play.state.prizes += (prize,)
    achieve(play, set(play.world.goal.items) <= set(play.state.prizes))


def achieve(play: Play, met: bool = True, quietly: bool = False) -> None:
    """The quest's own `goal` is met. Its further goals may not be."""
    if met:
        play.state.plot.goals[MAIN_GOAL] = 1
        check_goals(play, quietly)


def check_goals(play: Play, quietly: bool = False) -> None:
    state, quest = play.state, play.world.quest
    main_met = MAIN_GOAL in state.plot.goals or quest.goal.kind == "escape"
    if state.achieved or not state.plot.is_complete(quest, main_met):
        return
    state.achieved = True
    running.later(play, "met", thing="goal")
    if not quietly:
        state.alert()
        play.record(GoalMet(), rule="heroquest.ending")
