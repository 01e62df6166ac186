"""Finding, springing and disarming traps, and the three kinds that the base game has."""

from collections.abc import Callable
from copy import copy

from underhall.dungeon.actions import To
from underhall.dungeon.events import Transported, TrapSprung
from underhall.dungeon.grid import EVERYWHERE, Mask, Square, has, mask, only, pack, union, unpack
from underhall.dungeon.script import running
from underhall.games.heroquest.box import BLACK, CODED_TRAPS, SKULL, WHITE
from underhall.games.heroquest.events import Did, TrapFound
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Check, Doing
from underhall.games.heroquest.questions import StepAside
from underhall.games.heroquest.rules import dice, gear, harm, reveal
from underhall.games.heroquest.rules.hidden_traps import hidden_traps
from underhall.games.heroquest.state import Figure, Hero, State, Trap
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play, World

SHIELDS = (WHITE, BLACK)
_PITS = ("pit", "long-pit", "quicksand")
FALLING_BLOCK_DICE = 3

_RULE, _DISARM = "heroquest.trap", "heroquest.disarm"
_MAGICAL = Trap("pit", 0, magical=True)
_Traps = tuple[Trap, ...]


def by_eu_rules(world: World, trap: Trap) -> bool:
    return world.eu and not trap.from_table


def means_of(world: World, kind: str) -> tuple[str, ...]:
    """What rules know a trap's harm by."""
    return ("trap", kind, "poison") if world.box.traps[kind].poison else ("trap", kind)


def uncover(
    play: Play, hero: Hero, where: Mask, wanted: Callable[[Trap], bool], *, rule: str
) -> list[Trap]:
    """The hidden traps on these squares become known, if they are `wanted`."""
    state = play.state
    hidden, there = hidden_traps(play.world, state.salt), {}
    if where & hidden.squares:
        known = {trap.at for trap in state.traps}
        for square, trap in hidden.by_square.items():
            if has(where, square) and trap.at not in known and wanted(trap):
                there[trap.at] = trap
    seen = play.peek(tuple(there.values()), _Traps, by=dice.seat_of(play, hero), rule=rule)
    if not seen:
        return []
    found = list(map(copy, seen))
    state.traps += found
    state.alert()
    return found


def find(play: Play, hero: Hero, where: Mask, *, rule: str, floor_only: bool = False) -> list[Trap]:
    """In EU a pit that is found opens, a block falls, and the base game's others are harmless."""
    world, state = play.world, play.state

    def wanted(trap: Trap) -> bool:
        visible = all(each.finds(world, hero, trap) for each in world.at[HouseRule.finds])
        return visible and bool(trap.squares or not floor_only) and not _hides(world, trap)

    if not floor_only:
        state.searched_for_traps = pack(unpack(state.searched_for_traps) | where)
        if _finds_magical(world, hero):
            state.searched_for_magical_traps = pack(
                unpack(state.searched_for_magical_traps) | where
            )
    found = uncover(play, hero, where, wanted, rule=rule)
    for trap in found:
        play.record(TrapFound(trap.kind, trap.at), rule=rule)
        armed = any(each.stays_armed(trap) for each in world.at[HouseRule.stays_armed])
        is_a_pit = trap.kind == "pit" or world.box.traps[trap.kind].pit
        if armed or not by_eu_rules(world, trap) or not (is_a_pit or trap.kind in CODED_TRAPS):
            continue
        trap.status = "open" if is_a_pit else "gone"
        if trap.kind == "falling-block":
            if trap.arrow is None:
                trap.arrow = trap.at
            drop_block(play, trap.arrow, harmless=True)
    if found:
        reveal.look(play, hero)
    return found


def _hides(world: World, trap: Trap) -> bool:
    return world.box.traps[trap.kind].hidden


def _finds_magical(world: World, hero: Hero) -> bool:
    return all(rule.finds(world, hero, _MAGICAL) for rule in world.at[HouseRule.finds])


def unsearched(world: World, state: State, hero: Hero) -> Mask:
    """Where this hero could find a trap that earlier searches would have missed."""
    searched = state.searched_for_traps
    if searched != state.searched_for_magical_traps and _finds_magical(world, hero):
        searched = state.searched_for_magical_traps
    return ~unpack(searched)


def step_on(play: Play, hero: Hero, came: Square, blundered: bool = False) -> None:
    """Spring whatever is under a hero who has come onto a square."""
    state, here = play.state, play.world.grid.bits[hero.at]
    trap = state.trap_on(hero.at) if state.traps else None
    # No search of a corridor finds a giant boulder.
    in_corridor = here & play.world.layout.corridors
    unsure = in_corridor or not here & unpack(state.searched_for_magical_traps)
    if trap is None and (unsure or _was_missed(play, hero)):
        found = uncover(play, hero, here, _in_the_floor, rule=_RULE)
        trap = found[0] if found else None
    if trap and not (trap.status == "open" and came in trap.squares):
        spring(play, hero, trap, came, blundered)


def _was_missed(play: Play, hero: Hero) -> bool:
    """Whether the hero's square, though searched, has a trap that no search finds."""
    world, state, missed = play.world, play.state, None
    if not (world.hides_traps or play.replaying):
        return False
    trap = hidden_traps(world, state.salt).by_square.get(hero.at)
    if trap and trap.squares and _hides(world, trap) and all(t.at != trap.at for t in state.traps):
        missed = True
    occasion, seat = f"trap {hero.at} {len(play.events)}", dice.seat_of(play, hero)
    return bool(play.glimpse(missed, occasion, bool, by=seat, rule=_RULE))


def _in_the_floor(trap: Trap) -> bool:
    return bool(trap.squares)


def spring(play: Play, hero: Hero, trap: Trap, came: Square, blundered: bool = False) -> None:
    """A hero who has `blundered` has failed to jump it or to disarm it."""
    world = play.world
    play.record(TrapSprung(hero.id, trap.kind, trap.at), rule=_RULE)
    play.state.alert()
    running.later(play, "sprung", hero, where=only(trap.at), thing=trap.kind, came=came)
    is_a_pit = trap.kind in _PITS or world.box.traps[trap.kind].pit
    if is_a_pit and trap.status == "armed" and not world.eu:
        for each in play.state.heroes.values():  # it is a new room to search
            each.searched = pack(unpack(each.searched) & ~mask(trap.squares))
    trap.status = "open" if is_a_pit else "gone"
    if trap.kind not in CODED_TRAPS:
        _spring_by_rules(play, hero, trap)
        return
    trap.fixed = not by_eu_rules(world, trap)
    if any(rule.springs(play, hero, trap, came) for rule in world.at[HouseRule.springs]):
        harm.end_turn_of(play, hero)
    else:
        _spring_as_printed(play, hero, trap, came, blundered)


def _spring_by_rules(play: Play, hero: Hero, trap: Trap) -> None:
    """It stops the hero, and its rules do the rest."""
    kind = play.world.box.traps[trap.kind]
    if kind.again:
        trap.status = "armed"
    if kind.pit:
        trap.fixed = trap.fixed or not play.world.eu
        harm.end_turn_of(play, hero)
    elif turn := play.state.turn_of(hero):
        turn.steps = 0
    running.settle(play)


def _spring_as_printed(play: Play, hero: Hero, trap: Trap, came: Square, blundered: bool) -> None:
    world = play.world
    if trap.kind == "spear":
        sure = blundered and not trap.from_table  # the table's spear can always be dodged
        if sure or not dice.test(play, hero, Check.SPEAR, SHIELDS, rule="heroquest.spear"):
            harm.wound(play, hero, 1, rule="heroquest.spear")
        elif trap.squares and not by_eu_rules(world, trap):
            return  # the hero has dodged it, and moves on
    elif trap.kind == "falling-block" and by_eu_rules(world, trap):
        if trap.arrow is None:
            trap.arrow = came
        drop_block(play, trap.arrow)
    elif trap.kind == "falling-block":
        ways_out = _ahead_or_back(Survey(world, play.state), hero, trap, came)
        for square in trap.squares:
            drop_block(play, square, avoid=mask(trap.squares), ways_out=ways_out)
    else:
        rule = "heroquest.pit" if trap.squares else "heroquest.furniture-trap"
        harm.wound(play, hero, trap.damage or 1, rule=rule, means=means_of(world, trap.kind))
    harm.end_turn_of(play, hero)


def _ahead_or_back(survey: Survey, hero: Hero, trap: Trap, came: Square) -> Mask:
    """From under a block. Where the way does not run straight on, any other way is ahead."""
    if not survey.next_to(came, hero.at):
        return EVERYWHERE
    line = survey.floor.line(hero.at, hero.at - came, survey.ground)
    beyond = [square for square in line if square not in trap.squares]
    return mask([came, beyond[0]]) if beyond and has(survey.ground, beyond[0]) else EVERYWHERE


def spring_furniture(play: Play, hero: Hero, where: Mask) -> None:
    """Searching trapped furniture for treasure springs it, whether or not it has been found."""
    uncover(play, hero, where, lambda trap: not trap.squares, rule="heroquest.furniture-trap")
    for trap in list(play.state.traps):
        if has(where, trap.at) and not trap.squares and trap.status == "armed" and hero.body:
            spring(play, hero, trap, hero.at)


def drop_block(
    play: Play, square: Square, avoid: Mask = 0, harmless: bool = False, ways_out: Mask = EVERYWHERE
) -> None:
    """Whoever is under it is hurt and steps aside, or dies if there is nowhere to go."""
    world, state, rule = play.world, play.state, "heroquest.falling-block"
    for figure in Survey(world, state).figures_on(only(square)):
        if not harmless:
            hits = dice.skulls(play, figure, FALLING_BLOCK_DICE, Check.FALLING_BLOCK, rule=rule)
            harm.wound(play, figure, hits, rule=rule)
        if figure.body:
            crushed = world.eu and not (avoid or harmless)
            _step_aside(play, figure, avoid | only(square), crushed, ways_out)
    if has(unpack(state.known), square) and square not in state.people.values():
        state.blocks += (square,)


def _step_aside(play: Play, figure: Figure, avoid: Mask, crushed: bool, ways_out: Mask) -> None:
    """With no free square at hand it is `crushed`, or else goes to the nearest that there is."""
    survey, rule = Survey(play.world, play.state), "heroquest.falling-block"
    safe = survey.free & ~survey.hazards & ~avoid
    beside = survey.floor.beside(figure.at) if crushed else survey.floor.step(avoid)
    square = None if crushed else survey.floor.nearest(figure.at, survey.ground, safe)
    if beside & safe & ways_out:
        beside &= ways_out
    if steps := survey.grid.actions(To, beside & safe):
        square = survey.grid.square(play.ask(dice.seat_of(play, figure), StepAside(), steps).at)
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
        if not figure.is_follower:
            running.later(play, "entered", figure, where=only(to), came=came, landed=True)
        step_on(play, figure, came)


def can_disarm(world: World, hero: Hero) -> bool:
    if world.character(hero).disarms or gear.usable(world, hero).tool:
        return True
    rules = world.at[HouseRule.disarms]
    return bool(rules) and any(rule.disarms(world, hero) for rule in rules)


def loose_block(world: World, state: State, trap: Trap) -> Mask:
    """Where its fallen block lies. In EU that is a trap's tile, and so can be removed."""
    fallen = trap.kind == "falling-block" and trap.status == "gone" and by_eu_rules(world, trap)
    return mask(at for at in state.blocks if at == trap.arrow) if fallen else 0


def loose_blocks(world: World, state: State) -> Mask:
    return union(loose_block(world, state, trap) for trap in state.traps)


def place_of(world: World, trap: Trap) -> Mask:
    """Its squares, or those of the furniture that it is in."""
    if trap.squares:
        return mask(trap.squares)
    return next((piece for piece in world.furniture if has(piece, trap.at)), only(trap.at))


def disarmable(survey: Survey, start: Square) -> list[Trap]:
    world, state, beside = survey.world, survey.state, survey.floor.beside(start)
    found = []
    for trap in state.traps:
        if trap.status == "gone":
            if state.blocks and loose_block(world, state, trap) & beside:
                found.append(trap)
        elif not trap.fixed and place_of(world, trap) & beside:
            occupied = mask(trap.squares) & (survey.heroes | survey.monsters)
            if not occupied:
                found.append(trap)
    return found


def disarm(play: Play, hero: Hero, trap: Trap) -> None:
    world = play.world
    skilled, rules = world.character(hero).disarms, world.at[HouseRule.replaces_disarming]
    if not skilled and any(rule.replaces_disarming(play, hero, trap) for rule in rules):
        return
    if world.eu:
        _remove_from_next_square(play, hero, trap, skilled)
    else:
        _step_on_and_disarm(play, hero, trap, skilled)
    play.state.last_progress = play.state.round
    if hero.body:
        for rule in world.at[HouseRule.disarmed]:
            rule.disarmed(play, hero, trap)


def _remove_from_next_square(play: Play, hero: Hero, trap: Trap, skilled: bool) -> None:
    if block := loose_block(play.world, play.state, trap):
        play.state.blocks = tuple(at for at in play.state.blocks if not has(block, at))
        trap.arrow = None
    trap.status = "gone"
    if skilled:
        play.record(Did(hero.id, Doing.REMOVES_TRAP), rule=_DISARM)
    elif not dice.test(play, hero, Check.REMOVE_TRAP, SHIELDS, rule=_DISARM):
        harm.wound(play, hero, 1, rule=_DISARM)


def _step_on_and_disarm(play: Play, hero: Hero, trap: Trap, skilled: bool) -> None:
    came = hero.at
    for square in trap.squares:
        if Survey(play.world, play.state).next_to(came, square):
            hero.at = square
            play.record(Transported(hero.id, square), rule=_DISARM)
            reveal.look(play, hero)
    faces = (SKULL, WHITE) if skilled else SHIELDS
    if dice.test(play, hero, Check.DISARM_TRAP, faces, rule=_DISARM):
        trap.status = "gone"
    else:
        spring(play, hero, trap, came, blundered=True)
