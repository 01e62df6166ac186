"""The dungeon master's bot. It leaves the traps and the unexplored rooms out of its plans."""

from underhall.dungeon.actions import DONE, Move, Pick
from underhall.dungeon.grid import Mask, Square, has, mask, only, squares, union
from underhall.engine.actions import Action, AtPoint
from underhall.engine.chance import Chance
from underhall.engine.decision import Decision
from underhall.engine.reasons import Suggestion
from underhall.engine.rules import DM
from underhall.games.dnd import actions as a
from underhall.games.dnd.bot.hero import steps_to
from underhall.games.dnd.bot.reasons import Why
from underhall.games.dnd.bot.tactics import MasterBot, Plan
from underhall.games.dnd.questions import PickMonster, PlaceMonster, Slide
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import ACTIONS, ActionKind, Monster, Turn

_JITTER = 0.0, 0.3, 0.6
"""One is added at random to the merit of each square that a monster could be placed on."""
_BEST_COVER = 1


def advise(survey: Survey, decision: Decision, chance: Chance, difficulty: str = "") -> Suggestion:
    bot, question = MasterBot(survey, chance, difficulty), decision.question
    if isinstance(question, PlaceMonster | Slide) and bot.easy:
        return Suggestion(chance.pick(decision.actions))
    if isinstance(question, PlaceMonster):
        return _place(bot, decision)
    if isinstance(question, Slide):
        return _slide(bot, decision, question.hero)
    if isinstance(question, PickMonster):
        return Suggestion(decision.actions[0]) if bot.easy else _pick(survey)
    turn = survey.state.turn
    assert turn is not None
    return _monsters_turn(bot, turn, survey.state.monsters[turn.actor])


def _monsters_turn(bot: MasterBot, turn: Turn, monster: Monster) -> Suggestion:
    survey = bot.survey
    if ActionKind.COMBAT in turn.taken:
        return Suggestion(DONE) if bot.easy else _fall_back(bot, turn, monster)
    plan = bot.best_attack(turn, monster)
    if plan is None:
        return _advance(bot, turn, monster)
    if plan.victim is None:
        if plan.square != monster.at:
            return _move(survey, plan.square, Why.TO_CHILL_ROOM)
        return Suggestion(a.ATTACK_ALL, Why.HARMS_MOST)
    if plan.square != monster.at:
        beside = survey.next_to(plan.square, plan.victim.at)
        why = Why.TOWARD_HERO if beside else Why.TOWARD_SHOT
        return _move(survey, plan.square, why, plan.victim.id)
    return Suggestion(a.AttackHero(plan.victim.id), _why(bot, plan))


def _place(bot: MasterBot, decision: Decision) -> Suggestion:
    """Close enough to strike in one move, hard to shoot at, and a little different each game."""
    survey, kind = bot.survey, bot.state.arriving[0].kind
    card = bot.world.box.monsters[kind]
    archer = any(attack.ranged for attack in card.attacks)
    rings = survey.floor.rings(survey.heroes, survey.free | survey.monsters)
    places = _places(bot, decision)
    offered = mask(places)
    distances = {square: n for n, ring in enumerate(rings) for square in squares(ring & offered)}
    jitter = {} if bot.hard else {square: bot.chance.pick(_JITTER) for square in places}

    def cover(square: Square) -> float:
        if bot.hard:
            return -bot.exposure(square, kind) / 2
        seen = bot.watchers(square)
        return min(seen, _BEST_COVER) if archer else -seen / 2

    def merit(square: Square, covered: float) -> float:
        steps = distances.get(square, len(rings))
        if bot.hard:
            too_far = max(0, steps - card.move - (4 if archer else 1))
            return covered - too_far - steps / 20
        return covered - abs(steps - card.move) / 2 + jitter[square]

    # Cover is slow to work out, so it is left out for squares that even the best could not help.
    hopes = {square: merit(square, _BEST_COVER) for square in places}
    likeliest = max(hopes, key=hopes.__getitem__)
    to_beat = merit(likeliest, cover(likeliest))
    rivals = [square for square, hope in hopes.items() if hope >= to_beat]
    best = max(rivals, key=lambda square: merit(square, cover(square)))
    why = Why.WITHIN_STRIKE if bot.watchers(best) else Why.UNDER_COVER
    return Suggestion(places[best], why)


def _slide(bot: MasterBot, decision: Decision, victim: str) -> Suggestion:
    """Among monsters if there are any, and otherwise as far from the others as can be."""
    survey = bot.survey
    friends = survey.heroes & ~only(bot.state.heroes[victim].at)
    rings = survey.floor.rings(friends, survey.explored.walkable)
    hunted = survey.floor.flood(survey.monsters, survey.free, 4)[-1]
    places = _places(bot, decision)
    loneliest = max(places, key=lambda square: (has(hunted, square), steps_to(rings, square)))
    return Suggestion(places[loneliest], Why.FAR_FROM_HELP)


def _pick(survey: Survey) -> Suggestion:
    """Those in front go first, so that they can strike and make room for those behind."""
    ready = [monster for monster in survey.state.monsters.values() if not monster.tapped]
    standing = mask(monster.at for monster in ready)
    front = survey.floor.rings(survey.heroes, survey.free | survey.monsters, standing)[-1]
    nearest = next((monster for monster in ready if has(front, monster.at)), ready[0])
    return Suggestion(Pick(nearest.id))


def _why(bot: MasterBot, plan: Plan) -> Why:
    assert plan.victim is not None
    if bot.easy:
        return Why.FIRST_SEEN
    if plan.only_victim:
        return Why.ONLY_HERO
    if not set(plan.victim.items).isdisjoint(bot.world.goal.needs):
        return Why.CARRIES_GOAL
    if plan.victim.hp < bot.world.most_hp(plan.victim):
        return Why.PRESS_WOUNDED
    return Why.SOFTEST_TARGET


def _fall_back(bot: MasterBot, turn: Turn, monster: Monster) -> Suggestion:
    """Having struck, give up a scarce square to a monster that has yet to, or slip out of sight."""
    survey = bot.survey
    ends = survey.turn_reach().ends
    # Never so far that the next turn's attack is lost, with a square to spare.
    ends &= union(bot.approaches(monster)[: survey.world.speed(monster) + 1])
    clear = ends & ~survey.floor.step(survey.heroes)
    if clear and _holds_up_another(bot, monster):
        return _move(survey, _cover(bot, monster, clear), Why.LET_ANOTHER_ATTACK)
    if bot.hard and ends:
        cover = _cover(bot, monster, ends)
        if bot.exposure(cover, monster.kind) < bot.exposure(monster.at, monster.kind) - 0.2:
            return _move(survey, cover, Why.HARDER_TO_HIT)
    elif clear and turn.actions:
        cover = _cover(bot, monster, clear)
        if not bot.watchers(cover) and bot.watchers(monster.at) > 1:
            return _move(survey, cover, Why.OUT_OF_SIGHT)
    return Suggestion(DONE)


def _cover(bot: MasterBot, monster: Monster, places: Mask) -> Square:
    beside = bot.survey.floor.step(bot.survey.heroes)

    def risk(square: Square) -> tuple[float, bool]:
        if bot.hard:
            return bot.exposure(square, monster.kind), square != monster.at
        return bot.watchers(square) + (2 if has(beside, square) else 0), square != monster.at

    return min(squares(places), key=risk)


def _holds_up_another(bot: MasterBot, monster: Monster) -> bool:
    survey = bot.survey
    if not survey.floor.beside(monster.at) & survey.heroes:
        return False
    for other in survey.state.monsters.values():
        near = has(survey.world.grid.near(monster.at, survey.world.speed(other)), other.at)
        if near and other is not monster and not other.tapped:
            comes = survey.reach(other).within(0)
            if has(comes, monster.at) and not bot.best_attack(Turn(DM, other.id), other):
                return True
    return False


def _advance(bot: MasterBot, turn: Turn, monster: Monster) -> Suggestion:
    """Get to where one move will reach a hero next turn, and under cover if there is any."""
    survey = bot.survey
    if turn.actions < ACTIONS:
        return Suggestion(DONE)
    rings = bot.approaches(monster)
    places = survey.turn_reach().ends | only(monster.at)
    if not has(union(rings), monster.at):
        cover = monster.at if bot.easy else _cover(bot, monster, places)
        if cover == monster.at:
            return Suggestion(DONE, Why.NO_WAY)
        return _move(survey, cover, Why.HIDE)
    poised = union(rings[1 : survey.world.speed(monster) + 1]) & places
    if bot.easy or not poised:
        nearest = next(ring & places for ring in rings if ring & places)
        best = min(squares(nearest), key=lambda square: 0 if bot.easy else bot.watchers(square))
        if best == monster.at:
            return Suggestion(DONE, Why.WAY_FULL)
        return _move(survey, best, Why.CLOSE_IN)
    best = _cover(bot, monster, poised)
    seen = bot.watchers(best)
    if best == monster.at:
        return Suggestion(DONE, Why.STAY_NEAR if seen else Why.STAY_UNSEEN)
    return _move(survey, best, Why.LURK_NEAR if seen else Why.LURK_UNSEEN)


def _places(bot: MasterBot, decision: Decision) -> dict[Square, Action]:
    square = bot.world.grid.square
    return {square(each.at): each for each in decision.actions if isinstance(each, AtPoint)}


def _move(survey: Survey, square: Square, why: Why, about: str = "") -> Suggestion:
    return Suggestion(Move(survey.world.grid.points[square]), why, about)
