"""Rolling to move, walking, jumping and passing through rock."""

from typing import NamedTuple

from underhall.dungeon.grid import Mask, Square, mask, squares
from underhall.dungeon.quest import ROCK
from underhall.games.heroquest.box import BLACK
from underhall.games.heroquest.events import Did, Moved, MoveRolled, Transported
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.rules import dice, gear, harm, reveal, rewards, traps
from underhall.games.heroquest.rules.survey import Survey, Walks
from underhall.games.heroquest.state import Figure, Hero, Monster, Trap, Turn
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.move"


class Jump(NamedTuple):
    trap: Trap
    over: tuple[Square, ...]

    @property
    def faces(self) -> tuple[str, ...]:
        """Those on which it succeeds."""
        return traps.SHIELDS if len(self.over) == 1 and self.trap.kind != "quicksand" else (BLACK,)


def dice_for(world: World, hero: Hero) -> int:
    slowed = "shocked" in hero.conditions or (
        gear.kit(world, hero).slow and any(item.slow for item in gear.worn(world, hero))
    )
    return (1 if slowed else 2) * (2 if "swift" in hero.conditions else 1)


def roll(play: Play, turn: Turn, hero: Hero) -> None:
    """Any dice that the turn lacks: all, or those that a spell or a potion has just added."""
    kept = len(turn.dice)
    turn.dice += dice.d6(play, hero, dice_for(play.world, hero) - kept, rule=_RULE)
    turn.steps = sum(turn.dice)
    for rule in play.world.at[HouseRule.movement]:
        rule.movement(play.world, turn, hero)
    play.record(MoveRolled(hero.id, turn.dice, turn.steps, kept), rule=_RULE)


def offer(survey: Survey, turn: Turn, figure: Figure) -> Mask:
    """Where this turn's move can end."""
    return survey.world.offered.keep(survey.state, survey.walks(figure, turn.steps)).ends


def _offered(play: Play, turn: Turn, figure: Figure) -> Walks:
    world, state = play.world, play.state
    return world.offered.take(state) or Survey(world, state).walks(figure, turn.steps)


def move(play: Play, turn: Turn, hero: Hero, to: Square) -> None:
    _set_out(play, turn, hero, _offered(play, turn, hero), to)


def _set_out(play: Play, turn: Turn, hero: Hero, walks: Walks, to: Square) -> None:
    """Go to a square. If that takes more than this turn, the hero walks on in the next."""
    way = walks.way(to)
    if len(way) > turn.steps:
        hero.heading, way = to, way[: turn.steps]
        while way and not walks.stops >> way[-1] & 1:
            way.pop()
    walk(play, turn, hero, way, walks=walks)
    if hero.heading is not None:
        finish(play, turn, hero)


def walk_on(play: Play, turn: Turn, hero: Hero) -> None:
    """Go on with a long walk. It ends short if someone has taken the square or bars the way."""
    to, hero.heading = hero.heading, None
    assert to is not None
    survey = Survey(play.world, play.state)
    stops = [s for s in survey.way(hero, to) if (survey.free & ~survey.hazards) >> s & 1]
    if stops and turn.steps:
        before = hero.at
        _set_out(play, turn, hero, survey.walks(hero, turn.steps), stops[-1])
        if hero.at == before:
            hero.heading = None


def walk(
    play: Play,
    turn: Turn,
    hero: Hero,
    way: list[Square],
    *,
    rule: str = _RULE,
    walks: Walks | None = None,
) -> bool:
    """False if something stopped the hero short: a trap, a monster in sight, the stairs."""
    state, walks = play.state, walks or Survey(play.world, play.state).walks(hero, 0)
    taken = walks.survey.ground & ~(walks.stops | 1 << hero.at)
    moved, rest = None, (hero.at, turn.steps)
    before = len(state.traps), len(state.monsters), len(state.secret_doors), len(state.people)
    for square in way:
        if not play.events or play.events[-1] is not moved:
            play.record(moved := Moved(hero.id, ()), rule=rule)
        assert moved is not None
        moved.path += (square,)
        came, hero.at = hero.at, square
        count_step(turn, 1)
        if taken >> square & 1:
            _look_in_passing(play, turn, hero)
        else:
            rest = square, turn.steps
            arrive(play, turn, hero, came)
        after = len(state.traps), len(state.monsters), len(state.secret_doors), len(state.people)
        if turn.over or after != before:
            if hero.at == square != rest[0]:  # stopped on a friend's square
                hero.at, turn.steps = rest
                play.record(Transported(hero.id, hero.at), rule=rule)
            return False
    return True


def arrive(play: Play, turn: Turn, hero: Hero, came: Square) -> None:
    world, state = play.world, play.state
    seen = reveal.look(play, hero)
    _heed_notes(play, hero)
    traps.tread(play, hero, came)
    for rule in world.at[HouseRule.stepped]:
        if not turn.over:
            rule.stepped(play, turn, hero, came, seen)
    leaving = state.achieved or hero.id != hero.kind
    if leaving and not turn.over and world.layout.exit >> hero.at & 1:
        leave(play, hero)


def leave(play: Play, hero: Hero) -> None:
    hero.gone, hero.heading = True, None
    play.state.achieved |= hero.id == play.world.goal.person
    play.state.turning_point = play.state.round
    play.record(Did(hero.id, "leaves by the stairs."), rule="heroquest.ending")
    harm.end_turn_of(play, hero)


def stop(play: Play, turn: Turn, hero: Hero) -> bool:
    """The hero has done moving, if any was under way. False if that ends the turn."""
    if turn.moving:
        turn.moving = False
        rules = play.world.at[HouseRule.splits_move]
        if not (rules and any(rule.splits_move(play.world, hero) for rule in rules)):
            turn.steps = 0
        for rule in play.world.at[HouseRule.stopped]:
            if not turn.over:
                rule.stopped(play, turn, hero)
    return not turn.over


def finish(play: Play, turn: Turn, hero: Hero) -> None:
    stop(play, turn, hero)
    turn.over = True


def begin_action(play: Play, turn: Turn, hero: Hero) -> bool:
    if stop(play, turn, hero):
        turn.acted = hero.acted = True
    return not turn.over


def jumps(survey: Survey, start: Square, steps: int) -> dict[Square, Jump]:
    """By where they land. A long pit can be jumped either way, and quicksand only across."""
    found: dict[Square, Jump] = {}
    landings = survey.free & ~survey.hazards
    # In NA, a hero who falls short can share the pit with a friend.
    taken = survey.monsters | survey.heroes & ~(survey.holes * (not survey.world.eu))
    for over in squares(survey.floor.beside(start) & survey.hazards):
        trap = survey.state.trap_on(over)
        assert trap is not None
        if start in trap.squares:
            continue
        line = survey.floor.line(start, over - start, survey.ground)
        clear = len(line) > 2 and landings >> line[2] & 1 and not mask(line[:2]) & taken
        if steps >= 3 and clear and line[1] in trap.squares:
            found[line[2]] = Jump(trap, tuple(line[:2]))
        if steps >= 2 and trap.kind != "quicksand" and not taken >> over & 1:
            for landing in squares(survey.floor.beside(over) & landings & ~(1 << start)):
                found.setdefault(landing, Jump(trap, (over,)))
    return found


def jump(play: Play, turn: Turn, hero: Hero, landing: Square) -> None:
    rule = "heroquest.jump"
    leap = jumps(Survey(play.world, play.state), hero.at, turn.steps)[landing]
    words = "jumps", "Safely over.", "Not far enough."
    cleared = dice.test(play, hero, leap.faces, words, rule=rule)
    leap_along(play, turn, hero, (*leap.over, landing) if cleared else leap.over[:1], rule=rule)
    turn.over |= not cleared  # even if it was a spear, and was dodged


def leap_along(play: Play, turn: Turn, hero: Hero, path: tuple[Square, ...], *, rule: str) -> None:
    """Only the last square is trodden on."""
    play.record(Moved(hero.id, path), rule=rule)
    came, hero.at = (hero.at, *path)[-2], path[-1]
    count_step(turn, len(path))
    arrive(play, turn, hero, came)


def through_rock(survey: Survey, hero: Hero, steps: int) -> Mask:
    """Every square that is near enough, but for those known to be taken or open to a plain walk."""
    x, y = survey.grid.points[hero.at]
    near = survey.grid.cover(
        (x + across, y + down)
        for across in range(-steps, steps + 1)
        for down in range(abs(across) - steps, steps - abs(across) + 1)
    )
    return near & (survey.free | ~survey.known) & ~survey.ends(hero, steps)


def pass_through_rock(play: Play, turn: Turn, hero: Hero, to: Square) -> None:
    """Ending in solid rock is death in NA. In EU the hero is turned back."""
    world, rule, came = play.world, "heroquest.spell", hero.at
    count_step(turn, sum(map(abs, world.grid.apart(came, to))))
    hero.lose("through-rock")
    solid = world.room(to) == ROCK or bool(world.layout.blocks >> to & 1)
    if play.peek(solid, bool, by=dice.seat_of(play, hero), rule=rule):
        words = "meets solid rock, and turns back." if world.eu else "is lost in solid rock."
        play.record(Did(hero.id, words), rule=rule)
        if not world.eu:
            harm.fall(play, hero)
        return
    play.state.strayed = True
    reveal.lay_out(play, hero, reveal.in_sight_of(world, to))
    square = Survey(world, play.state).nearest_free(to)
    if square is not None:
        hero.at = square
        play.record(Transported(hero.id, square), rule=rule)
        arrive(play, turn, hero, square)


def walk_monster(play: Play, turn: Turn, figure: Monster | Hero, to: Square) -> None:
    """For the dungeon master. Monsters spring nothing, but in EU they must roll to jump a pit."""
    world, state, walks = play.world, play.state, _offered(play, turn, figure)
    survey, way, came = walks.survey, walks.way(to), figure.at
    pits = survey.holes & survey.free if world.eu else 0
    if fell := pits and _falls_after(play, figure, way, pits):
        way = way[:fell]
    count_step(turn, len(way))
    figure.at = way[-1]
    play.record(Moved(figure.id, tuple(way)), rule=_RULE)
    if type(figure) is Monster:
        figure.facing = world.grid.apart(way[-2] if len(way) > 1 else came, figure.at)
        for pile in list(state.dropped):
            area = survey.area(pile[0])
            if area & mask(way) and not area >> came & 1:
                state.dropped.remove(pile)
                play.record(Did(figure.id, "takes a fallen hero's goods."), rule="heroquest.death")
    if fell:
        harm.wound(play, figure, 1, rule="heroquest.pit")
        turn.over = True


def _falls_after(play: Play, figure: Figure, way: list[Square], pits: Mask) -> int:
    """So many steps; 0 if every pit is jumped."""
    words, rule = ("jumps", "Safely over.", "It falls in."), "heroquest.jump"
    for steps, square in enumerate(way, 1):
        if pits >> square & 1 and not dice.test(play, figure, traps.SHIELDS, words, rule=rule):
            return steps
    return 0


def count_step(turn: Turn, steps: int) -> None:
    turn.steps -= steps
    turn.moved = turn.moving = True
    if turn.acted:
        turn.spare = ()


def _look_in_passing(play: Play, turn: Turn, hero: Hero) -> None:
    reveal.look(play, hero)
    _heed_notes(play, hero)
    for rule in play.world.at[HouseRule.passed]:
        rule.passed(play, turn, hero)


def _heed_notes(play: Play, hero: Hero) -> None:
    if play.world.quest.notes and hero.id == hero.kind:  # a follower carries nothing
        rewards.heed_the_seen(play, hero)
        rewards.heed(play, hero, "entered", 1 << hero.at)
