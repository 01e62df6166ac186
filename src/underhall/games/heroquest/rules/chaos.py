"""The spells that a quest gives to monsters."""

from underhall.dungeon.events import Transported
from underhall.dungeon.grid import Square, has, only, unpack
from underhall.dungeon.script import running
from underhall.games.heroquest.actions import CastSpell
from underhall.games.heroquest.box import Spell
from underhall.games.heroquest.events import Cast, Did
from underhall.games.heroquest.kinds import Check, Doing, Loss
from underhall.games.heroquest.rules import dice, gear, harm, reveal, spells
from underhall.games.heroquest.state import Condition, Figure, Hero, Monster, without
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play

CURSES = {
    "cloud": Condition.CLOUDED,
    "command": Condition.COMMANDED,
    "fear": Condition.AFRAID,
    "sleep": Condition.ASLEEP,
    "daze": Condition.DAZED,
}
_RULE = "heroquest.chaos-spell"


def castable(survey: Survey, monster: Monster, start: Square) -> list[CastSpell]:
    """From that square. Every spell needs a hero in sight."""
    seen = [hero for hero in survey.state.present() if survey.sees(start, hero.at)]
    if not seen:
        return []
    return [
        cast for name in dict.fromkeys(monster.spells) for cast in _casts(survey, start, name, seen)
    ]


def victims(survey: Survey, start: Square, spell: Spell, target: Figure | None) -> list[Figure]:
    if spell.effect == "bolt" and target:
        line = _line(survey, start, target.at)
        return [each for square in line for each in survey.figures_on(only(square))]
    if spell.effect in ("cloud", "firestorm"):
        there = survey.figures_on(survey.area(start) & ~only(start))
        return [each for each in there if spell.effect == "firestorm" or isinstance(each, Hero)]
    return [target] if target else []


def cast(play: Play, monster: Monster, action: CastSpell) -> None:
    world, state, spell = play.world, play.state, play.world.box.chaos_spells[action.spell]
    monster.spells = without(monster.spells, action.spell)
    play.record(Cast(monster.id, action.spell, action.target), rule=_RULE)
    if spell.effect == "escape":
        _escape(play, monster)
    elif spell.effect == "summon":
        face = dice.shown_d6(play, monster, Check.SUMMON, rule=_RULE)
        reveal.summon(play, spell.summons[face - 1], monster.at, state.present()[0].at)
    for victim in victims(Survey(world, state), monster.at, spell, state.heroes.get(action.target)):
        if not harm.is_in_play(state, victim):
            continue
        if running.shrugs_off(play, victim, spells.means_of(action.spell, spell), rule=_RULE):
            continue
        if spell.effect in CURSES:
            harm.give_condition(play, victim, CURSES[spell.effect], rule=_RULE)
            if spell.effect not in ("fear", "daze"):
                spells.shake_off(play, victim, CURSES[spell.effect], rule=_RULE)
        elif isinstance(victim, Hero) and spell.effect == "rust":
            gear.lose(play, victim, action.item, Loss.RUSTED, rule=_RULE)
        else:
            spells.burn(play, monster, victim, action.spell, spell, rule=_RULE)


def _casts(survey: Survey, start: Square, name: str, seen: list[Hero]) -> list[CastSpell]:
    box = survey.world.box
    effect = box.chaos_spells[name].effect
    match effect:
        case "escape" | "summon":
            return [CastSpell(name)]
        case "cloud" | "firestorm":
            allowed = effect == "cloud" or not survey.world.in_corridor(start)
            return [CastSpell(name)] if allowed and survey.area(start) & survey.heroes else []
        case "bolt":
            return [CastSpell(name, h.id) for h in seen if h.at in _line(survey, start, h.at)]
        case "rust":
            return [
                CastSpell(name, hero.id, item)
                for hero in seen
                for item in dict.fromkeys(hero.items)
                if "rusts" in box.items[item].tags
            ]
    return [CastSpell(name, hero.id) for hero in seen if CURSES.get(effect) not in hero.conditions]


def _line(survey: Survey, start: Square, through: Square) -> list[Square]:
    """Straight or diagonally on to a wall or a shut door. Empty if the two are not in line."""
    grid, (across, down) = survey.grid, survey.grid.apart(start, through)
    far = max(abs(across), abs(down))
    if not far or (across and down and abs(across) != abs(down)):
        return []
    line: list[Square] = []
    x, y = grid.points[start]
    while True:
        x, y = x + across // far, y + down // far
        if not grid.holds((x, y)):
            return line
        square = grid.square((x, y))
        if not (has(survey.known, square) and survey.explored.sight.clear(start, square)):
            return line
        line.append(square)


def _escape(play: Play, monster: Monster) -> None:
    """To a square that may not be laid out yet, and then it is off the board until it is."""
    world, state = play.world, play.state
    refuges = [
        world.grid.square(m.escape) for m in world.quest.monsters if m.escape and m.id == monster.id
    ]
    seen = tuple(square for square in refuges if has(unpack(state.known), square))
    seen = play.peek(seen, tuple[int, ...], by=dice.seat_of(play, monster), rule=_RULE)
    if seen:
        square = Survey(world, state).nearest_free(seen[0])
        if square is not None:
            monster.at = square
        play.record(Transported(monster.id, monster.at), rule=_RULE)
    else:
        state.fled.append(state.monsters.pop(monster.id))
        play.record(Did(monster.id, Doing.VANISHES), rule=_RULE)
        running.monster_gone(play)
    harm.end_turn_of(play, monster)
