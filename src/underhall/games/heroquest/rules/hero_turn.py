"""A hero's turn: a move and an action, in either order."""

from underhall.dungeon.grid import Mask, Square, squares
from underhall.engine.decision import Decision
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.questions import END_TURN, WAIT, HeroTurn, NothingLeft
from underhall.games.heroquest.rules import (
    combat,
    dice,
    doors,
    gear,
    movement,
    people,
    potions,
    search,
    spells,
    traps,
)
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Condition, Hero, State, Turn
from underhall.games.heroquest.world import Play, World

_HERO_TURN = HeroTurn()
_WORTHWHILE = ("attack", "cast", "open", "leave", "talk", "disarm")
_SPELLBOUND: tuple[Condition, ...] = ("asleep", "clouded", "commanded", "afraid")
_FOR_ONE_MOVE: tuple[Condition, ...] = ("swift", "through-rock", "mist")


def begin(play: Play, hero: Hero) -> None:
    state = play.state
    state.turn = turn = Turn(dice.seat_of(play, hero), hero.id)
    hero.lose("unshielded")
    if hero.lose("dazed"):
        play.record(Did(hero.id, "misses a turn."), rule="heroquest.turn")
        turn.over = True
        return
    for condition in _SPELLBOUND if hero.conditions else ():
        if condition in hero.conditions:
            spells.shake_off(play, hero, condition, rule="heroquest.chaos-spell")
    turn.over = hero.helpless or "commanded" in hero.conditions
    if not turn.over:
        movement.roll(play, turn, hero)
    for rule in play.world.at[HouseRule.turn_begins]:
        if not turn.over:
            rule.turn_begins(play, turn, hero)


def end(play: Play, turn: Turn, hero: Hero) -> None:
    if turn.moved and hero.conditions:
        hero.lose(*(boon for boon in _FOR_ONE_MOVE if f"kept {boon}" not in turn.once))
    if hero.shock:
        hero.shock -= 1
    if "shocked" in hero.conditions and not hero.shock and play.world.mind(hero):
        hero.lose("shocked")


def is_spent(world: World, state: State, turn: Turn, hero: Hero) -> bool:
    """With move and action gone, a turn stays open only for what is free and could still matter."""
    if turn.steps or not turn.acted:
        return False
    options = _options(Survey(world, state), turn, hero)
    if not options:
        return True
    brews = [f"use:{name}" for name in gear.having(world, hero, "second-attack")]
    return not any(option.startswith(_WORTHWHILE) or option in brews for option in options)


def decision(survey: Survey, turn: Turn) -> Decision:
    hero = survey.state.heroes[turn.actor]
    may_wait = not survey.state.monsters and survey.heroes != 1 << hero.at
    doings = _options(survey, turn, hero)
    options = (*doings, WAIT, END_TURN) if may_wait else (*doings, END_TURN)
    if doings or not turn.moved:  # a hero who is walled in must not be passed over for ever
        return Decision(turn.seat, options, _HERO_TURN)
    return Decision(turn.seat, options, NothingLeft(), END_TURN)


def act(play: Play, turn: Turn, verb: str, words: list[str]) -> None:
    world, state = play.world, play.state
    hero = state.heroes[turn.actor]
    match verb:
        case "move":
            movement.move(play, turn, hero, world.grid.named[words[0]])
        case "jump":
            movement.jump(play, turn, hero, world.grid.named[words[0]])
        case "phase":
            movement.pass_through_rock(play, turn, hero, world.grid.named[words[0]])
        case "open" if walk_up(play, turn, hero, world.layout.doors[words[0]].sides):
            doors.try_door(play, hero, words[0])
        case "talk" if walk_up(play, turn, hero, _beside(play, state.people[words[0]])):
            people.talk(play, hero, words[0])
        case "attack" if movement.stop(play, turn, hero):
            attacks = combat.attacks_now(Survey(world, state), turn, hero)
            hero.acted = True
            combat.take_attack(play, turn, attacks[":".join([verb, *words])])
        case "cast":
            spells.cast(play, turn, hero, *words)
        case "use":
            potions.use(play, turn, hero, *words)
        case "search" if movement.begin_action(play, turn, hero):
            search.search(play, hero, words[0])
        case "disarm":
            _disarm(play, turn, hero, world.grid.named[words[0]])
        case "give" if verb not in world.by_verb:
            gear.hand_over(play, hero, words[0], state.heroes[words[1]], rule="heroquest.potion")
        case "leave":
            movement.leave(play, hero)
        case "wait" | "end-turn":
            hero.waiting = verb == WAIT
            if not (turn.moved or turn.acted):
                play.record(Did(hero.id, "waits."), rule="heroquest.turn")
            movement.finish(play, turn, hero)
        case _ if verb in world.by_verb:
            world.by_verb[verb].act(play, hero, verb, words)


def standing_room(survey: Survey, turn: Turn, hero: Hero) -> Mask:
    """Where the hero is, or could safely be by the end of this move."""
    return survey.ends(hero, turn.steps) & ~survey.hazards | 1 << hero.at


def nearest_of(survey: Survey, turn: Turn, hero: Hero, places: Mask) -> Square:
    places &= standing_room(survey, turn, hero)
    return min(squares(places), key=lambda square: len(survey.way(hero, square)))


def walk_up(play: Play, turn: Turn, hero: Hero, places: Mask) -> bool:
    """To the nearest of these squares. False if something happens on the way."""
    survey = Survey(play.world, play.state)
    return movement.walk(play, turn, hero, survey.way(hero, nearest_of(survey, turn, hero, places)))


def _beside(play: Play, square: Square) -> Mask:
    return play.world.explored(play.state).floor.beside(square)


def _disarm(play: Play, turn: Turn, hero: Hero, square: Square) -> None:
    """In NA it is done in the course of the move, and the step onto the trap is part of that."""
    world, trap = play.world, next(trap for trap in play.state.traps if trap.at == square)
    if not world.eu:
        turn.acted = hero.acted = True
        if trap.squares:
            movement.count_step(turn, 1)
    elif world.disarming_is_an_action and not movement.begin_action(play, turn, hero):
        return
    turn.once += ("disarm",)
    traps.disarm(play, hero, trap)


def _gifts(survey: Survey, hero: Hero) -> list[str]:
    """NA lets a potion change hands, and a find go to the hero who can use it."""
    world = survey.world
    return [
        f"give:{name}:{other.id}"
        for name in gear.spare(world, hero)
        for other in survey.state.party()
        if other is not hero
        and (
            world.box.items[name].type == "potion"
            or (not gear.may_use(world, hero, name) and gear.may_use(world, other, name))
        )
        and (other.at == hero.at or survey.ways_to_hit(hero.at, other, far=False))
    ]


def _options(survey: Survey, turn: Turn, hero: Hero) -> list[str]:
    world, state, grid = survey.world, survey.state, survey.grid
    ends = movement.offer(survey, turn, hero)
    may_set_out = turn.steps and not state.monsters and not turn.searching
    goals = ends | survey.in_time(hero) if may_set_out else ends
    options = grid.options("move", goals) if goals else []
    if survey.hazards:
        options += [f"jump:{grid.names[at]}" for at in movement.jumps(survey, hero.at, turn.steps)]
    if survey.exit >> hero.at & 1:
        options.append("leave")
    if hero.id != hero.kind:
        return options
    if turn.steps and "through-rock" in hero.conditions and "kept through-rock" not in turn.once:
        options += grid.options("phase", movement.through_rock(survey, hero, turn.steps))
    near = ends & ~survey.hazards | 1 << hero.at
    if near & survey.explored.before_shut_doors:
        options += [f"open:{door.id}" for door in doors.openable(survey) if door.sides & near]
    for name, at in state.people.items():
        calm = not survey.area(at) & survey.monsters and f"talk {name}" not in turn.once
        options += [f"talk:{name}"] * bool(calm and survey.floor.beside(at) & near)
    if state.monsters:
        options += combat.attacks_now(survey, turn, hero)
    kit = gear.kit(world, hero)
    if hero.spells or kit.scrolls:
        options += spells.options(survey, turn, hero)
    if kit.effects:
        options += potions.options(survey, turn, hero)
    if not world.eu and "give" not in world.by_verb:
        options += _gifts(survey, hero)
    if not turn.acted:
        options += search.options(survey, hero)
    spent = turn.acted if world.disarming_is_an_action else "disarm" in turn.once
    if state.traps and not spent and traps.can_disarm(world, hero):
        options += [
            f"disarm:{grid.names[trap.at]}"
            for trap in traps.disarmable(survey, hero.at)
            if world.eu or turn.steps or not trap.squares
        ]
    for rule in world.at[HouseRule.options]:
        options = rule.options(survey, turn, hero, options)
    return options
