"""The party at the start of a quest, and what it picks before setting out."""

from itertools import chain

from underhall.dungeon.grid import Square, first, mask, pack, squares, unpack
from underhall.dungeon.layout import Layout
from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.games.heroquest.events import Did, QuestBegan
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.questions import Draft, NameSpell
from underhall.games.heroquest.rules import gear, reveal
from underhall.games.heroquest.state import Hero, State
from underhall.games.heroquest.world import Play, World

SALTS = range(1, 1 << 31)


def start(world: World, carried: dict[str, Hero] | None = None) -> State:
    """The heroes stand by the stairs. Those who carry nothing in from a quest have their basics."""
    layout, quest = world.layout, world.quest
    places = start_places(layout)[: len(world.setup.party)]
    known = layout.room_squares[quest.start]
    if layout.rooms[quest.start].corridor:
        known = layout.stairs
        for square in (first(known), *places):
            known |= reveal.in_sight_of(world, square)
        known |= layout.shut.step(known) & layout.blocks
    heroes = {}
    for name, at in zip(world.setup.party, places, strict=False):
        card, old = world.box.heroes[name], (carried or {}).get(name)
        extra = [item for each in quest.gear if each.hero == name for item in each.items]
        items = (*card.gear, *(n for n in extra if world.in_play(world.box.items[n])))
        hero = heroes[name] = Hero(name, name, at, card.body, card.spells, items=items)
        if old:
            hero.burnt = old.burnt
            hero.items, hero.held, hero.arrows, hero.enemy = (
                old.items,
                old.held,
                old.arrows,
                old.enemy,
            )
    state = State(heroes, pack(known), gold=quest.purse, achieved=quest.goal.kind == "escape")
    if not (quest.as_drawn or layout.rooms[quest.start].corridor):
        state.swept = state.scried = state.known
    return state


def start_places(layout: Layout) -> list[Square]:
    """Nearest to the stairs first, and the stairs themselves last."""
    quest, room = layout.quest, layout.room_squares[layout.quest.start]
    way_in = layout.stairs or 1 << first(room)
    free = room & ~layout.chests & ~mask(layout.furniture)
    free &= ~layout.grid.cover(each.at for each in quest.people)
    free &= ~layout.grid.cover(each.at for each in quest.monsters) & ~mask(layout.traps)
    if quest.as_drawn or layout.rooms[quest.start].corridor:
        room &= ~layout.solid & ~layout.solid_chests  # nobody starts on their far side
    floor = free & ~layout.stairs & ~layout.exit
    rings = [squares(ring & floor) for ring in layout.shut.rings(way_in, room)]
    return [*chain(*rings), *squares(free & layout.stairs)]


def preparations(world: World, state: State) -> tuple[tuple[str, str], ...]:
    """The hero with most sets of spells picks first, then the others, and then that hero again."""
    heroes = sorted(state.party(), key=lambda hero: -world.character(hero).spell_sets)
    most = world.character(heroes[0]).spell_sets
    picks = [
        (h.id, "draft") for n in range(most) for h in heroes if n < world.character(h).spell_sets
    ]
    picks += [
        (h.id, pick) for h in heroes for r in world.house for pick in r.preparations(world, h)
    ]
    picks += [(h.id, "ring") for h in heroes if gear.having(world, h, "spell-ring")]
    return tuple(picks)


def decision(world: World, state: State) -> Decision | None:
    """None where there is no choice left to make."""
    seat, pick = state.preparing[0]
    hero = state.heroes[seat]
    if pick == "ring":
        options = tuple(f"ring:{spell}" for spell in dict.fromkeys(hero.spells))
        return Decision(seat, options, NameSpell()) if options else None
    if pick != "draft":
        return world.by_verb[pick].preparation(world, hero)
    options = tuple(f"draft:{element}" for element in elements_left(world, state))
    forced = len(options) <= state.preparing.count((seat, pick))
    return None if forced else Decision(seat, options, Draft(), options[0])


def act(play: Play, verb: str, words: list[str]) -> None:
    world, state = play.world, play.state
    (seat, pick), state.preparing = state.preparing[0], state.preparing[1:]
    hero = state.heroes[seat]
    if pick == "draft":
        for element in (words or elements_left(world, state))[:1]:
            state.drafted += (element,)
            hero.spells += tuple(n for n, s in world.box.spells.items() if s.element == element)
            play.record(Did(seat, f"takes the spells of {element}."), rule="heroquest.spell-draft")
    elif pick != "ring":
        world.by_verb[pick].act(play, hero, verb, words)
    elif words:
        hero.spells += (words[0],)
        name = world.box.spells[words[0]].name
        play.record(Did(seat, f"stores {name} in the Spell Ring."), rule="heroquest.artifact")


def elements_left(world: World, state: State) -> list[str]:
    """The most useful first, for a player who does not wish to be asked."""
    elements = {spell.element for spell in world.box.spells.values()} - set(state.drafted)
    usual = ["fire", "earth", "water", "air"]
    return sorted(elements, key=lambda e: (usual.index(e) if e in usual else len(usual), e))


def prepare(play: Play) -> None:
    """Roll the salt, lay out the start room, and line up what the heroes have to pick."""
    world, state = play.world, play.state
    state.salt = play.roll(SALTS, by=DM, rule="heroquest.setup", audience=(DM,))
    play.record(QuestBegan(), rule="heroquest.setup")
    for rule in world.at[HouseRule.quest_begins]:
        rule.quest_begins(play)
    reveal.furnish(play, state.party()[0], unpack(state.known))
    state.preparing = preparations(world, state)
