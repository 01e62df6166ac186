"""Searching for traps, secret doors and treasure, and the treasure deck."""

from underhall.dungeon.grid import Mask, Square, mask, pack, squares, unpack
from underhall.games.heroquest import box
from underhall.games.heroquest.events import CardDrawn, Did, Searched
from underhall.games.heroquest.points import Attack, HouseRule
from underhall.games.heroquest.rules import combat, dice, doors, gear, harm, reveal, rewards, traps
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Monster, without
from underhall.games.heroquest.world import Play

_SEARCH, _TREASURE = "heroquest.search", "heroquest.treasure"


def area(survey: Survey, square: Square) -> Mask:
    """In NA a pit is a room of its own."""
    pit = survey.state.trap_on(square) if survey.holes >> square & 1 else None
    return mask(pit.squares) if pit else survey.area(square)


def options(survey: Survey, hero: Hero) -> list[str]:
    """A search is offered only where it could still find something."""
    world, state, here = survey.world, survey.state, 1 << hero.at
    where = area(survey, hero.at)
    if where & survey.monsters:
        return []
    unswept = where & traps.unswept(world, state, hero)
    unsounded = where & ~unpack(state.sounded)
    goods = bool(state.dropped) and any(where >> at & 1 for at, _ in state.dropped)
    goods |= has_a_roadside_chest(survey, hero.at)
    unsearched = goods or not here & unpack(hero.searched)
    if world.eu:
        if survey.floor.beside(hero.at) & survey.monsters or survey.holes & here:
            return []
        return ["search:both"] * bool(unswept or unsounded) + ["search:treasure"] * unsearched
    found = ["search:traps"] * bool(unswept) + ["search:doors"] * bool(unsounded)
    if found and survey.monster_in_view(hero.at):
        found = []
    indoors = not world.in_corridor(hero.at) or survey.holes & here
    return found + ["search:treasure"] * bool(goods or (unsearched and indoors))


def has_a_roadside_chest(survey: Survey, square: Square) -> bool:
    """A shut one in this corridor, which only a search can open."""
    world, chests = survey.world, survey.explored.chests & survey.world.layout.corridors
    if not chests or any(rule.keeps_chests_shut for rule in world.house):
        return False
    return bool(chests & ~mask(survey.state.opened) & area(survey, square))


def search(play: Play, hero: Hero, what: str) -> None:
    play.record(Searched(hero.id, what), rule=_TREASURE if what == "treasure" else _SEARCH)
    if what == "treasure":
        if ransack(play, hero) and not any(
            r.replaces_card(play, hero) for r in play.world.at[HouseRule.replaces_card]
        ):
            draw_treasure(play, hero)
    else:
        look_about(play, hero, what != "doors", what != "traps", rule=_SEARCH)


def look_about(play: Play, hero: Hero, for_traps: bool, for_doors: bool, *, rule: str) -> None:
    where = area(Survey(play.world, play.state), hero.at)
    found = for_traps and bool(traps.find(play, hero, where, rule=rule))
    if not (for_doors and doors.find(play, hero, where, rule=rule)) and not found:
        play.record(Did(hero.id, "finds nothing hidden."), rule=rule)


def ransack(play: Play, hero: Hero, wary: bool = False) -> bool:
    """Take what the quest has here. True if there was nothing, so that a card is due.

    A wary hero leaves alone whatever is known to be trapped.
    """
    world, state = play.world, play.state
    survey = Survey(world, state)
    where = area(survey, hero.at)
    piles = [pile for pile in state.dropped if where >> pile[0] & 1]
    for pile in piles:
        state.dropped.remove(pile)
        for name in pile[1]:
            state.lost = without(state.lost, name)
            gear.gain(play, hero, name, rule="heroquest.death")
    pits = 0 if world.eu or survey.holes >> hero.at & 1 else survey.holes
    hero.searched = pack(unpack(hero.searched) | where & ~pits)
    for rule in world.at[HouseRule.before_treasure]:
        rule.before_treasure(play, hero)
    shut = survey.explored.chests & where & ~mask(state.opened)
    left_alone = shut if any(rule.keeps_chests_shut for rule in world.house) else 0
    shunned = mask(trap.at for trap in state.traps if wary)
    traps.fire_furniture(play, hero, where & ~left_alone & ~shunned)
    found = bool(piles)
    for chest in squares(shut & ~left_alone):
        found |= bool(hero.body) and open_chest(play, hero, chest)
    room = world.room(hero.at)
    if hero.body and where == world.layout.room_of(hero.at) and room not in state.plundered:
        state.plundered += (room,)
        found |= rewards.grant(play, hero, [world.layout.rooms[room].treasure])
        found |= room != world.quest.start and _recover_artifacts(play, hero)
    found |= bool(hero.body) and rewards.heed(play, hero, "searched", where)
    hero.finds += found
    return not found and not (state.turn and state.turn.over)


def _recover_artifacts(play: Play, hero: Hero) -> bool:
    artifacts, play.state.resurfacing = play.state.resurfacing, ()
    for name in artifacts:
        gear.gain(play, hero, name, rule="heroquest.lost-artifact")
    return bool(artifacts)


def open_chest(play: Play, hero: Hero, square: Square) -> bool:
    """False if the quest has put nothing in it."""
    play.state.opened += (square,)
    play.state.turning_point = play.state.round
    found = rewards.grant(play, hero, [play.world.chests[square]])
    rewards.after_opening(play, hero, play.world.grid.names[square])
    return found


def empty_chest(play: Play, hero: Hero, square: Square) -> None:
    """For one that is opened by itself. If the quest has put nothing in it, it gives a card."""
    if open_chest(play, hero, square):
        hero.finds += 1
    else:
        draw_treasure(play, hero)


def draw_treasure(play: Play, hero: Hero) -> None:
    """Hazards and wandering monsters go back into the deck, so it never runs out."""
    state, parts = play.state, play.world.box
    card = play.draw(box.cards_of(parts.decks["treasure"], state.drawn), by=hero.id, rule=_TREASURE)
    find = parts.finds.get(card)
    if not (find and (find.damage or find.wanderer)):
        state.drawn += (card,)
    hero.found += () if find else (card,)
    take_card(play, hero, card, rule=_TREASURE)


def take_card(play: Play, hero: Hero, card: str, *, rule: str) -> None:
    world = play.world
    play.record(CardDrawn(hero.id, card), rule=rule)
    find = world.box.finds.get(card)
    hero.finds += not find or bool(find.gold)
    if find is None:
        gear.add(play, hero, card)
    elif find.wanderer:
        wander_in(play, hero)
    elif find.damage:
        harm.wound(play, hero, find.damage, rule=rule)
        if not world.eu:
            harm.end_turn_of(play, hero)
    else:
        times = dice.shown_d6(play, hero, "counts the coins", rule=rule) if find.times_a_die else 1
        rewards.pay(play, find.gold * times, rule=rule)
        if find.costs_turn:
            harm.afflict(play, hero, "dazed", rule=rule)


def wander_in(play: Play, hero: Hero, monster: Monster | None = None) -> None:
    """It appears on the next square and attacks, or else as near as it can in the same room."""
    survey, kinds = Survey(play.world, play.state), [] if monster else [play.world.quest.wandering]
    places = (survey.floor.beside(hero.at) | survey.area(hero.at)) & survey.free
    near = survey.floor.nearest(hero.at, survey.ground, places & ~survey.hazards & ~survey.stairs)
    near = hero.at if near is None else near
    came = reveal.summon(play, kinds, near, hero.at)
    for each in came or reveal.enter(play, [monster] if monster else [], near, hero.at):
        if Survey(play.world, play.state).next_to(each.at, hero.at):
            attack = Attack(each, hero, "", each.at, False)
            combat.strike(play, attack, rule="heroquest.wandering-monster")
