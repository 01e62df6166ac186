"""Dealing with the people whom a quest holds."""

from underhall.dungeon.quest import Answer
from underhall.games.heroquest.events import PaymentRefused, Told
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.questions import AGREE, PASS, REFUSE, Pay, Talk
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
    state, person = play.state, play.world.people[name]
    play.record(Told(person.says, person.name), rule=_RULE)
    answer = _choose(play, hero, name)
    if answer is None:
        assert state.turn is not None
        state.turn.once += (f"talk {name}",)
        return
    if answer.follows:
        reveal.follow(play, name)
    else:
        del state.people[name]
    rewards.grant(play, hero, [answer])


def _choose(play: Play, hero: Hero, name: str) -> Answer | None:
    answers = {
        f"answer:{number}": answer
        for number, answer in enumerate(play.world.people[name].answers)
        if not refusal(play.world, play.state, answer)
    }
    while (chosen := play.ask(hero.id, Talk(name), [*answers, PASS])) != PASS:
        answer = answers.pop(chosen)
        if answer.gold >= 0 or _all_agree(play, Pay(hero.id, name, -answer.gold)):
            return answer
    return None


def _all_agree(play: Play, question: Pay) -> bool:
    """The purse is the party's."""
    for other in play.state.party():
        if (
            other.id != question.hero
            and play.ask(other.id, question, [AGREE, REFUSE], AGREE) == REFUSE
        ):
            play.record(PaymentRefused(other.id, question.gold), rule=_RULE)
            return False
    return True
