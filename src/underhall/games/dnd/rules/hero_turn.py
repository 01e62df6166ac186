"""What a hero may do with two actions, and doing it."""

from collections.abc import Callable

from underhall.dungeon.grid import Mask, Square, squares
from underhall.dungeon.reach import Reach
from underhall.engine.decision import Decision
from underhall.games.dnd.events import TradeRefused, Waited
from underhall.games.dnd.questions import (
    AGREE,
    END_TURN,
    REFUSE,
    WAIT,
    Called,
    HeroTurn,
    SquaresLeft,
    Trade,
    TurnOver,
)
from underhall.games.dnd.rules import chests, cleric, combat, doors, gear, magic, movement, traps
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import ACTIONS, Hero, State, Turn
from underhall.games.dnd.world import Play, World

_HERO_TURN = HeroTurn()

# The verbs that cost one action on the spot, each with the rulebook's kind of action.
_KINDS = {
    "attack": "combat",
    "power": "combat",
    "cast": "combat",
    "equip": "change",
    "give": "change",
    "trade": "change",
    "search": "search",
    "heal": "heal",
    "turn-undead": "turn-undead",
}

_DEEDS: dict[str, Callable[..., None]] = {
    "cast": magic.cast,
    "use": magic.use,
    "equip": gear.equip,
    "give": gear.trade,
    "trade": gear.trade,
    "search": traps.search,
    "heal": cleric.heal,
    "turn-undead": cleric.turn_undead,
}


def is_over(world: World, state: State, turn: Turn) -> bool:
    """With the actions spent, a turn stays open only for an item that could help in a fight."""
    if turn.actions or turn.steps:
        return False
    hero = state.heroes[turn.seat]
    return not (
        state.monsters and world.kit(hero).any_time and magic.uses(Survey(world, state), hero)
    )


def decision(survey: Survey, turn: Turn) -> Decision:
    world, state = survey.world, survey.state
    hero = state.heroes[turn.seat]
    reach = movement.offer(survey, turn, hero)
    may_set_out = not state.monsters and reach.last
    options = world.grid.options("move", survey.in_time(hero) if may_set_out else reach.ends)
    if turn.actions:
        actions = _errands(survey, turn, hero, reach) + _on_the_spot(survey, turn, hero)
        if turn.taken and not world.repeat_actions:
            actions = [option for option in actions if _kind(option) not in turn.taken]
        options += actions
    items = []
    for other in state.heroes.values():
        if other.hp and world.kit(other).any_time and (uses := magic.uses(survey, other)):
            if other is hero:
                options += (items := uses)
            elif other.id not in turn.called:
                options.append(f"call:{other.id}")
    if not state.monsters and survey.heroes != 1 << hero.at:
        options.append(WAIT)
    options.append(END_TURN)
    if turn.actions:
        return Decision(hero.id, tuple(options), _HERO_TURN)
    question = TurnOver() if items and state.monsters else SquaresLeft()
    return Decision(hero.id, tuple(options), question, END_TURN)


def act(play: Play, turn: Turn, verb: str, words: list[str]) -> None:
    state = play.state
    hero = state.heroes[turn.seat]
    if verb == "trade" and not _agreed(play, hero, *words):
        return
    if verb in _KINDS:
        turn.spend(_KINDS[verb])
    match verb:
        case "move":
            movement.move(play, turn, hero, play.world.grid.named[words[0]])
        case "attack" | "power":
            attack = play.world.box.items[words[1]].attack
            if attack and attack.slow:
                turn.spend("combat")
            combat.attack_with(
                play, hero, state.monsters[words[0]], words[1], power=verb == "power"
            )
        case "open" | "chest" | "disable":
            _run_errand(play, turn, hero, verb, words[0])
        case "call":
            turn.called += (words[0],)
            magic.invite(play, state.heroes[words[0]], Called())
        case "wait":
            hero.waiting, state.turn = True, None
            play.record(Waited(hero.id), rule="dnd.wait")
        case "end-turn":
            if turn.actions == ACTIONS:
                play.record(Waited(hero.id), rule="dnd.actions")
            state.turn = None
        case _:
            _DEEDS[verb](play, hero, *words)


def errand_square(survey: Survey, hero: Hero, reach: Reach, verb: str, where: str) -> Square:
    """Where the hero must stand to open that door or chest, or to disable that trap."""
    if verb != "open":
        return survey.world.grid.named[where]
    sides = (
        survey.world.layout.doors[where].sides
        & _standing_room(survey, hero)
        & reach.within(reach.last)
    )
    return min(squares(sides), key=lambda square: reach.cost(square) or 0)


def _agreed(play: Play, hero: Hero, offered: str, owner: str, wanted: str) -> bool:
    if play.ask(owner, Trade(hero.id, offered, wanted), [AGREE, REFUSE], AGREE) == AGREE:
        return True
    if wanted not in play.state.withheld:
        play.state.withheld += (wanted,)
    play.record(TradeRefused(owner, wanted), rule="dnd.change-item")
    return False


def _kind(option: str) -> str:
    verb = option.partition(":")[0]
    return _KINDS.get(verb, verb)


def _standing_room(survey: Survey, hero: Hero) -> Mask:
    return survey.free & ~survey.traps | 1 << hero.at


def _errands(survey: Survey, turn: Turn, hero: Hero, reach: Reach) -> list[str]:
    """Doors, chests and traps that the hero can get to with an action left for them."""
    near, grid = reach.within(turn.actions - 1), survey.world.grid
    options = []
    if places := near & survey.explored.before_shut_doors:
        places &= _standing_room(survey, hero)
        options += [f"open:{door.id}" for door in doors.openable(survey) if door.sides & places]
    if near & survey.chests:
        options += grid.options("chest", near & survey.chests)
    if survey.traps and survey.world.can(hero, "disable"):
        options += grid.options("disable", near & survey.traps & survey.free)
    return options


def _on_the_spot(survey: Survey, turn: Turn, hero: Hero) -> list[str]:
    world, state = survey.world, survey.state
    beside = survey.floor.beside(hero.at) & survey.heroes
    neighbours = [other for other in state.living() if beside >> other.at & 1] if beside else []
    abilities = world.box.heroes[hero.id].abilities
    options = combat.hero_attacks(survey, hero, turn.actions) if state.monsters else []
    options += magic.casts(survey, hero)
    if traps.can_search(world, state, hero):
        options.append("search")
    if "heal" in abilities and hero.sp:
        options += cleric.heals(world, hero, neighbours)
    if "turn-undead" in abilities and state.monsters and cleric.unturned(survey, hero):
        options.append("turn-undead")
    return options + gear.changes(world, turn, hero, neighbours)


def _run_errand(play: Play, turn: Turn, hero: Hero, verb: str, where: str) -> None:
    survey = Survey(play.world, play.state)
    reach = survey.reach_in(turn, hero)
    square = errand_square(survey, hero, reach, verb, where)
    if not movement.follow(play, turn, hero, reach, square, wary=verb == "disable"):
        return
    if verb == "open":
        doors.try_door(play, hero, where)
        return
    turn.spend(verb)
    if verb == "chest":
        chests.open_chest(play, turn, hero)
    else:
        traps.disable(play, hero)
