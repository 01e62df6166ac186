"""What a hero may do with two actions, and doing it."""

from underhall.dungeon.actions import (
    AGREE,
    REFUSE,
    WAIT,
    Discard,
    Give,
    Move,
    OpenChest,
    OpenDoor,
    Pull,
    Travel,
    Use,
    Wait,
)
from underhall.dungeon.grid import Mask, Square, has, only, squares
from underhall.dungeon.script import running
from underhall.engine.actions import END_TURN, Action, EndTurn
from underhall.engine.decision import Decision, decide
from underhall.games.dnd import actions as a
from underhall.games.dnd.events import TradeRefused, Waited
from underhall.games.dnd.questions import Called, HeroTurn, SquaresLeft, TradeOffer, TurnOver
from underhall.games.dnd.rules import (
    chests,
    cleric,
    combat,
    doors,
    gear,
    giving_up,
    magic,
    movement,
    traps,
)
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import ACTIONS, ActionKind, Hero, State, Turn
from underhall.games.dnd.world import Play, World

Errand = OpenDoor | OpenChest | a.Disable | Pull | Travel
"""An action that includes the walk to where it is done."""

_HERO_TURN, _SQUARES_LEFT = HeroTurn(), SquaresLeft()

_KINDS: dict[type[Action], ActionKind] = {
    a.AttackWith: ActionKind.COMBAT,
    a.PowerAttack: ActionKind.COMBAT,
    a.Cast: ActionKind.COMBAT,
    a.Equip: ActionKind.CHANGE_ITEM,
    Give: ActionKind.CHANGE_ITEM,
    a.Trade: ActionKind.CHANGE_ITEM,
    OpenChest: ActionKind.CHEST,
    a.Search: ActionKind.SEARCH,
    Pull: ActionKind.LEVER,
    Travel: ActionKind.LINK,
    a.Disable: ActionKind.DISABLE,
    a.Heal: ActionKind.HEAL,
    a.TurnUndead: ActionKind.TURN_UNDEAD,
}


def is_over(world: World, state: State, turn: Turn) -> bool:
    """With the actions spent, a turn stays open only for an item that could help in a fight."""
    if turn.actions or turn.steps:
        return False
    hero = state.heroes[turn.seat]
    if turn.extra_attacks and combat.hero_attacks(Survey(world, state), hero, actions=1):
        return False
    if state.monsters and world.kit(hero).any_time:
        return not magic.uses(Survey(world, state), hero)
    return True


def decision(survey: Survey, turn: Turn) -> Decision:
    world, state = survey.world, survey.state
    hero, reach = state.heroes[turn.seat], survey.turn_reach()
    # With no monster about, a hero who can still make a move may set out for any square.
    far = not state.monsters and reach.last > 0
    moves = world.grid.actions(Move, survey.in_any_time(hero) if far else reach.ends)
    options: list[Action] = []
    if turn.actions:
        options += _errands(survey, reach.within(turn.actions - 1), hero)
        options += _on_the_spot(survey, turn, hero)
        if turn.taken and not world.repeat_actions:
            options = [each for each in options if _KINDS.get(type(each)) not in turn.taken]
    extra = combat.hero_attacks(survey, hero, actions=1) if turn.extra_attacks else []
    options += [attack for attack in extra if attack not in options]
    items = _items_and_calls(survey, turn, hero)
    options += items
    if not state.monsters and survey.heroes != only(hero.at):
        options.append(WAIT)
    actions, extras = (*moves, *options, END_TURN), giving_up.actions(world, hero.items)
    if turn.actions or extra:
        return decide(hero.id, actions, _HERO_TURN, None, extras)
    if state.monsters and any(type(action) is Use for action in items):
        return decide(hero.id, actions, TurnOver(), END_TURN, extras)
    return decide(hero.id, actions, _SQUARES_LEFT, END_TURN, extras)


def act(play: Play, survey: Survey, turn: Turn, action: Action) -> None:
    state = play.state
    hero = state.heroes[turn.seat]
    match action:
        case Move():
            movement.move(play, survey, turn, hero, play.world.grid.square(action.at))
        case EndTurn():
            if turn.actions == ACTIONS:
                play.record(Waited(hero.id), rule="dnd.actions")
            state.turn = None
        case OpenDoor() | OpenChest() | a.Disable() | Pull() | Travel():
            _run_errand(play, survey, turn, hero, action)
        case Use(item, target):
            magic.use(play, hero, item, target)
        case Discard(item):
            gear.discard(play, hero, item, rule="dnd.discard")
        case a.Call(other):
            turn.called += (other,)
            magic.invite(play, state.heroes[other], Called())
        case Wait():
            hero.waiting, state.turn = True, None
            play.record(Waited(hero.id), rule="dnd.wait")
        case a.Trade(item, other, wanted):
            if _agreed(play, hero, action):
                turn.spend(ActionKind.CHANGE_ITEM)
                gear.trade(play, hero, item, other, wanted)
        case _:
            _act_on_the_spot(play, survey, turn, hero, action)


def errand_square(survey: Survey, hero: Hero, errand: Errand) -> Square:
    """Where the hero must stand for it."""
    if isinstance(errand, OpenDoor):
        places = survey.world.layout.doors[errand.door].sides
    elif isinstance(errand, Pull | Travel):
        places = survey.at_hand(survey.world.grid.square(errand.at))
    else:
        return survey.world.grid.square(errand.at)
    if has(places, hero.at) and not isinstance(errand, OpenDoor):
        return hero.at
    reach = survey.turn_reach()
    places &= _standing_room(survey, hero) & reach.within(reach.last)
    return min(squares(places), key=lambda square: reach.cost(square) or 0)


def _standing_room(survey: Survey, hero: Hero) -> Mask:
    return survey.free & ~survey.traps | only(hero.at)


def _errands(survey: Survey, near: Mask, hero: Hero) -> list[Action]:
    """What there is to do at the squares that the hero can get to with an action left."""
    grid, plot = survey.world.grid, survey.state.plot
    options: list[Action] = []
    if plot.fixtures:
        room = near & _standing_room(survey, hero)
        levers, links = running.levers_for(plot, hero.id), plot.places("link")
        options += [Pull(grid.points[at]) for at in levers if survey.at_hand(at) & room]
        options += [Travel(grid.points[at]) for at in links if survey.at_hand(at) & room]
    if places := near & survey.explored.before_shut_doors:
        places &= _standing_room(survey, hero)
        options += [
            OpenDoor(door.id)
            for door in doors.openable(survey)
            if door.sides & places and plot.may_try(hero.id, door.id)
        ]
    if near & survey.chests:
        options += grid.actions(OpenChest, near & survey.chests)
    if survey.traps and survey.world.can(hero, "disable"):
        options += grid.actions(a.Disable, near & survey.traps & survey.free)
    return options


def _on_the_spot(survey: Survey, turn: Turn, hero: Hero) -> list[Action]:
    world, state = survey.world, survey.state
    beside = survey.floor.beside(hero.at) & survey.heroes
    neighbours = [other for other in state.living() if has(beside, other.at)] if beside else []
    abilities = world.box.heroes[hero.id].abilities
    options: list[Action] = []
    if state.monsters:
        options += combat.hero_attacks(survey, hero, turn.actions)
    options += magic.casts(survey, hero)
    if traps.can_search(world, state, hero):
        options.append(a.SEARCH)
    if "heal" in abilities and hero.sp:
        options += cleric.heals(world, hero, neighbours)
    if "turn-undead" in abilities and state.monsters and cleric.unturned(survey, hero):
        options.append(a.TURN_UNDEAD)
    return options + gear.changes(world, turn, hero, neighbours)


def _items_and_calls(survey: Survey, turn: Turn, hero: Hero) -> list[Action]:
    """The hero's own items that take no action, and a call to each other hero who has one."""
    options: list[Action] = []
    for other in survey.state.heroes.values():
        if other.hp and survey.world.kit(other).any_time:
            if other is hero:
                options += magic.uses(survey, hero)
            elif other.id not in turn.called and magic.uses(survey, other):
                options.append(a.Call(other.id))
    return options


def _act_on_the_spot(play: Play, survey: Survey, turn: Turn, hero: Hero, action: Action) -> None:
    slow = isinstance(action, a.AttackWith) and _is_slow(play.world, action.item)
    if turn.extra_attacks and isinstance(action, a.AttackWith) and not slow:
        turn.extra_attacks -= 1
    else:
        turn.spend(_KINDS[type(action)])
    match action:
        case a.AttackWith(target, item):
            if slow:
                turn.spend(ActionKind.COMBAT)
            combat.attack_with(play, hero, play.state.monsters[target], item, power=action.power)
        case a.Cast(item, target):
            magic.cast(play, hero, item, target)
        case a.Equip(item, old):
            gear.equip(play, hero, item, old)
        case Give(item, taker):
            gear.trade(play, hero, item, taker)
        case a.Search():
            traps.search(play, survey, hero)
        case a.Heal(patient, amount):
            cleric.heal(play, hero, patient, amount)
        case a.TurnUndead():
            cleric.turn_undead(play, survey, hero)


def _is_slow(world: World, item: str) -> bool:
    attack = world.box.items[item].attack
    return bool(attack and attack.slow)


def _run_errand(play: Play, survey: Survey, turn: Turn, hero: Hero, errand: Errand) -> None:
    square, wary = errand_square(survey, hero, errand), isinstance(errand, a.Disable)
    if not movement.follow(play, turn, hero, survey.turn_reach(), square, wary=wary):
        return
    if isinstance(errand, OpenDoor):
        doors.try_door(play, hero, errand.door)
        return
    turn.spend(_KINDS[type(errand)])
    if isinstance(errand, Pull):
        running.pull(play, hero, play.world.grid.square(errand.at), rule="dnd.levers")
    elif isinstance(errand, Travel):
        movement.travel(play, hero, play.world.grid.square(errand.at))
    elif isinstance(errand, OpenChest):
        chests.open_chest(play, turn, hero)
    else:
        traps.disable(play, hero)


def _agreed(play: Play, hero: Hero, trade: a.Trade) -> bool:
    question = TradeOffer(hero.id, trade.item, trade.wanted)
    if play.ask(trade.hero, question, [AGREE, REFUSE], AGREE) == AGREE:
        return True
    if trade.wanted not in play.state.withheld:
        play.state.withheld += (trade.wanted,)
    play.record(TradeRefused(trade.hero, trade.wanted), rule="dnd.change-item")
    return False
