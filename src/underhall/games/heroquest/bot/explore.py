"""A hero's turn with nothing to fight: heal, search, loot, and press on together."""

from underhall.dungeon.grid import Mask, Square, first, mask, squares, unpack
from underhall.engine.decision import Advice
from underhall.games.heroquest.bot import worth
from underhall.games.heroquest.bot.mind import Mind, is_frail
from underhall.games.heroquest.house import searching
from underhall.games.heroquest.rules import doors, people, search, spells, traps

_GATHERED = 7
"""A hero this many squares from a door is near enough for it to be opened."""
_HOPELESS = 60
"""A map that was drawn for people may hold what no bot can do. After so many idle rounds, go."""


def advise(mind: Mind) -> Advice | None:
    state, survey = mind.state, mind.survey
    if urgent := tend(mind, in_a_fight=False) or _rearm(mind):
        return urgent
    if mind.world.quest.as_drawn and mind.idle > _HOPELESS:
        return _go_out(mind, "as there is no way on")
    ward = state.heroes.get(mind.world.goal.person)
    if state.achieved and mind.rings(survey.exit, 1 << mind.hero.at):
        return _go_out(mind, "as the work is done")
    if ward and not ward.gone and mind.rings(survey.exit, 1 << ward.at):
        return _wait_by_the_stairs(mind)
    return _search(mind) or _loot(mind) or _press_on(mind)


def tend(mind: Mind, in_a_fight: bool) -> Advice | None:
    """Healing potions are kept for the moment of death, unless a spell cannot be had."""
    for effect, why in (("revive", "to bring a friend back"), ("clarity", "to clear the head")):
        if option := mind.potion(effect):
            return Advice(option, why)
    known = spells.known(mind.world, mind.hero) if not in_a_fight else {}
    for name, target in mind.offered("cast") if known else ():
        friend = mind.state.heroes.get(target)
        if friend and known[name].effect == "heal":
            missing = mind.world.most_body(friend) - friend.body
            if missing >= known[name].amount or (friend.body == 1 and missing >= 2):
                return Advice(f"cast:{name}:{target}", "before the next fight")
    return None


def tag_along(mind: Mind) -> Advice | None:
    """A follower keeps out of fights, behind the heroes, until the stairs are found."""
    survey, hero = mind.survey, mind.hero
    if out := mind.ends & survey.exit:
        return Advice(mind.move_to(first(out)), "to safety")
    if mind.state.monsters:
        moves = mind.refuge != hero.at
        return Advice(mind.move_to(mind.refuge), "to keep out of the fight") if moves else None
    if survey.exit and mind.rings(survey.exit, 1 << hero.at):
        return mind.toward(survey.exit, "toward the stairs")
    friends = survey.heroes & ~(1 << hero.at)
    close = survey.floor.flood(friends, survey.ground, 2)[-1]
    unsafe = survey.explored.thresholds | ~unpack(mind.state.swept) * (not mind.impatient)
    return (
        None
        if close >> hero.at & 1
        else mind.toward(friends, "to keep up", keep_off=close & unsafe)
    )


def _go_out(mind: Mind, why: str) -> Advice | None:
    return Advice("leave", why) if mind.offered("leave") else mind.toward(mind.survey.exit, why)


def _wait_by_the_stairs(mind: Mind) -> Advice | None:
    survey = mind.survey
    in_the_way = survey.exit | survey.floor.step(survey.exit) | survey.explored.thresholds
    if in_the_way >> mind.hero.at & 1 and (aside := mind.ends & ~in_the_way):
        return Advice(mind.move_to(first(aside)), "to make way")
    if survey.area(first(survey.exit)) >> mind.hero.at & 1:
        return None
    return mind.toward(survey.exit, "to see our charge out", keep_off=in_the_way)


def _rearm(mind: Mind) -> Advice | None:
    """Between fights: the best for close quarters in hand, and gear to whoever gains most by it."""
    world, hero = mind.world, mind.hero

    def merit(held: tuple[str, ...]) -> float:
        lit = sum(world.box.items[name].type == "torch" for name in held)
        return worth.of_kit(world, hero, held) + 0.05 * lit

    best = max(map(tuple, mind.offered("hold")), key=merit, default=hero.held)
    if merit(best) > merit(hero.held) + 0.01:
        return Advice(":".join(["hold", *best]), "as the best to have ready")
    for name, taker in mind.offered("give"):
        if (
            worth.gain(world, mind.state.heroes[taker], name) + worth.gain(world, hero, loses=name)
            > 0.3
        ):
            return Advice(f"give:{name}:{taker}", "who has more use for it")
    return None


def _search(mind: Mind) -> Advice | None:
    world, state, hero, turn = mind.world, mind.state, mind.hero, mind.turn
    area = mind.survey.area(hero.at)
    unsounded = area & ~unpack(state.sounded)
    for [name] in mind.offered("talk"):
        if _has_an_answer(mind, name):
            return Advice(f"talk:{name}", "to hear what is wanted")
    if world.in_corridor(hero.at):
        if mind.offered("creep") and _worth_creeping(mind, unsounded):
            return Advice("creep", "before anyone treads on a trap")
        if turn.moved and turn.steps and area & unpack(state.swept) >> hero.at & 1:
            return None
    unplundered = world.room(hero.at) not in state.plundered and not world.in_corridor(hero.at)
    if mind.offered("thorough") and unsounded and unplundered and not is_frail(hero):
        return Advice("thorough", "to miss nothing")
    for [what] in mind.offered("search"):
        if what != "treasure":
            return Advice(f"search:{what}", "before anyone treads on a trap")
    for [square] in mind.offered("disarm"):
        if not any(trap.squares for trap in state.traps if trap.at == mind.grid.named[square]):
            return Advice(f"disarm:{square}", "to get at what it guards")
    guarded = _left_to_be_disarmed(mind, area)
    if guarded and traps.can_disarm(world, hero):
        return mind.toward(guarded, "to disarm a trap")
    bold = not is_frail(hero) or all(map(is_frail, state.party())) or mind.impatient
    for [chest] in mind.offered("chest") if bold else ():
        if _is_safe(mind, mind.grid.named[chest]):
            return Advice(f"chest:{chest}", "while all is quiet")
    goods = any(area >> pile[0] & 1 for pile in state.dropped)
    goods |= search.has_a_roadside_chest(mind.survey, hero.at)
    if ["treasure"] in mind.offered("search") and not guarded and (goods or (unplundered and bold)):
        return Advice("search:treasure", "as nobody has yet")
    return None


def _worth_creeping(mind: Mind, unsounded: Mask) -> bool:
    """It costs the action, so a hero who stays put must have something unsearched in range."""
    near, hero = mind.grid.near, mind.hero
    if unsounded & near(hero.at, searching.eyes(mind.world, hero)):
        return True
    onward = _press_on(mind) if unsounded & near(hero.at, 3) else None
    return onward is not None and onward.option.startswith(("move", "step"))


def _left_to_be_disarmed(mind: Mind, area: Mask) -> Mask:
    """The squares beside furniture here that is known to be trapped, while an expert may come."""
    world, survey, places = mind.world, mind.survey, 0
    for trap in mind.state.traps:
        if area >> trap.at & 1 and trap.status == "armed" and not trap.squares:
            places |= survey.floor.step(traps.place_of(world, trap))
    experts = (hero for hero in mind.state.party() if traps.can_disarm(world, hero))
    if places and mind.idle <= 4 and any(experts):
        return places & area & survey.ground & ~survey.hazards
    return 0


def _is_safe(mind: Mind, chest: Square) -> bool:
    """The room is searched, and any trap on the chest is one that nobody could disarm."""
    state = mind.state
    if mind.survey.area(chest) & ~unpack(state.swept):
        return False
    armed = any(trap.at == chest and trap.status == "armed" for trap in state.traps)
    return (
        not armed
        or mind.impatient
        or not any(traps.can_disarm(mind.world, h) for h in state.party())
    )


def _loot(mind: Mind) -> Advice | None:
    for body in squares(mask(mind.state.bodies) & mind.ends):
        if len(mind.survey.way(mind.hero, body)) <= 3:
            return Advice(mind.move_to(body), "to loot a body")
    return None


def _has_an_answer(mind: Mind, name: str) -> bool:
    return not all(
        people.refusal(mind.world, mind.state, a) for a in mind.world.people[name].answers
    )


def _aims(mind: Mind) -> list[list[tuple[Mask, str]]]:
    """The places that are worth going to; then the last resorts, in order."""
    survey, state, explored, layout = (
        mind.survey,
        mind.state,
        mind.survey.explored,
        mind.world.layout,
    )
    beside, unsounded = survey.floor.beside, ~unpack(state.sounded)
    rooms = [
        (mark, layout.room_squares[mark])
        for mark in explored.rooms
        if not layout.rooms[mark].corridor
    ]
    aims = [
        (room, "to search the room")
        for mark, room in rooms
        if room & unsounded or mark not in state.plundered
    ]
    aims += [
        (beside(chest) & survey.area(chest), "toward a chest")
        for chest in squares(explored.chests & ~mask(state.opened))
    ]
    aims += [
        (beside(at), "to talk") for name, at in state.people.items() if _has_an_answer(mind, name)
    ]
    if mind.world.quest.as_drawn and survey.monsters:  # one that is walled in stops every search
        aims = [aim for aim in aims if aim[0] and not survey.area(first(aim[0])) & survey.monsters]
    shut = [(door.sides, "toward a door") for door in doors.openable(survey)]
    aims += [(sides, why) for sides, why in shut if sides & ~survey.known]
    corners = layout.shut.step(explored.frontier) & explored.corridors
    aims += [(1 << corner, "to look round the corner") for corner in squares(corners)]
    return [aims, shut, [(explored.corridors & unsounded, "to look for a secret door")]]


def _press_on(mind: Mind) -> Advice | None:
    """Everyone makes for what is nearest to the first hero, so that the party keeps together."""
    survey, hero = mind.survey, mind.hero
    safe, leader = survey.ground & ~survey.hazards, 1 << mind.state.party()[0].at
    for aims in _aims(mind):
        wanted = 0
        for places, _ in aims:
            wanted |= places & safe
        for start in (leader, 1 << hero.at):
            rings = mind.rings(start, wanted)
            if rings and mind.rings(rings[-1] & wanted, 1 << hero.at):
                nearest = first(rings[-1] & wanted)
                places, why = next(aim for aim in aims if aim[0] >> nearest & 1)
                return _make_for(mind, places & safe, why)
    for trap in mind.state.traps if traps.can_disarm(mind.world, hero) else ():
        beside = survey.floor.step(traps.loose_block(mind.world, mind.state, trap)) & safe
        if beside and (option := f"disarm:{mind.grid.names[trap.at]}") in mind.options:
            return Advice(option, "to clear the way")
        if beside and mind.rings(beside, 1 << hero.at):
            return mind.toward(beside, "toward the fallen block")
    for door in survey.explored.shut_doors:
        if f"cast:genie:{door.id}" in mind.options:
            return Advice(f"cast:genie:{door.id}", "as no key has been found")
    return _go_out(mind, "as there is nothing more to be found")


def _make_for(mind: Mind, places: Mask, why: str) -> Advice | None:
    """The sturdy go first, and a door is opened once the party has caught up."""
    survey, hero, party = mind.survey, mind.hero, mind.state.party()
    sturdy = hero.body >= min(5, max(each.body for each in party)) or mind.impatient
    door = next(
        (d for d in doors.openable(survey) if d.sides & survey.ground & ~survey.hazards == places),
        None,
    )
    if door and [door.id] in mind.offered("open"):
        near = survey.floor.flood(places, survey.ground, _GATHERED)[-1]
        gathered = all(near >> each.at & 1 for each in party) and sturdy and not mind.turn.acted
        if gathered or mind.idle > 3:
            return Advice(f"open:{door.id}", "now that the party is ready")
    if places >> hero.at & 1:
        aside = survey.floor.nearest(hero.at, survey.ground, mind.ends & ~places)
        if door and not sturdy and aside is not None:
            return Advice(mind.move_to(aside), "to leave the door to someone sturdier")
        return None
    if why == "toward a chest" and not mind.impatient:
        experts = [each for each in party if traps.can_disarm(mind.world, each)]
        if (
            experts
            and hero not in experts
            and any(t.status == "armed" and not t.squares for t in mind.state.traps)
        ):
            return mind.toward(places, why, keep_off=places)
    holds_back = not sturdy and (door or why == "to look round the corner")
    # One hero on the far side of a trap is enough for an errand.
    errand = not (door or places & survey.explored.corridors or mind.idle > 3)
    friends = mask(each.at for each in party if each is not hero)
    seen_to = errand and survey.floor.flood(places, survey.ground & ~survey.hazards)[-1] & friends
    keep_off = survey.floor.step(places) | places if holds_back else 0
    return mind.toward(places, why, keep_off, daring=not seen_to)
