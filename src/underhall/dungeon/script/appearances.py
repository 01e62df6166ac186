"""What comes onto the board, leaves it or moves on it: as it comes into sight, or by a rule."""

from collections.abc import Generator, Iterator

from msgspec.structs import replace

from underhall.dungeon.grid import Mask, Square, first, has, only
from underhall.dungeon.quest import Person, Posted
from underhall.dungeon.script import steps as s
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.happenings import Happening
from underhall.dungeon.script.names import Target
from underhall.dungeon.script.plot import Figure, Fixture, Plot
from underhall.dungeon.script.scope import Scope, fixtures_of
from underhall.dungeon.script.stage import Stage
from underhall.dungeon.script.steps import Steps
from underhall.dungeon.script.vocabulary import Then


def is_shown(stage: Stage, prop: str) -> bool:
    return stage.plot.secret.shown.get(prop, not stage.script.names.props[prop].hidden)


def is_roused(plot: Plot, resident: Posted | Person) -> bool:
    """Whether a rule has called for one who is hidden or dormant."""
    return plot.secret.shown.get(_key(resident), False)


def _key(resident: Posted | Person) -> str:
    return f"resident {resident.at[0]},{resident.at[1]}"


def _statue(stage: Stage, monster: Posted) -> Fixture:
    return Fixture("statue", stage.world.grid.square(monster.at), monster.kind, solid=True)


def come_into_sight(stage: Stage, where: Mask) -> Steps:
    """Whatever has been waiting on these squares."""
    names, secret, grid = stage.script.names, stage.plot.secret, stage.world.grid
    for prop in names.props:
        for fixture in fixtures_of(names, secret, prop) if is_shown(stage, prop) else ():
            if fixture.squares(grid) & where and fixture not in stage.plot.fixtures:
                yield s.Place(fixture)
    yield from signs(stage, where)
    yield from _residents(stage, where)
    for name, at in list(secret.away.items()):
        if has(where, at):
            del secret.away[name]
            yield s.Return(name, at)
    due = [each for each in secret.lying_in_wait if has(where, each[0])]
    secret.lying_in_wait = tuple(each for each in secret.lying_in_wait if each not in due)
    for at, kinds in due:
        yield s.Summon(kinds, at)


def _residents(stage: Stage, where: Mask) -> Steps:
    quest, square = stage.script.quest, stage.world.grid.square
    for monster in quest.monsters:
        if monster.waits and has(where, square(monster.at)):
            if is_roused(stage.plot, monster):
                yield from _come_out(stage, monster)
            elif not monster.hidden:
                yield s.Place(_statue(stage, monster))
    for person in quest.people:
        if person.hidden and has(where, square(person.at)) and is_roused(stage.plot, person):
            yield from _come_out(stage, person)


def signs(stage: Stage, where: Mask) -> Steps:
    """Marks the places to which goals send the heroes, and the doors of special kinds."""
    for fixture in _signs(stage, where):
        if fixture not in stage.plot.fixtures:
            yield s.Place(fixture)


def _signs(stage: Stage, where: Mask) -> Iterator[Fixture]:
    names, layout = stage.script.names, stage.script.layout
    for goal in layout.quest.goals:
        for moment in goal.when.any or (goal.when,):
            target = moment.entered or moment.stopped
            at = names.landing(target) if target and target != v.ANYWHERE else None
            if at is not None and has(where, at):
                yield Fixture("aim", at, goal.id, goal.text)
    for name, door in layout.written.items():
        stands_out = door.kind and not stage.script.door_kinds[door.kind].hidden
        if stands_out and layout.doors[name].sides & where and name in stage.known_doors():
            yield Fixture("door", layout.doors[name].squares[0], door.kind, name)


def show(scope: Scope, then: Then) -> Steps:
    stage, target = scope.stage, then.show or v.SELF
    if prop := scope.prop(target):
        if not is_shown(stage, prop) and scope.place(target) & stage.known():
            scope.raised.append(Happening("seen", thing=prop))
        scope.memory.shown[prop] = True
        for fixture in fixtures_of(scope.names, scope.memory, prop):
            if fixture.squares(scope.grid) & stage.known() and fixture not in stage.plot.fixtures:
                yield s.Place(fixture)
    elif door := scope.door(target):
        if door not in stage.state.secret_doors and scope.names.layout.written[door].secret:
            if not scope.place(target) & stage.known():
                yield s.LayOut(first(scope.place(target)))
            yield s.FindDoor(door)
    elif not (yield from _rouse(scope, target)):
        place = scope.names.squares(target) if scope.entry.secret else 0
        if place > 0 and place & ~stage.known():
            yield s.LayOut(first(place & ~stage.known()))


def wake(scope: Scope, then: Then) -> Steps:
    yield from _rouse(scope, then.wake or v.SELF)
    for figure in scope.figures(then.wake):
        for condition in ("asleep", "dazed"):
            if scope.stage.has_condition(figure, condition):
                yield s.Mark(figure.id, condition, on=False)


def _rouse(scope: Scope, target: Target) -> Generator[s.Step, int, bool]:
    """Bring on whoever answers to the name and is not in play. False if nobody could."""
    stage, quest = scope.stage, scope.names.layout.quest
    gone = [each for each in stage.withdrawn() if scope.is_(each, target)]
    for figure in gone:
        scope.memory.away.pop(figure.id, None)
        yield s.Return(figure.id, None)
    if not scope.entry.secret:
        return bool(gone)
    waiting: list[Posted | Person] = [
        *(m for m in quest.monsters if m.waits and target in (m.id, m.at, m.kind, v.MONSTERS)),
        *(person for person in quest.people if person.hidden and target == person.id),
    ]
    for each in waiting:
        if not is_roused(stage.plot, each):
            scope.memory.shown[_key(each)] = True
            if has(stage.known(), scope.grid.square(each.at)):
                yield from _come_out(stage, each)
    return bool(gone or waiting)


def _come_out(stage: Stage, resident: Posted | Person) -> Steps:
    """Only once, though a rule may call for it between its room's laying out and being seen."""
    shown, key = stage.plot.secret.shown, f"{_key(resident)} is out"
    if key in shown:
        return
    shown[key] = True
    if isinstance(resident, Person):
        yield s.Introduce(resident.id)
        return
    statue = _statue(stage, resident)
    if any((each.sort, each.at) == (statue.sort, statue.at) for each in stage.plot.fixtures):
        yield s.Remove(statue)
    yield s.BringOut(resident)


def hide(scope: Scope, then: Then) -> Steps:
    if prop := scope.prop(then.hide):
        was_shown, scope.memory.shown[prop] = is_shown(scope.stage, prop), False
        for fixture in fixtures_of(scope.names, scope.memory, prop) if was_shown else ():
            if fixture.squares(scope.grid) & scope.stage.known():
                yield s.Remove(fixture)
        return
    for figure in scope.figures(then.hide):
        if not figure.is_hero:
            yield s.Withdraw(figure.id)


def summon(scope: Scope, then: Then) -> Steps:
    quest = scope.names.layout.quest
    wanderers = [quest.wandering] * quest.wanderers if quest.wandering else []
    kinds = tuple(k for kind in then.summon for k in (wanderers if kind == v.WANDERING else [kind]))
    near = scope.landing(then.near)
    if has(scope.stage.known(), near):
        in_a_room = then.near == v.ROOM or bool(scope.names.room(then.near))
        yield s.Summon(kinds, near, in_a_room, then.attacks)
    elif scope.entry.secret and len(scope.memory.lying_in_wait) < 100:  # no room holds more
        scope.memory.lying_in_wait += ((near, kinds),)


def _pick_an_exit(scope: Scope) -> Generator[s.Step, int, Square | None]:
    """A die's faces are shared out among them in order. With five, a 6 is rolled again."""
    exits = scope.names.exits(scope.entry.owner, scope.here())
    while len(exits) > 1:
        face = yield s.Throw(scope.concerned(None)[0].id, 1, "d6", "")
        if len(exits) != 5:
            return exits[(face - 1) * len(exits) // 6]
        if face != 6:
            return exits[face - 1]
    return exits[0] if exits else None


def teleport(scope: Scope, then: Then) -> Steps:
    stage, happening = scope.stage, scope.happening
    by_an_exit = then.teleport == v.EXIT and scope.is_relative(v.EXIT)
    to = (yield from _pick_an_exit(scope)) if by_an_exit else scope.landing(then.teleport)
    if to is None:
        return
    if then.on is not None and (prop := scope.prop(then.on)):
        yield from _move_tile(scope, prop, [to], slides=False)
        return
    on = v.HEROES if then.on is None and then.within is not None else then.on
    for figure in scope.figures(on, then.within):
        if not stage.figure(figure.id) or (by_an_exit and figure.at == to):
            continue
        if figure.is_hero or has(stage.known(), to):
            trodden = happening.is_a_step and figure is happening.subject
            yield s.Carry(figure.id, to, figure.at if trodden else None)
        elif scope.entry.secret:
            scope.memory.away[figure.id] = to
            yield s.Withdraw(figure.id)


def push(scope: Scope, then: Then, figures: list[Figure]) -> Steps:
    """Back the way that a hero has just come, or else away from the other figure concerned."""
    happening, grid, pushes = scope.happening, scope.grid, []
    concerned = [each for each in (scope.owner, happening.other, happening.subject) if each]
    for figure in figures:
        if happening.subject and happening.came is not None:
            across, down = grid.apart(happening.subject.at, happening.came)
        else:
            pusher = next((each for each in concerned if each is not figure), figure)
            across, down = grid.apart(pusher.at, figure.at)
        if across or down:
            way = (_sign(across), 0) if abs(across) > abs(down) else (0, _sign(down))
            x, y = grid.points[figure.at]
            pushes.append((x * way[0] + y * way[1], figure.id, way))
    for _ahead, name, way in sorted(pushes, reverse=True):  # the foremost make room first
        if scope.stage.figure(name):
            yield s.Push(name, then.push or 0, way)


def _sign(number: int) -> int:
    return 1 if number > 0 else -1


def advance(scope: Scope, then: Then) -> Steps:
    """By the shortest way through the open doors. It stops where it gets to its aim."""
    stage, layout, prop = scope.stage, scope.names.layout, scope.prop(then.on)
    if not prop or not is_shown(stage, prop):
        return
    start = fixtures_of(scope.names, scope.memory, prop)[0].at
    floor, cross = layout.floor(layout.rooms, stage.state.doors), ~layout.solid
    bounds = floor.squares if then.within is None else floor.squares & scope.place(then.within)
    cross &= bounds
    aim = floor.nearest(start, cross, scope.place(then.toward or v.HEROES) & bounds)
    if aim is None or aim == start:
        return
    steps = then.advance or 0
    if then.die:
        steps = yield s.Throw(scope.concerned(None)[0].id, steps, then.die, "")
    if path := floor.way(floor.flood(only(start), cross), aim, cross)[1 : steps + 1]:
        yield from _move_tile(scope, prop, path, slides=True)


def _move_tile(scope: Scope, prop: str, path: list[Square], slides: bool) -> Steps:
    """The heroes see only as much of it as they have explored."""
    stage, known = scope.stage, scope.stage.known()
    before = fixtures_of(scope.names, scope.memory, prop)[0]
    if before.sort != "tile":
        return
    scope.memory.moved[prop] = path[-1]
    after = fixtures_of(scope.names, scope.memory, prop)[0]
    if not is_shown(stage, prop):
        return
    if slides and has(known, after.at):
        in_sight = tuple(square for square in path if has(known, square))
        if not before.squares(scope.grid) & known:  # where it came from is a secret
            before = replace(before, at=in_sight[0])
        yield s.Pass(before, in_sight)
    else:
        if before.squares(scope.grid) & known:
            yield s.Remove(before)
        if after.squares(scope.grid) & known:
            yield s.Place(after)
    for hero in stage.heroes():
        if hero.at in path:
            scope.raised.append(Happening("entered", hero, thing=prop, means=(before.kind,)))
