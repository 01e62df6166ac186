"""Dealing with the people whom a quest holds."""

from underhall.dungeon.quest import Answer
from underhall.games.heroquest.events import Told
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.questions import PASS, Talk
from underhall.games.heroquest.rules import reveal, rewards
from underhall.games.heroquest.state import Hero, State
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.people"


def refusal(world: World, state: State, answer: Answer) -> str:
    """Why the party cannot give this answer, if it cannot."""
    between = answer.needs_reputation
    if between and not all(rule.admits(state, between) for rule in world.at[HouseRule.admits]):
        return "Not with the party's reputation"
    return f"It takes {-answer.gold} gold" if -answer.gold > state.gold else ""


def talk(play: Play, hero: Hero, name: str) -> None:
    """It takes no action. Once answered, a person leaves or comes along."""
    world, state, person = play.world, play.state, play.world.people[name]
    play.record(Told(person.says, person.name), rule=_RULE)
    open_ = [n for n, answer in enumerate(person.answers) if not refusal(world, state, answer)]
    chosen = play.ask(hero.id, Talk(name), [*(f"answer:{n}" for n in open_), PASS])
    if chosen == PASS:
        assert state.turn is not None
        state.turn.once += (f"talk {name}",)
        return
    answer = person.answers[int(chosen.removeprefix("answer:"))]
    if answer.follows:
        reveal.follow(play, name)
    else:
        del state.people[name]
    rewards.grant(play, hero, [answer])
