"""Searching for traps, secret doors and treasure, and the treasure deck."""

from underhall.dungeon.grid import Mask, Square, has, mask, only, pack, squares, unpack
from underhall.dungeon.script import running
from underhall.games.heroquest import box
from underhall.games.heroquest.actions import (
    SEARCH_BOTH,
    SEARCH_DOORS,
    SEARCH_TRAPS,
    SEARCH_TREASURE,
    Search,
    Sought,
)
from underhall.games.heroquest.events import CardDrawn, Did, Searched
from underhall.games.heroquest.hooks import Attack, HouseRule
from underhall.games.heroquest.kinds import Check, Doing
from underhall.games.heroquest.rules import combat, dice, doors, gear, harm, reveal, rewards, traps
from underhall.games.heroquest.state import Condition, Hero, Monster, without
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play

_SEARCH, _TREASURE = "heroquest.search", "heroquest.treasure"


def area(survey: Survey, square: Square) -> Mask:
    """In NA a pit is a room of its own."""
    if survey.pits and has(survey.pits, square):
        return survey.pit_under(square)
    return survey.area(square)


def searches(survey: Survey, hero: Hero) -> list[Search]:
    """A search is offered only where it could still find something."""
    world, state = survey.world, survey.state
    where = area(survey, hero.at)
    if where & survey.monsters:
        return []
    here = survey.grid.bits[hero.at]
    in_pit = survey.pits & here
    for_traps = where & traps.unsearched(world, state, hero)
    for_doors = where & ~unpack(state.searched_for_doors)
    goods = has_goods(survey, hero.at, where)
    first_time = not unpack(hero.searched) & here
    found = []
    if world.eu:
        if in_pit or survey.floor.beside(hero.at) & survey.monsters:
            return []
        if for_traps or for_doors:
            found.append(SEARCH_BOTH)
    elif (for_traps or for_doors) and not survey.monster_in_view(hero.at):
        if for_traps:
            found.append(SEARCH_TRAPS)
        if for_doors:
            found.append(SEARCH_DOORS)
    if goods or (first_time and (world.eu or in_pit or not world.in_corridor(hero.at))):
        found.append(SEARCH_TREASURE)
    return found


def has_goods(survey: Survey, square: Square, where: Mask) -> bool:
    """Whether a fallen hero's goods lie there, or a shut chest stands in this corridor."""
    world, state = survey.world, survey.state
    if state.dropped and any(has(where, at) for at, _ in state.dropped):
        return True
    chests = survey.explored.chests & world.layout.corridors
    if not chests or world.chests_open_by_hand:
        return False
    return bool(chests & ~mask(state.open_chests) & area(survey, square))


def search(play: Play, hero: Hero, what: Sought) -> None:
    play.record(Searched(hero.id, what), rule=_TREASURE if what == "treasure" else _SEARCH)
    if what != "treasure":
        search_for_hidden(play, hero, what, rule=_SEARCH)
    elif take_quest_treasure(play, hero):
        rules = play.world.at[HouseRule.replaces_card]
        if not any(rule.replaces_card(play, hero) for rule in rules):
            draw_treasure(play, hero)


def search_for_hidden(play: Play, hero: Hero, what: Sought, *, rule: str) -> None:
    where, found = area(Survey(play.world, play.state), hero.at), False
    if what != "doors":
        found |= bool(traps.find(play, hero, where, rule=rule))
    if what != "traps":
        found |= doors.find(play, hero, where, rule=rule)
    found |= disturb(play, hero, where)
    sought = ("traps", "doors") if what == "both" else (what,)
    if not (running.now(play, "searched", hero, where=where, means=sought) or found):
        play.record(Did(hero.id, Doing.FINDS_NOTHING), rule=rule)


def disturb(play: Play, hero: Hero, where: Mask) -> bool:
    """Set off whatever waits for these squares to be searched. False if nothing does."""
    disturbed = False
    for rule in play.world.at[HouseRule.searched]:
        disturbed |= rule.searched(play, hero, where)
    return disturbed


def take_quest_treasure(play: Play, hero: Hero, wary: bool = False) -> bool:
    """Take what the quest has here. True if there was nothing, so that a card is due.

    A wary hero leaves alone whatever is known to be trapped.
    """
    world, state = play.world, play.state
    survey = Survey(world, state)
    where = area(survey, hero.at)
    found = _take_dropped_goods(play, hero, where)
    other_pits = 0 if world.eu or has(survey.pits, hero.at) else survey.pits
    hero.searched = pack(unpack(hero.searched) | (where & ~other_pits))
    for rule in world.at[HouseRule.before_treasure]:
        rule.before_treasure(play, hero)
    shut = survey.explored.chests & where & ~mask(state.open_chests)
    left_alone = shut if world.chests_open_by_hand else 0
    shunned = mask(trap.at for trap in state.traps) if wary else 0
    traps.spring_furniture(play, hero, where & ~left_alone & ~shunned)
    if hero.body:
        disturb(play, hero, where & ~left_alone)
    for chest in squares(shut & ~left_alone):
        if hero.body:
            found |= open_chest(play, hero, chest)
    room = world.room(hero.at)
    if hero.body and where == world.layout.room_of(hero.at) and room not in state.emptied_rooms:
        state.emptied_rooms += (room,)
        if room != world.quest.start:
            found |= _recover_artifacts(play, hero)
    if hero.body:
        found |= bool(running.now(play, "searched", hero, where=where, means=("treasure",)))
    if found:
        hero.finds += 1
    return not found and harm.is_in_play(state, hero) and not (state.turn and state.turn.over)


def _take_dropped_goods(play: Play, hero: Hero, where: Mask) -> bool:
    state = play.state
    piles = [(at, items) for at, items in state.dropped if has(where, at)]
    for at, items in piles:
        state.dropped.remove((at, items))
        for name in items:
            state.lost_artifacts = without(state.lost_artifacts, name)
            gear.gain(play, hero, name, rule="heroquest.death")
    return bool(piles)


def _recover_artifacts(play: Play, hero: Hero) -> bool:
    artifacts, play.state.artifacts_to_find = play.state.artifacts_to_find, ()
    for name in artifacts:
        gear.gain(play, hero, name, rule="heroquest.lost-artifact")
    return bool(artifacts)


def open_chest(play: Play, hero: Hero, square: Square) -> bool:
    """False if the quest has put nothing in it."""
    play.state.open_chests += (square,)
    play.state.last_progress = play.state.round
    found = running.now(play, "looted", hero, where=only(square))
    running.later(play, "opened", hero, where=only(square))
    running.settle(play)
    return bool(found)


def empty_chest(play: Play, hero: Hero, square: Square) -> None:
    """For one that is opened by itself. If the quest has put nothing in it, it gives a card."""
    if open_chest(play, hero, square):
        hero.finds += 1
    elif not harm.is_in_play(play.state, hero):
        return
    elif rewards.pays_now(play.state, f"chest {square}"):
        draw_treasure(play, hero)
    else:
        play.record(Did(hero.id, Doing.FINDS_IT_TAKEN), rule="heroquest.campaign")


def draw_treasure(play: Play, hero: Hero) -> None:
    """Hazards and wandering monsters go back into the deck, so it never runs out."""
    state, parts = play.state, play.world.box
    card = play.draw(box.cards_of(parts.decks["treasure"], state.drawn), by=hero.id, rule=_TREASURE)
    find = parts.finds.get(card)
    if not (find and (find.damage or find.wanderer)):
        state.drawn += (card,)
    if find is None:
        hero.found += (card,)
    take_card(play, hero, card, rule=_TREASURE)


def take_card(play: Play, hero: Hero, card: str, *, rule: str) -> None:
    world = play.world
    play.record(CardDrawn(hero.id, card), rule=rule)
    find = world.box.finds.get(card)
    if find is None or find.gold:
        hero.finds += 1
    if find is None:
        gear.add(play, hero, card)
    elif find.wanderer:
        call_wanderers(play, hero)
    elif find.damage:
        harm.wound(play, hero, find.damage, rule=rule)
        if not world.eu:
            harm.end_turn_of(play, hero)
    else:
        times = dice.shown_d6(play, hero, Check.COINS, rule=rule) if find.times_a_die else 1
        rewards.pay(play, find.gold * times, rule=rule)
        if find.costs_turn:
            harm.give_condition(play, hero, Condition.DAZED, rule=rule)


def call_wanderers(play: Play, hero: Hero) -> None:
    """As many as the quest has, one after another."""
    quest = play.world.quest
    if not quest.wanderers:
        play.record(Did(hero.id, Doing.FINDS_NOTHING), rule="heroquest.wandering-monster")
    for _each in range(quest.wanderers):
        wander_in(play, hero, reveal.new_monster(play.world, quest.wandering))


def wander_in(play: Play, hero: Hero, monster: Monster) -> None:
    """It appears on the next square and attacks, or else as near as it can in the same room."""
    survey = Survey(play.world, play.state)
    places = (survey.floor.beside(hero.at) | survey.area(hero.at)) & survey.free
    near = survey.floor.nearest(hero.at, survey.ground, places & ~survey.hazards & ~survey.stairs)
    for each in reveal.enter(play, [monster], hero.at if near is None else near, hero.at):
        if each.attack and hero.body and survey.next_to(each.at, hero.at):
            attack = Attack(each, hero, "", each.at, False)
            combat.strike(play, attack, rule="heroquest.wandering-monster")
