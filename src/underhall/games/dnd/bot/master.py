"""The dungeon master's bot. It leaves the traps and the unexplored rooms out of its plans."""

from underhall.dungeon.grid import Mask, Square, mask, squares
from underhall.engine.chance import Chance
from underhall.engine.decision import Advice, Decision
from underhall.engine.rules import DM
from underhall.games.dnd.bot.wits import Plan, Wits
from underhall.games.dnd.questions import PickMonster, PlaceMonster, Slide
from underhall.games.dnd.rules.monster_turn import ATTACK_ALL, DONE
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import ACTIONS, Monster, Turn

_WHIMS = 0.0, 0.3, 0.6
_BEST_COVER = 1


def advise(survey: Survey, decision: Decision, chance: Chance, difficulty: str = "") -> Advice:
    wits, question = Wits(survey, chance, difficulty), decision.question
    if isinstance(question, PlaceMonster | Slide) and wits.careless:
        return Advice(chance.pick(decision.options))
    if isinstance(question, PlaceMonster):
        return _place(wits, decision)
    if isinstance(question, Slide):
        return _slide(wits, decision, question.hero)
    if isinstance(question, PickMonster):
        return Advice(decision.options[0]) if wits.careless else _pick(survey)
    turn = survey.state.turn
    assert turn is not None
    monster = survey.state.monsters[turn.actor]
    if "attack" in turn.taken:
        return Advice(DONE) if wits.careless else _fall_back(wits, turn, monster)
    plan = wits.best_attack(turn, monster)
    if plan is None:
        return _advance(wits, turn, monster)
    if plan.victim is None:
        if plan.square != monster.at:
            return _move(survey, plan.square, "to chill the whole room")
        return Advice(ATTACK_ALL, "as that harms the most")
    if plan.square != monster.at:
        beside = survey.next_to(plan.square, plan.victim.at)
        name = survey.world.box.heroes[plan.victim.id].name
        return _move(survey, plan.square, f"to get {'at' if beside else 'a shot at'} {name}")
    return Advice(f"attack:{plan.victim.id}", _why(wits, plan))


def _place(wits: Wits, decision: Decision) -> Advice:
    """Close enough to strike in one move, hard to shoot at, and a little different each game."""
    survey, kind = wits.survey, wits.state.arriving[0].kind
    card = wits.world.box.monsters[kind]
    archer = any(attack.ranged for attack in card.attacks)
    rings = survey.floor.rings(survey.heroes, survey.free | survey.monsters)
    places = {_square(wits, option): option for option in decision.options}
    offered = mask(places)
    distances = {square: n for n, ring in enumerate(rings) for square in squares(ring & offered)}
    whims = {} if wits.cunning else {square: wits.chance.pick(_WHIMS) for square in places}

    def cover(square: Square) -> float:
        if wits.cunning:
            return -wits.exposure(square, kind) / 2
        seen = wits.watchers(square)
        return min(seen, _BEST_COVER) if archer else -seen / 2

    def merit(square: Square, covered: float) -> float:
        steps = distances.get(square, len(rings))
        if wits.cunning:
            too_far = max(0, steps - card.move - 1 - 3 * archer)
            return covered - too_far - steps / 20
        return covered - abs(steps - card.move) / 2 + whims[square]

    # Cover is slow to work out, so it is left out for squares that even the best could not help.
    hopes = {square: merit(square, _BEST_COVER) for square in places}
    likeliest = max(hopes, key=hopes.__getitem__)
    to_beat = merit(likeliest, cover(likeliest))
    rivals = [square for square, hope in hopes.items() if hope >= to_beat]
    best = max(rivals, key=lambda square: merit(square, cover(square)))
    why = "within striking distance" if wits.watchers(best) else "under cover"
    return Advice(places[best], why)


def _slide(wits: Wits, decision: Decision, victim: str) -> Advice:
    """Among monsters if there are any, and otherwise as far from the others as can be."""
    survey = wits.survey
    friends = survey.heroes & ~(1 << wits.state.heroes[victim].at)
    rings = survey.floor.rings(friends, survey.explored.walkable)
    hunted = survey.floor.flood(survey.monsters, survey.free, 4)[-1]

    def loneliness(option: str) -> tuple[int, int]:
        square = _square(wits, option)
        return hunted >> square & 1, sum(n for n, ring in enumerate(rings) if ring >> square & 1)

    return Advice(max(decision.options, key=loneliness), "far from any help")


def _pick(survey: Survey) -> Advice:
    """Those in front go first, so that they can strike and make room for those behind."""
    ready = [monster for monster in survey.state.monsters.values() if not monster.tapped]
    standing = mask(monster.at for monster in ready)
    front = survey.floor.rings(survey.heroes, survey.free | survey.monsters, standing)[-1]
    nearest = next((monster for monster in ready if front >> monster.at & 1), ready[0])
    return Advice(f"pick:{nearest.id}")


def _why(wits: Wits, plan: Plan) -> str:
    assert plan.victim is not None
    if wits.careless:
        return "as the first hero that it sees"
    if plan.only_victim:
        return "as the only hero in reach"
    if not set(plan.victim.items).isdisjoint(wits.world.goal.needs):
        return "who carries what the heroes need"
    if plan.victim.hp < wits.world.most_hp(plan.victim):
        return "to press a wounded hero"
    return "as the softest target in reach"


def _fall_back(wits: Wits, turn: Turn, monster: Monster) -> Advice:
    """Having struck, give up a scarce square to a monster that has yet to, or slip out of sight."""
    survey = wits.survey
    ends = survey.reach_in(turn, monster).ends
    # Never so far that the next turn's attack is lost, with a square to spare.
    ends &= sum(wits.approaches(monster)[: survey.world.speed(monster) + 1])
    clear = ends & ~survey.floor.step(survey.heroes)
    if clear and _holds_up_another(wits, monster):
        return _move(survey, _cover(wits, monster, clear), "to let another attack")
    if wits.cunning and ends:
        cover = _cover(wits, monster, ends)
        if wits.exposure(cover, monster.kind) < wits.exposure(monster.at, monster.kind) - 0.2:
            return _move(survey, cover, "to where it is harder to hit")
    elif clear and turn.actions:
        cover = _cover(wits, monster, clear)
        if not wits.watchers(cover) and wits.watchers(monster.at) > 1:
            return _move(survey, cover, "to get out of sight")
    return Advice(DONE)


def _cover(wits: Wits, monster: Monster, places: Mask) -> Square:
    beside = wits.survey.floor.step(wits.survey.heroes)

    def risk(square: Square) -> tuple[float, bool]:
        if wits.cunning:
            return wits.exposure(square, monster.kind), square != monster.at
        return wits.watchers(square) + 2 * (beside >> square & 1), square != monster.at

    return min(squares(places), key=risk)


def _holds_up_another(wits: Wits, monster: Monster) -> bool:
    survey = wits.survey
    if not survey.floor.beside(monster.at) & survey.heroes:
        return False
    for other in survey.state.monsters.values():
        speed = survey.world.speed(other)
        near = survey.world.grid.near(monster.at, speed) >> other.at & 1
        if near and other is not monster and not other.tapped:
            comes = survey.reach(other, speed).within(0)
            if comes >> monster.at & 1 and not wits.best_attack(Turn(DM, other.id), other):
                return True
    return False


def _advance(wits: Wits, turn: Turn, monster: Monster) -> Advice:
    """Get to where one move will reach a hero next turn, and under cover if there is any."""
    survey = wits.survey
    if turn.actions < ACTIONS:
        return Advice(DONE)
    rings = wits.approaches(monster)
    places = survey.reach_in(turn, monster).ends | 1 << monster.at
    if not sum(rings) >> monster.at & 1:
        cover = monster.at if wits.careless else _cover(wits, monster, places)
        if cover == monster.at:
            return Advice(DONE, "as it has no way to the heroes")
        return _move(survey, cover, "to hide from heroes that it cannot reach")
    poised: Mask = sum(rings[1 : survey.world.speed(monster) + 1]) & places
    if wits.careless or not poised:
        nearest = next(ring & places for ring in rings if ring & places)
        best = min(
            squares(nearest), key=lambda square: 0 if wits.careless else wits.watchers(square)
        )
        if best == monster.at:
            return Advice(DONE, "as others fill the way ahead")
        return _move(survey, best, "to close in")
    best = _cover(wits, monster, poised)
    where = "within striking distance" if wits.watchers(best) else "out of sight"
    if best == monster.at:
        return Advice(DONE, f"{where}, as there is no room to attack")
    return _move(survey, best, f"to lurk {where}")


def _square(wits: Wits, option: str) -> Square:
    return wits.world.grid.named[option.partition(":")[2]]


def _move(survey: Survey, square: Square, why: str) -> Advice:
    return Advice(f"move:{survey.world.grid.names[square]}", why)
