"""Finding, springing and disarming traps, and the three kinds that the base game has."""

from collections.abc import Callable
from copy import copy

from underhall.dungeon.grid import Mask, Square, mask, pack, unpack
from underhall.games.heroquest.box import BLACK, SKULL, WHITE
from underhall.games.heroquest.events import Did, Transported, TrapFound, TrapSprung
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.questions import StepAside
from underhall.games.heroquest.rules import dice, gear, harm, reveal
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Figure, Hero, State, Trap
from underhall.games.heroquest.world import Play, World

SHIELDS = (WHITE, BLACK)
HOLES = ("pit", "long-pit", "quicksand")
FALLING_BLOCK_DICE = 3

_RULE = "heroquest.trap"
_MAGICAL = Trap("pit", 0, magical=True)
_Traps = tuple[Trap, ...]


def by_eu_rules(world: World, trap: Trap) -> bool:
    return world.eu and not trap.tabled


def uncover(
    play: Play, hero: Hero, where: Mask, wanted: Callable[[Trap], bool] = bool, *, rule: str
) -> list[Trap]:
    """The hidden traps on these squares become known."""
    state = play.state
    there = {}
    if where & play.world.trapped(state.salt):
        known = {trap.at for trap in state.traps}
        for square, trap in play.world.traps(state.salt).items():
            if where >> square & 1 and trap.at not in known and wanted(trap):
                there[trap.at] = trap
    seen = play.peek(tuple(there.values()), _Traps, by=dice.seat_of(play, hero), rule=rule)
    if not seen:
        return []
    found = list(map(copy, seen))
    state.traps += found
    state.alert()
    return found


def find(play: Play, hero: Hero, where: Mask, *, rule: str, floor_only: bool = False) -> list[Trap]:
    """In EU a pit that is found opens, a block falls, and anything else is harmless."""
    world, state = play.world, play.state

    def wanted(trap: Trap) -> bool:
        visible = all(each.finds(world, hero, trap) for each in world.at[HouseRule.finds])
        return visible and bool(trap.squares or not floor_only)

    if not floor_only:
        state.swept = pack(unpack(state.swept) | where)
        if sees_all(world, hero):
            state.scried = pack(unpack(state.scried) | where)
    found = uncover(play, hero, where, wanted, rule=rule)
    for trap in found:
        play.record(TrapFound(trap.kind, trap.at), rule=rule)
        if not by_eu_rules(world, trap) or any(
            each.stays_armed(trap) for each in world.at[HouseRule.stays_armed]
        ):
            continue
        trap.status = "open" if trap.kind == "pit" else "gone"
        if trap.kind == "falling-block":
            trap.arrow = trap.at if trap.arrow is None else trap.arrow
            drop_block(play, trap.arrow, harmless=True)
    if found:
        reveal.look(play, hero)
    return found


def sees_all(world: World, hero: Hero) -> bool:
    """Whether this hero's search finds even what is hidden by magic."""
    return all(rule.finds(world, hero, _MAGICAL) for rule in world.at[HouseRule.finds])


def unswept(world: World, state: State, hero: Hero) -> Mask:
    """Where this hero could find a trap that earlier searches would have missed."""
    alike = state.scried == state.swept
    return ~unpack(state.scried if alike or sees_all(world, hero) else state.swept)


def tread(play: Play, hero: Hero, came: Square) -> None:
    """Spring whatever is under a hero who has come onto a square."""
    state, here = play.state, 1 << hero.at
    trap = state.trap_on(hero.at) if state.traps else None
    if trap is None and (here & play.world.layout.corridors or not here & unpack(state.scried)):
        found = uncover(play, hero, here, _in_the_floor, rule=_RULE)
        trap = found[0] if found else None
    if trap and not (trap.status == "open" and came in trap.squares):
        spring(play, hero, trap, came)


def _in_the_floor(trap: Trap) -> bool:
    return bool(trap.squares)


def spring(play: Play, hero: Hero, trap: Trap, came: Square) -> None:
    world = play.world
    play.record(TrapSprung(hero.id, trap.kind, trap.at), rule=_RULE)
    play.state.alert()
    if trap.kind in HOLES and trap.status == "armed" and not world.eu:
        for each in play.state.heroes.values():  # it is a new room to search
            each.searched = pack(unpack(each.searched) & ~mask(trap.squares))
    trap.status = "open" if trap.kind in HOLES else "gone"
    trap.fixed = not by_eu_rules(world, trap)
    if any(rule.springs(play, hero, trap, came) for rule in world.at[HouseRule.springs]):
        pass
    elif trap.kind == "spear":
        words = "tries to dodge", "The spear misses.", "The spear strikes."
        if not dice.test(play, hero, SHIELDS, words, rule="heroquest.spear"):
            harm.wound(play, hero, 1, rule="heroquest.spear")
        elif trap.squares and not by_eu_rules(world, trap):
            return
    elif trap.kind == "falling-block" and by_eu_rules(world, trap):
        trap.arrow = came if trap.arrow is None else trap.arrow
        drop_block(play, trap.arrow)
    elif trap.kind == "falling-block":
        for square in trap.squares:
            drop_block(play, square, avoid=mask(trap.squares))
    else:
        rule = "heroquest.pit" if trap.squares else "heroquest.furniture-trap"
        harm.wound(play, hero, trap.damage or 1, rule=rule)
    harm.end_turn_of(play, hero)


def fire_furniture(play: Play, hero: Hero, where: Mask) -> None:
    """Searching trapped furniture for treasure springs it, whether or not it has been found."""
    uncover(play, hero, where, lambda trap: not trap.squares, rule="heroquest.furniture-trap")
    for trap in list(play.state.traps):
        if where >> trap.at & 1 and not trap.squares and trap.status == "armed" and hero.body:
            spring(play, hero, trap, hero.at)


def drop_block(play: Play, square: Square, avoid: Mask = 0, harmless: bool = False) -> None:
    """Whoever is under it is hurt and steps aside, or dies if there is nowhere to go."""
    world, state, rule = play.world, play.state, "heroquest.falling-block"
    for figure in Survey(world, state).within(1 << square):
        if not harmless:
            hits = dice.skulls(play, figure, FALLING_BLOCK_DICE, "is under the block", rule=rule)
            harm.wound(play, figure, hits, rule=rule)
        if figure.body:
            step_aside(
                play, figure, avoid | 1 << square, crushed=world.eu and not (avoid or harmless)
            )
    if unpack(state.known) >> square & 1 and square not in state.people.values():
        state.blocks += (square,)


def step_aside(play: Play, figure: Figure, avoid: Mask, crushed: bool = False) -> None:
    survey, rule = Survey(play.world, play.state), "heroquest.falling-block"
    safe = survey.free & ~survey.hazards & ~avoid
    beside = (
        survey.floor.step(avoid) & safe if not crushed else survey.floor.beside(figure.at) & safe
    )
    square = None if crushed else survey.floor.nearest(figure.at, survey.ground, safe)
    if beside:
        options = survey.grid.options("to", beside)
        square = survey.grid.named[play.ask(dice.seat_of(play, figure), StepAside(), options)[3:]]
    if square is None:
        harm.crush(play, figure, rule=rule)
    else:
        carry(play, figure, square, rule=rule)


def carry(play: Play, figure: Figure, to: Square, *, rule: str) -> None:
    """Put a figure on a square without its walking there."""
    came, figure.at = figure.at, to
    play.record(Transported(figure.id, to), rule=rule)
    if isinstance(figure, Hero):
        reveal.look(play, figure)
        tread(play, figure, came)


def can_disarm(world: World, hero: Hero) -> bool:
    if world.character(hero).disarms or gear.kit(world, hero).tool:
        return True
    rules = world.at[HouseRule.disarms]
    return bool(rules) and any(rule.disarms(world, hero) for rule in rules)


def loose_block(world: World, state: State, trap: Trap) -> Mask:
    """Where its fallen block lies. In EU that is a trap's tile, and so can be removed."""
    fallen = trap.kind == "falling-block" and trap.status == "gone" and by_eu_rules(world, trap)
    return mask(at for at in state.blocks if fallen and at == trap.arrow)


def loose_blocks(world: World, state: State) -> Mask:
    return sum({loose_block(world, state, trap) for trap in state.traps})


def place_of(world: World, trap: Trap) -> Mask:
    """Its squares, or those of the furniture that it is in."""
    for covered in () if trap.squares else world.furniture:
        if covered >> trap.at & 1:
            return covered
    return mask(trap.squares) or 1 << trap.at


def disarmable(survey: Survey, start: Square) -> list[Trap]:
    beside, taken = survey.floor.beside(start), survey.heroes | survey.monsters
    return [
        trap
        for trap in survey.state.traps
        if loose_block(survey.world, survey.state, trap) & beside
        or (
            trap.status != "gone"
            and not trap.fixed
            and place_of(survey.world, trap) & beside
            and not mask(trap.squares) & taken
        )
    ]


def disarm(play: Play, hero: Hero, trap: Trap) -> None:
    """In EU it is done from the next square, and in NA by stepping onto the trap."""
    world, rule, came = play.world, "heroquest.disarm", hero.at
    skilled = world.character(hero).disarms
    if not skilled and any(
        each.spoils_disarming(play, hero, trap) for each in world.at[HouseRule.spoils_disarming]
    ):
        return
    if world.eu:
        if block := loose_block(world, play.state, trap):
            play.state.blocks = tuple(at for at in play.state.blocks if not block >> at & 1)
            trap.arrow = None
        trap.status = "gone"
        words = "removes a trap", "It is safely done.", "It is done, but not safely."
        if skilled:
            play.record(Did(hero.id, "removes a trap."), rule=rule)
        elif not dice.test(play, hero, SHIELDS, words, rule=rule):
            harm.wound(play, hero, 1, rule=rule)
    else:
        for square in trap.squares:
            if Survey(world, play.state).next_to(came, square):
                hero.at = square
                play.record(Transported(hero.id, square), rule=rule)
                reveal.look(play, hero)
        words = "tries to disarm a trap", "It is safe now.", "It springs."
        if dice.test(play, hero, (SKULL, WHITE) if skilled else SHIELDS, words, rule=rule):
            trap.status = "gone"
        else:
            spring(play, hero, trap, came)
    play.state.turning_point = play.state.round
    for each in world.at[HouseRule.disarmed] if hero.body else ():
        each.disarmed(play, hero, trap)
