"""Dealing with the people whom a quest holds."""

from underhall.dungeon.actions import AGREE, REFUSE, GiveAnswer
from underhall.dungeon.events import Told
from underhall.dungeon.quest import Answer
from underhall.dungeon.script import happenings, running
from underhall.engine.actions import PASS, Action
from underhall.games.heroquest.events import PaymentRefused
from underhall.games.heroquest.questions import Pay, Talk
from underhall.games.heroquest.rules import campaign, reveal, rewards
from underhall.games.heroquest.state import Hero, State, Turn
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.people"


def can_give(world: World, state: State, answer: Answer) -> bool:
    affordable = answer.price <= state.gold
    return affordable and campaign.reputation_admits(world, state, answer.needs_reputation)


def talk(play: Play, turn: Turn, hero: Hero, name: str) -> None:
    """It takes no action. Once answered, a person leaves or comes along."""
    person = play.world.people[name]
    play.record(Told(person.says, person.name), rule=_RULE)
    answer = _choose(play, hero, name)
    if answer is None:
        turn.talked_to += (name,)
        return
    if answer.follows:
        reveal.follow(play, name)
    else:
        del play.state.people[name]
    rewards.pay(play, -answer.price, rule=_RULE)
    running.later(play, happenings.ANSWERED, hero, thing=f"{name} {person.answers.index(answer)}")


def _choose(play: Play, hero: Hero, name: str) -> Answer | None:
    answers: dict[Action, Answer] = {
        GiveAnswer(number): answer
        for number, answer in enumerate(play.world.people[name].answers)
        if can_give(play.world, play.state, answer)
    }
    while (chosen := play.ask(hero.id, Talk(name), [*answers, PASS])) != PASS:
        answer = answers.pop(chosen)
        if not answer.price or _all_agree(play, Pay(hero.id, name, answer.price)):
            return answer
    return None


def _all_agree(play: Play, question: Pay) -> bool:
    """The purse is the party's."""
    for other in play.state.party():
        if other.id == question.hero:
            continue
        if play.ask(other.id, question, [AGREE, REFUSE], AGREE) == REFUSE:
            play.record(PaymentRefused(other.id, question.gold), rule=_RULE)
            return False
    return True
