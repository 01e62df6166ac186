"""The dungeon master's bot. It leaves the traps and the unexplored rooms out of its plans."""

from underhall.dungeon.grid import Square, mask, squares
from underhall.engine.decision import Advice, Decision
from underhall.games.heroquest.points import Attack
from underhall.games.heroquest.questions import DONE, MonsterTurn, PickMonster
from underhall.games.heroquest.rules import chaos, combat, monster_turn
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Figure, Hero, Monster, Turn
from underhall.games.heroquest.view import names

_CURSES = {"cloud": 1.6, "command": 2.2, "sleep": 1.8, "fear": 1.2, "daze": 1.0, "rust": 1.5}


def advise(survey: Survey, decision: Decision) -> Advice:
    state, turn = survey.state, survey.state.turn
    if isinstance(decision.question, PickMonster):
        ready = monster_turn.ready(state)
        standing = mask(each.at for each in ready)
        front = survey.floor.rings(survey.heroes, survey.ground, standing)[-1]
        nearest = next((each for each in ready if front >> each.at & 1), ready[0])
        return Advice(f"pick:{nearest.id}")
    if not (turn and isinstance(decision.question, MonsterTurn)):
        return Advice(decision.options[0])
    figure = state.figure(turn.actor)
    if turn.acted:
        return _fall_back(survey, turn, figure)
    ends = survey.ends(figure, turn.steps)
    plans = [
        (_value(survey, a) + 0.02 * (a.start == figure.at), a)
        for a in _attacks(survey, figure, ends)
    ]
    value, attack = max(plans, key=lambda plan: plan[0], default=(0.0, None))
    if isinstance(figure, Monster) and figure.spells:
        for start in (figure.at, *squares(ends)):
            casts = [
                (_of_spell(survey, figure, start, o), o)
                for o in chaos.options(survey, figure, start)
            ]
            if casts and max(casts)[0] > value:
                if start != figure.at:
                    return _move(survey, start, "to get a hero in sight")
                return Advice(max(casts)[1], "where it does most harm")
    if attack is None:
        return _advance(survey, turn, figure, ends)
    if attack.start != figure.at:
        victim = names.name(survey.world, attack.target.id)
        return _move(
            survey, attack.start, f"to get {'a shot at' if attack.ranged else 'at'} {victim}"
        )
    alone = all(plan[1].target is attack.target for plan in plans)
    return Advice(
        combat.option_of(attack), "as the only hero in reach" if alone else "as the softest target"
    )


def _attacks(survey: Survey, figure: Figure, ends: int) -> list[Attack]:
    far = isinstance(figure, Hero) or figure.shoots
    posts = [figure.at, *squares(ends if far else ends & survey.floor.step(survey.heroes))]
    return [attack for post in posts for attack in combat.attacks_from(survey, figure, post)]


def _value(survey: Survey, attack: Attack) -> float:
    """Frail and wounded heroes come first, so every monster tends to pick the same one."""
    body = attack.target.body
    harm = sum(p * (body + 2 if d >= body else d) for d, p in combat.odds(survey, attack).items())
    return harm * (1 + 1 / body) + 0.1 * attack.ranged


def _of_spell(survey: Survey, caster: Monster, start: Square, option: str) -> float:
    _, name, *aim = option.split(":")
    spell, target = survey.world.box.chaos_spells[name], survey.state.heroes.get("".join(aim[:1]))
    if spell.effect == "escape":
        return 9.0 * (2 * caster.body <= caster.most_body)
    if spell.effect == "summon":
        return 4.0
    value = 0.0
    for victim in chaos.victims(survey, start, spell, target):
        side = 1 if isinstance(victim, Hero) else -1
        if spell.effect in _CURSES:
            value += _CURSES[spell.effect] * (1.4 - survey.world.mind(victim) / 8)
        elif victim is not caster:
            value += (
                side * min(victim.body + 1, spell.amount - spell.saves / 3) * (1 + 1 / victim.body)
            )
    return value


def _fall_back(survey: Survey, turn: Turn, figure: Figure) -> Advice:
    """Having struck, give up a scarce square to a monster that has yet to."""
    beside = survey.floor.step(survey.heroes)
    cramped = (
        beside >> figure.at & 1
        and not beside
        & survey.free
        & survey.floor.flood(1 << figure.at, survey.crossable(figure), 4)[-1]
    )
    clear = survey.ends(figure, turn.steps) & ~beside
    others = (each for each in monster_turn.ready(survey.state) if each is not figure)
    if cramped and clear and any(_could_use(survey, each, figure.at) for each in others):
        nearest = survey.floor.nearest(figure.at, survey.crossable(figure), clear)
        assert nearest is not None
        return _move(survey, nearest, "to let another attack")
    return Advice(DONE)


def _could_use(survey: Survey, other: Figure, square: Square) -> bool:
    """Whether it could get there in this turn, and has no hero beside it already."""
    if not isinstance(other, Monster) or survey.floor.beside(other.at) & survey.heroes:
        return False
    reach = survey.floor.flood(1 << other.at, survey.crossable(other), other.move)[-1]
    return bool(reach >> square & 1)


def _advance(survey: Survey, turn: Turn, figure: Figure, ends: int) -> Advice:
    rings = survey.floor.rings(
        survey.heroes & ~(1 << figure.at), survey.crossable(figure), 1 << figure.at
    )
    if turn.moved:
        return Advice(DONE)
    if not rings[-1] >> figure.at & 1:
        return Advice(DONE, "as it has no way to the heroes")
    for ring in rings[:-1]:
        if ring & ends:
            return _move(survey, next(squares(ring & ends)), "to close in")
    return Advice(DONE, "as others fill the way ahead")


def _move(survey: Survey, square: Square, why: str) -> Advice:
    return Advice(f"move:{survey.grid.names[square]}", why)
