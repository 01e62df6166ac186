"""A rule's consequences, as the steps that they come to. What is not shown, they do themselves."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import groupby
from typing import Any

from underhall.dungeon import seals
from underhall.dungeon.script import appearances, gifts
from underhall.dungeon.script import steps as s
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.happenings import Happening
from underhall.dungeon.script.names import Target
from underhall.dungeon.script.plot import ENDED, Boost, Figure, Immunity
from underhall.dungeon.script.scope import Scope
from underhall.dungeon.script.steps import Steps
from underhall.dungeon.script.verbs import value_of, verb_of
from underhall.dungeon.script.vocabulary import Then

_LARGEST_FLAG = 1_000_000_000


def carry_out(scope: Scope, held: bool) -> Steps:
    """Its `then` if its conditions have `held`, and otherwise its `else`."""
    written = scope.entry.rule.then if held else scope.entry.rule.else_
    paid = gifts.were_given(scope, written, held)
    due = [then for then in written if not (paid and gifts.is_one(scope, then))]
    for verb, alike in groupby(due, verb_of):
        if verb == "open":
            yield from _open(scope, alike)
            continue
        for then in alike:
            yield from _VERBS[verb](scope, then)
    if paid and not any(then.give for then in due):
        yield s.FindItTaken(scope.stage.hero_for(scope.happening).id)


def victims(scope: Scope, then: Then) -> Iterator[Figure]:
    """What befalls one of them may take another off the board."""
    on = v.HEROES if then.on is None and then.within is not None else then.on
    for figure in scope.figures(on, then.within):
        if scope.stage.figure(figure.id):
            yield figure


def _amount(scope: Scope, then: Then, number: int, figure: Figure) -> Generator[s.Step, int, int]:
    if then.die and number > 0:
        number = yield s.Throw(figure.id, min(number, 40), then.die, then.face or "")
    return number * scope.happening.amount if then.each_point else number


def _say(scope: Scope, then: Then) -> Steps:
    assert then.say is not None
    if not then.sealed:
        yield s.Say(then.say)
        return
    rule = scope.entry.rule
    at = rule.at or scope.grid.points[scope.here()]
    yield s.SealNote(seals.of(scope.names.layout.quest, then.say, at, rule.letter))


def _gear(scope: Scope, then: Then) -> Steps:
    """A hero who has left still counts. What is meant for a fallen one goes to another."""
    stage, item = scope.stage, scope.item(then.give or then.take or "")
    living = [hero.id for hero in stage.survivors()]
    named = scope.concerned(then.on) if then.within is None else victims(scope, then)
    heroes = [each for each in named if each.id in living]
    if then.give and then.on is None and then.within is None and not heroes:
        heroes = list(stage.heroes() or stage.survivors())[:1]
    for hero in heroes:
        if then.give:
            yield s.Give(hero.id, item)
        elif item in (v.ANYTHING, v.EVERYTHING, *hero.items, *stage.spells(hero)):
            yield s.Take(hero.id, item)


def _steal(scope: Scope, then: Then) -> Steps:
    for thief in scope.figures(v.MONSTER):
        for hero in scope.figures(then.steal):
            for item in scope.stage.unused(hero)[:1] if hero.is_hero else ():
                yield s.Steal(thief.id, hero.id, item)


def _health(scope: Scope, then: Then) -> Steps:
    for figure in victims(scope, then):
        amount = yield from _amount(scope, then, then.wound or then.heal or 0, figure)
        if amount and then.wound:
            means: tuple[str, ...] = (then.as_,) if then.as_ else ("trap",)
            if scope.entry.sort == "trap":
                means += (scope.entry.owner,)
            elif scope.entry.sort == "item":
                means = (then.as_ or scope.entry.owner, scope.entry.owner)
            yield s.Wound(figure.id, amount, then.defended, then.mind, means)
        elif amount:
            yield s.Heal(figure.id, amount, then.mind)


def _slay(scope: Scope, then: Then) -> Steps:
    for figure in scope.figures(then.slay):
        if scope.stage.figure(figure.id):
            yield s.Slay(figure.id)


def _hold(scope: Scope, then: Then) -> Steps:
    for figure in scope.figures(then.hold)[:1]:
        scope.memory.holds[scope.holder] = figure.id, figure.at
    yield from ()


def _mark(scope: Scope, then: Then) -> Steps:
    condition, on = then.condition or then.cure or "", bool(then.condition)
    for figure in victims(scope, then):
        if on != (condition in figure.labels or scope.stage.has_condition(figure, condition)):
            yield s.Mark(figure.id, condition, on)


def _open(scope: Scope, together: Iterable[Then]) -> Steps:
    """Doors that are named one after another open at once."""
    doors = dict.fromkeys(scope.door(then.open) for then in together)
    if shut := tuple(door for door in doors if door and door not in scope.stage.state.doors):
        yield s.Open(shut)


def _lock(scope: Scope, then: Then) -> Steps:
    if door := scope.door(then.lock):
        scope.memory.barred[door] = True
        if door in scope.stage.state.doors:
            yield s.Shut(door)


def _unlock(scope: Scope, then: Then) -> Steps:
    if door := scope.door(then.unlock):
        plot, scope.memory.barred[door] = scope.stage.plot, False
        if door in (*plot.barred, *plot.resisting) or scope.stage.is_known_locked(door):
            yield s.Unlock(door)


def _refuse(scope: Scope, _then: Then) -> Steps:
    happening = scope.happening
    if happening.kind == "tried" and happening.thing not in scope.stage.state.doors:
        yield s.Hold(happening.thing, for_good=False)
    elif happening.kind == "attacking" and happening.subject and not happening.refused:
        yield s.StopAttack(happening.subject.id)


def boost_of(then: Then) -> Boost:
    stat: Any = verb_of(then)
    return Boost(stat, value_of(then, stat), then.lasts or ("turn" if "move" in stat else "roll"))


def _boost(scope: Scope, then: Then) -> Steps:
    for figure in victims(scope, then):
        yield s.GiveBoost(figure.id, boost_of(then))


def _extra_attack(scope: Scope, _then: Then) -> Steps:
    actor, happening = scope.stage.actor(), scope.happening
    concerned = [each for each in (happening.subject, happening.other) if each]
    attacker = happening.subject if happening.kind in ("attacking", "rolled") else actor
    if actor and actor is attacker and (not concerned or any(each is actor for each in concerned)):
        yield s.GrantAttack(actor.id)


def _change(scope: Scope, then: Then) -> Steps:
    happening = scope.happening
    if happening.kind not in ("rolled", "wounding"):
        return
    if then.reroll:
        yield s.Reroll()
    elif then.change:
        yield s.Change(then.change * (happening.amount if then.each_point else 1))


def _remembered_as(scope: Scope, target: Target | None) -> list[str]:
    """A quest can make a monster immune long before it is seen."""
    if isinstance(target, tuple):
        return [str(scope.grid.square(target))]
    if target in (None, v.HERO, v.MONSTER, v.SELF, v.OTHER, v.HELD):
        return [figure.id for figure in scope.concerned(target)]
    return [str(target)]


def _note_immunity(scope: Scope, names: list[str], immunity: Immunity) -> None:
    """The latest word on a figure counts, by whichever of its names."""
    secret, new = scope.stage.plot.secret, [(name, immunity) for name in names]
    secret.immune = (*(each for each in secret.immune if each not in new), *new)


def _immune(scope: Scope, then: Then) -> Steps:
    immunity = Immunity(then.immune or "", then.unless)
    if scope.entry.secret:
        _note_immunity(scope, _remembered_as(scope, then.on), immunity)
        return
    for figure in victims(scope, then):
        if immunity not in figure.immunities:
            yield s.Protect(figure.id, immunity)


def _vulnerable(scope: Scope, then: Then) -> Steps:
    figures = scope.figures(then.vulnerable)
    if scope.entry.secret:
        _note_immunity(scope, _remembered_as(scope, then.vulnerable), ENDED)
    elif scope.stage.plot.secret.immune:
        _note_immunity(scope, [figure.id for figure in figures], ENDED)
    for figure in figures:
        if figure.immunities:
            yield s.Protect(figure.id, None)


def _end_turn(scope: Scope, then: Then) -> Steps:
    for figure in victims(scope, then):
        yield s.EndTurn(figure.id)


def _leave(scope: Scope, then: Then) -> Steps:
    for figure in scope.figures(then.leave):
        yield s.Leave(figure.id) if figure.is_hero else s.Withdraw(figure.id)


def _flag(scope: Scope, then: Then) -> Steps:
    memory, flag = scope.memory, scope.flag(then.set or then.add or "")
    roller, before = scope.concerned(None)[0], memory.flags.get(flag, 0)
    amount = yield from _amount(scope, then, 1 if then.amount is None else then.amount, roller)
    if then.up_to is not None:
        amount = yield s.Draw(*sorted([amount, then.up_to]))
    if then.ask:
        amount = 1 + (yield s.Ask(roller.id, then.ask, then.choices, not scope.entry.secret))
    if then.this_round:
        amount *= scope.stage.round
    after = amount if then.set else before + amount
    memory.flags[flag] = max(-_LARGEST_FLAG, min(_LARGEST_FLAG, after))
    if then.keep and flag not in memory.kept:
        memory.kept += (flag,)
    is_rolled = then.die or then.ask or then.up_to is not None
    if after != before or is_rolled:  # a roll on a table counts even if it comes up the same
        happening = scope.happening
        change = Happening("changed", happening.subject, happening.other, thing=flag)
        change.after_a_step = happening.is_a_step
        scope.raised.append(change)


def _meet(scope: Scope, then: Then) -> Steps:
    counts = {goal.id: goal.count for goal in scope.names.layout.quest.goals} | {v.WHOLE_GOAL: 1}
    goal = then.meet or ""
    if scope.stage.plot.goals.get(goal, 0) < counts.get(goal, 0):
        yield s.Advance(goal)


def _just(step: Callable[[Scope, Then], s.Step]) -> Callable[[Scope, Then], Steps]:
    def steps(scope: Scope, then: Then) -> Steps:
        yield step(scope, then)

    return steps


_VERBS: dict[str, Callable[[Scope, Then], Steps]] = {
    "say": _say,
    "gold": _just(lambda _scope, then: s.Pay(then.gold or 0)),
    "give": _gear,
    "take": _gear,
    "key": _just(
        lambda scope, then: s.FindKey(scope.stage.hero_for(scope.happening).id, then.key or "")
    ),
    "deed": _just(lambda _scope, then: s.DoDeed(then.deed or "", then.reputation or 0)),
    "wound": _health,
    "heal": _health,
    "slay": _slay,
    "hold": _hold,
    "steal": _steal,
    "condition": _mark,
    "cure": _mark,
    "lock": _lock,
    "unlock": _unlock,
    "refuse": _refuse,
    "show": appearances.show,
    "hide": appearances.hide,
    "summon": appearances.summon,
    "wake": appearances.wake,
    "teleport": appearances.teleport,
    "advance": appearances.advance,
    "push": lambda scope, then: appearances.push(scope, then, list(victims(scope, then))),
    "attack": _boost,
    "defence": _boost,
    "move": _boost,
    "move-dice": _boost,
    "extra-attack": _extra_attack,
    "reroll": _change,
    "change": _change,
    "immune": _immune,
    "vulnerable": _vulnerable,
    "end-turn": _end_turn,
    "leave": _leave,
    "set": _flag,
    "add": _flag,
    "meet": _meet,
    "win": _just(lambda _scope, _then: s.Conclude(won=True)),
    "lose": _just(lambda _scope, _then: s.Conclude(won=False)),
}
