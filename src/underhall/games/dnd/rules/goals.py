"""Whether the objective is met, or can no longer be."""

from underhall.dungeon.campaign import SCRIPTED, Verdict
from underhall.dungeon.grid import Mask, first, has
from underhall.games.dnd.rules import doors, last_means
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Cause, Hero, Loss, State
from underhall.games.dnd.world import World


def verdict(world: World, state: State) -> Verdict | None:
    """The goal is checked first: meeting it as the last hero falls is still a win."""
    if state.plot.won is not None:
        return Verdict(state.plot.won, SCRIPTED)
    if is_met(world, state):
        return Verdict(True, Cause.GOAL_MET)
    living = state.living()
    if not living:
        return Verdict(False, Cause.ALL_FALLEN)
    if world.needs and not world.goal.either and loss(world, state):
        return Verdict(False, Cause.ITEM_LOST)
    if world.goal.either or state.plot.fixtures or state.plot.barred:  # there may be another way
        return None
    if state.sealed and not world.script.ways_out and _shut_out(Survey(world, state)):
        return Verdict(False, Cause.SHUT_OUT)
    if state.monsters and _unarmed(world, state, living):
        return Verdict(False, Cause.UNARMED)
    return None


def quarry_slain(world: World, state: State) -> int:
    return sum(world.is_quarry(monster.kind, monster.id) for monster in state.slain)


def to_keep(world: World) -> tuple[str, ...]:
    """The items whose loss loses the adventure."""
    return () if world.goal.kind == "find" else world.goal.needs


def items_in_hand(world: World, state: State) -> list[str]:
    """The items that the goal needs and living heroes hold."""
    return [name for name in world.goal.needs if (hero := state.holder(name)) and hero.hp]


def is_met(world: World, state: State) -> bool:
    if world.quest.goals or state.plot.goals:
        return state.plot.is_complete(world.quest, is_main_goal_met(world, state))
    return is_main_goal_met(world, state)


def is_main_goal_met(world: World, state: State) -> bool:
    match world.goal.kind:
        case "defeat-all":
            if len(state.slain) + len(state.withdrawn) < world.quarry:
                return False
            added = sum(map(world.is_quarry, state.added))
            hidden = [m for m in state.withdrawn if m.id not in state.plot.secret.away]
            gone = quarry_slain(world, state) + sum(world.is_quarry(m.kind) for m in hidden)
            to_come = any(key not in state.plot.secret.spent for key in world.awaited)
            return gone >= world.quarry + added and not to_come
        case "goals":
            return False
        case "defeat":
            return bool(quarry_slain(world, state))
        case "find":
            special = world.layout.special_chests
            found = [special[square].item for square in state.looted if square in special]
            return all(name in found or name in state.given for name in world.goal.items)
        case "collect":
            return len(items_in_hand(world, state)) == len(world.goal.items)
    return world.layout.ids[world.goal.door] in state.doors


def loss(world: World, state: State) -> Loss | None:
    for name in to_keep(world):
        if name in state.discards:
            return Loss(name)
        bearer = state.holder(name)
        if bearer and not bearer.hp and not _may_return(Survey(world, state), bearer):
            return Loss(name, bearer.id)
    return None


def _may_return(survey: Survey, dead: Hero) -> bool:
    """Whether any way to revive the hero is left, however unlikely. It rests on no secret."""
    world, state, items = survey.world, survey.state, survey.world.box.items
    if not has(_party_side(survey), dead.at):
        return False
    unexplored = any(door.sides & ~survey.floor.squares for door in survey.explored.shut_doors)
    within_reach = [name for hero in state.living() for name in hero.items]
    if survey.chests or unexplored:
        within_reach += [n for n in world.cards if n not in state.discards and not state.holder(n)]
    cards = [items[name] for name in within_reach if name not in state.cast_once]
    foes = bool(state.monsters) or unexplored
    recharges = any(
        card.effect == "restore" or (foes and card.attack and card.attack.star == "spell-point")
        for card in cards
    )
    return any(
        card.type == "potion"
        or (world.slots(hero.id, card) and (recharges or world.cost(hero.id, card) <= hero.sp))
        for card in cards
        if card.effect == "revive"
        for hero in state.living()
    )


def _unarmed(world: World, state: State, living: list[Hero]) -> bool:
    """Whether the goal asks for a monster that nothing which the party has or may find can harm."""
    if not state.added:
        for hero in living:  # the usual case, kept quick
            if world.kit(hero).most_swords > world.toughest:
                return False
    if state.plot.set_aside or world.script.may_turn_a_fight:
        return False
    survey = Survey(world, state)
    side = _party_side(survey)
    if survey.chests & side or any(door.sides & side for door in doors.openable(survey)):
        return False
    party = [hero for hero in state.heroes.values() if hero.hp or _may_return(survey, hero)]
    return any(
        world.is_quarry(monster.kind, monster.id)
        and not monster.immunities
        and not last_means.can_harm(world, state, party, monster)
        for monster in state.monsters.values()
    )


def _party_side(survey: Survey) -> Mask:
    """The explored squares that no sealed door parts from the living heroes."""
    if survey.state.plot.upheavals:  # a link or a rule may join any of them
        return survey.floor.squares
    return survey.floor.flood(survey.heroes, survey.floor.squares)[-1]


def _shut_out(survey: Survey) -> bool:
    """Whether anything that the goal asks for has been left behind a sealed door."""
    world, state, layout, goal = survey.world, survey.state, survey.world.layout, survey.world.goal
    whole = layout.floor(layout.rooms, layout.doors.keys() - set(state.sealed))
    behind = whole.squares & ~whole.flood(survey.heroes, whole.squares)[-1]
    wanted = [m.at for m in state.monsters.values() if world.is_quarry(m.kind, m.id)]
    wanted += [
        square
        for square, chest in layout.special_chests.items()
        if square not in state.looted
        and (
            (chest.item in goal.needs and not state.holder(chest.item))
            or (chest.key and goal.door and not state.keys)
        )
    ]
    if goal.door:
        wanted += layout.doors[layout.ids[goal.door]].squares
    wanted += [
        first(layout.room_squares[mark])
        for mark in layout.rooms.keys() - set(survey.explored.rooms)
        if any(world.is_quarry(monster.kind, monster.id) for monster in layout.posted(mark))
        or any(map(world.is_quarry, layout.rooms[mark].monsters))
    ]
    return any(has(behind, square) for square in wanted)
