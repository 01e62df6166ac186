"""The dungeon master's bot. It leaves the traps and the unexplored rooms out of its plans."""

from typing import NamedTuple

from underhall.dungeon.grid import Mask, Square, squares
from underhall.engine.chance import Chance
from underhall.engine.decision import Advice, Decision
from underhall.engine.rules import DM
from underhall.games.dnd.bot import worth
from underhall.games.dnd.questions import PickMonster, PlaceMonster
from underhall.games.dnd.rules import blows, combat
from underhall.games.dnd.rules.monster_turn import DONE
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import ACTIONS, Hero, Monster, Turn


class _Plan(NamedTuple):
    value: float
    square: Square
    victim: Hero
    only_victim: bool = False


def advise(survey: Survey, decision: Decision, chance: Chance) -> Advice:
    if isinstance(decision.question, PlaceMonster):
        return _place(survey, decision, chance)
    if isinstance(decision.question, PickMonster):
        return _pick(survey)
    turn = survey.state.turn
    assert turn is not None
    monster = survey.state.monsters[turn.actor]
    if "attack" in turn.taken:
        return _fall_back(survey, turn, monster)
    plan = _best_attack(survey, turn, monster)
    if plan is None:
        return _advance(survey, turn, monster)
    if plan.square != monster.at:
        beside = survey.next_to(plan.square, plan.victim.at)
        name = survey.world.box.heroes[plan.victim.id].name
        return _move(survey, plan.square, f"to get {'at' if beside else 'a shot at'} {name}")
    return Advice(f"attack:{plan.victim.id}", _why(survey, plan))


def _place(survey: Survey, decision: Decision, chance: Chance) -> Advice:
    """Close enough to strike in one move, hard to shoot at, and a little different each game."""
    card = survey.world.box.monsters[survey.state.arriving[0].kind]
    archer = any(attack.ranged for attack in card.attacks)
    rings = survey.floor.rings(survey.heroes, survey.free | survey.monsters)

    def merit(option: str) -> float:
        square = survey.world.grid.named[option.removeprefix("place:")]
        steps = next((n for n, ring in enumerate(rings) if ring >> square & 1), len(rings))
        seen = _watchers(survey, square)
        sight = min(seen, 1) if archer else -seen / 2
        return sight - abs(steps - card.move) / 2 + chance.pick((0.0, 0.3, 0.6))

    best = max(decision.options, key=merit)
    hidden = not _watchers(survey, survey.world.grid.named[best.removeprefix("place:")])
    return Advice(best, "under cover" if hidden else "within striking distance")


def _pick(survey: Survey) -> Advice:
    """Those in front go first, so that they can strike and make room for those behind."""
    rings = survey.floor.rings(survey.heroes, survey.free | survey.monsters)
    ready = [monster for monster in survey.state.monsters.values() if not monster.tapped]
    nearest = next((m for ring in rings for m in ready if ring >> m.at & 1), ready[0])
    return Advice(f"pick:{nearest.id}")


def _best_attack(survey: Survey, turn: Turn, monster: Monster) -> _Plan | None:
    if not turn.actions:
        return None
    world, state = survey.world, survey.state
    posts = survey.reach_in(turn, monster).within(turn.actions - 1) & survey.free | 1 << monster.at
    if not any(attack.ranged for attack in world.box.monsters[monster.kind].attacks):
        posts &= survey.floor.step(survey.heroes)
    plans = []
    for hero in state.living():
        # Frail and wounded heroes come first, so every monster tends to pick the same one.
        focus = 1 + 1 / hero.hp
        for square in squares(posts):
            if attack := combat.monster_attack(survey, monster, square, hero):
                blow = blows.aim(world, state, monster, hero, attack)
                exposed = (survey.floor.beside(square) & survey.heroes).bit_count()
                value = worth.of_blow(blow, hero.hp) * focus - exposed / 10
                plans.append(_Plan(value + (square == monster.at) / 8, square, hero))
    if not plans:
        return None
    best = max(plans, key=lambda plan: plan.value)
    return best._replace(only_victim=all(plan.victim is best.victim for plan in plans))


def _why(survey: Survey, plan: _Plan) -> str:
    if plan.only_victim:
        return "as the only hero in reach"
    if plan.victim.hp < survey.world.most_hp(plan.victim):
        return "to press a wounded hero"
    return "as the softest target in reach"


def _fall_back(survey: Survey, turn: Turn, monster: Monster) -> Advice:
    """Having struck, give up a scarce square to a monster that has yet to, or slip out of sight."""
    ends = survey.reach_in(turn, monster).ends & ~survey.floor.step(survey.heroes)
    speed = survey.world.speed(monster)
    # Never so far that the next turn's attack is lost, with a square to spare.
    ends &= survey.floor.flood(survey.heroes, survey.free | survey.monsters, speed)[-1]
    if not ends:
        return Advice(DONE)
    cover = min(squares(ends), key=lambda square: _watchers(survey, square))
    if _holds_up_another(survey, monster):
        return _move(survey, cover, "to let another attack")
    if turn.actions and not _watchers(survey, cover) and _watchers(survey, monster.at) > 1:
        return _move(survey, cover, "to get out of sight")
    return Advice(DONE)


def _holds_up_another(survey: Survey, monster: Monster) -> bool:
    if not survey.floor.beside(monster.at) & survey.heroes:
        return False
    for other in survey.state.monsters.values():
        if other is not monster and not other.tapped:
            comes = survey.reach(other, survey.world.speed(other)).within(0)
            if comes >> monster.at & 1 and not _best_attack(survey, Turn(DM, other.id), other):
                return True
    return False


def _advance(survey: Survey, turn: Turn, monster: Monster) -> Advice:
    """Get to where one move will reach a hero next turn, and under cover if there is any."""
    idle = turn.actions == ACTIONS
    cross = survey.free | survey.monsters
    rings = survey.floor.rings(survey.heroes, cross, 1 << monster.at)
    if not rings[-1] >> monster.at & 1:
        return Advice(DONE, "as it has no way to the heroes" if idle else "")
    if not idle:
        return Advice(DONE)
    places = survey.reach_in(turn, monster).ends | 1 << monster.at
    striking = survey.world.speed(monster)
    poised: Mask = sum(rings[1 : striking + 1]) & places
    if not poised:
        nearest = next(ring & places for ring in rings if ring & places)
        best = min(squares(nearest), key=lambda square: _watchers(survey, square))
        if best == monster.at:
            return Advice(DONE, "as others fill the way ahead")
        return _move(survey, best, "to close in")
    beside = survey.floor.step(survey.heroes)
    best = min(
        squares(poised),
        key=lambda s: (_watchers(survey, s) + 2 * (beside >> s & 1), s != monster.at),
    )
    where = "within striking distance" if _watchers(survey, best) else "out of sight"
    if best == monster.at:
        return Advice(DONE, f"{where}, as there is no room to attack")
    return _move(survey, best, f"to lurk {where}")


def _watchers(survey: Survey, square: Square) -> int:
    sight = survey.explored.sight
    return sum(sight.clear(hero.at, square) for hero in survey.state.living())


def _move(survey: Survey, square: Square, why: str) -> Advice:
    return Advice(f"move:{survey.world.grid.names[square]}", why)
