"""The spells that a quest gives to monsters."""

from underhall.dungeon.grid import Square, unpack
from underhall.games.heroquest.box import Spell
from underhall.games.heroquest.events import Cast, Did, Transported
from underhall.games.heroquest.rules import dice, gear, harm, reveal, spells
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Condition, Figure, Hero, Monster, without
from underhall.games.heroquest.world import Play

CURSES: dict[str, Condition] = {
    "cloud": "clouded",
    "command": "commanded",
    "fear": "afraid",
    "sleep": "asleep",
    "daze": "dazed",
}
_RULE = "heroquest.chaos-spell"


def options(survey: Survey, monster: Monster, start: Square) -> list[str]:
    """Every spell needs a hero in sight."""
    world = survey.world
    seen = [
        hero for hero in survey.state.present() if monster.spells and survey.sees(start, hero.at)
    ]
    found = []
    for name in dict.fromkeys(monster.spells if seen else ()):
        aims = _aims(survey, start, world.box.chaos_spells[name], seen)
        found += [f"cast:{name}:{aim}" if aim else f"cast:{name}" for aim in aims]
    return found


def victims(survey: Survey, start: Square, spell: Spell, target: Figure | None) -> list[Figure]:
    if spell.effect == "bolt" and target:
        return [
            each
            for square in _line(survey, start, target.at)
            for each in survey.within(1 << square)
        ]
    if spell.effect in ("cloud", "firestorm"):
        there = survey.within(survey.area(start) & ~(1 << start))
        return [each for each in there if spell.effect == "firestorm" or isinstance(each, Hero)]
    return [target] if target else []


def cast(play: Play, monster: Monster, name: str, target: str = "", item: str = "") -> None:
    world, state, spell = play.world, play.state, play.world.box.chaos_spells[name]
    monster.spells = without(monster.spells, name)
    play.record(Cast(monster.id, name, target), rule=_RULE)
    if spell.effect == "escape":
        _escape(play, monster)
    elif spell.effect == "summon":
        face = dice.shown_d6(play, monster, "calls for help", rule=_RULE)
        reveal.summon(play, spell.summons[face - 1], monster.at, state.present()[0].at)
    for victim in victims(Survey(world, state), monster.at, spell, state.heroes.get(target)):
        if spell.effect in CURSES:
            harm.afflict(play, victim, CURSES[spell.effect], rule=_RULE)
            if spell.effect not in ("fear", "daze"):
                spells.shake_off(play, victim, CURSES[spell.effect], rule=_RULE)
        elif isinstance(victim, Hero) and spell.effect == "rust":
            gear.lose(play, victim, item, "rusted away", rule=_RULE)
        elif victim.body:
            spells.burn(play, monster, victim, spell, rule=_RULE)


def _aims(survey: Survey, start: Square, spell: Spell, seen: list[Hero]) -> list[str]:
    items = survey.world.box.items
    match spell.effect:
        case "escape" | "summon":
            return [""]
        case "cloud" | "firestorm":
            indoors = spell.effect == "cloud" or not survey.world.in_corridor(start)
            return [""] if indoors and survey.area(start) & survey.heroes else []
        case "bolt":
            return [hero.id for hero in seen if hero.at in _line(survey, start, hero.at)]
        case "rust":
            metal = [
                (h, n) for h in seen for n in dict.fromkeys(h.items) if "rusts" in items[n].tags
            ]
            return [f"{hero.id}:{name}" for hero, name in metal]
    return [hero.id for hero in seen if CURSES.get(spell.effect) not in hero.conditions]


def _line(survey: Survey, start: Square, through: Square) -> list[Square]:
    """Straight or diagonally on to a wall or a shut door. Empty if the two are not in line."""
    grid, (across, down) = survey.grid, survey.grid.apart(start, through)
    far = max(abs(across), abs(down))
    if not far or {abs(across), abs(down)} - {0, far}:
        return []
    line, (x, y) = [], grid.points[start]
    while grid.holds(at := (x := x + across // far, y := y + down // far)):
        if not survey.known >> grid.square(at) & 1:
            break
        if not survey.explored.sight.clear(start, grid.square(at)):
            break
        line.append(grid.square(at))
    return line


def _escape(play: Play, monster: Monster) -> None:
    """To a square that may not be laid out yet, and then it is off the board until it is."""
    world, state = play.world, play.state
    refuges = [
        world.grid.square(m.escape) for m in world.quest.monsters if m.escape and m.id == monster.id
    ]
    seen = tuple(square for square in refuges if unpack(state.known) >> square & 1)
    for refuge in play.peek(seen, tuple[int, ...], by=dice.seat_of(play, monster), rule=_RULE):
        square = Survey(world, state).nearest_free(refuge)
        monster.at = monster.at if square is None else square
        play.record(Transported(monster.id, monster.at), rule=_RULE)
        break
    else:
        state.fled.append(state.monsters.pop(monster.id))
        play.record(Did(monster.id, "vanishes."), rule=_RULE)
    harm.end_turn_of(play, monster)
