"""What must be true between any two actions. Loading a save checks it, and so do the tests."""

from collections import Counter
from collections.abc import Iterator

from underhall.dungeon.grid import has
from underhall.engine.words import _, ngettext
from underhall.games.dnd.state import ACTIONS, Figure, Hero, State
from underhall.games.dnd.world import World


def reorder(world: World, state: State) -> None:
    """Questions go round the heroes in party order, and their records are kept in it."""
    if state.heroes.keys() == set(world.setup.party):
        state.heroes = {name: state.heroes[name] for name in world.setup.party}


def faults(world: World, state: State) -> list[str]:
    if tuple(state.heroes) != world.setup.party:
        return [_("its heroes are not the party's")]
    if unknown := set(world.quest.roster) - world.box.monsters.keys():
        return [_("its quest has a monster, {kind!r}, that its box lacks", kind=min(unknown))]
    found = [*_figure_faults(world, state), *_card_faults(world, state)]
    if state.initiative and sorted(state.initiative) != sorted(world.seats):
        found.append(_("the initiative cards are not one to a seat"))
    if state.turn and not (0 <= state.turn.actions <= ACTIONS and state.turn.steps >= 0):
        found.append(_("the turn has an impossible number of actions or steps left"))
    return found


def _figure_faults(world: World, state: State) -> Iterator[str]:
    explored = world.explored(state)
    standing: list[Figure] = [*state.living(), *state.monsters.values()]
    for figure in standing:
        on_chest = has(explored.chests, figure.at) and figure.at not in state.looted
        if on_chest or not has(explored.walkable, figure.at):
            yield _("{figure} stands where no figure can", figure=figure.id)
        if not 0 < figure.hp <= world.most_hp(figure):
            yield ngettext(
                "{figure} has {n} hit point",
                "{figure} has {n} hit points",
                figure.hp,
                figure=figure.id,
            )
        if isinstance(figure, Hero) and not 0 <= figure.sp <= world.most_sp(figure):
            yield ngettext(
                "{figure} has {n} spell point",
                "{figure} has {n} spell points",
                figure.sp,
                figure=figure.id,
            )
    for monster in state.monsters.values():
        if world.box.monsters[monster.kind].ghostly and has(explored.grass, monster.at):
            yield _("{figure} stands on grass", figure=monster.id)
    if len({figure.at for figure in standing}) < len(standing):
        yield _("two figures share a square")
    ids = [
        *state.monsters,
        *(m.id for m in (*state.slain, *state.withdrawn)),
        *(a.id for a in state.arriving),
    ]
    layout = world.layout
    due = sum(len(layout.rooms[room].monsters) for room in explored.rooms)
    due += sum(not each.waits for room in explored.rooms for each in layout.posted(room))
    if not len(ids) == len(set(ids)) == due + len(state.added):
        yield _("a monster is lost or doubled")


def _card_faults(world: World, state: State) -> Iterator[str]:
    cards = Counter([*state.discards, *(n for hero in state.heroes.values() for n in hero.items)])
    for name, count in cards.items():
        if count > 1 or name not in world.box.items:
            yield _("the card {name!r} is doubled or unknown", name=name)
            return
    items = world.box.items
    adventuring = not (state.camp or state.outcome)
    for hero in state.heroes.values():
        if adventuring and len(hero.items) > world.box.heroes[hero.id].max_items:
            yield _("{figure} carries too many items", figure=hero.id)
        types = Counter(items[name].type for name in hero.in_use)
        if any(types[items[name].type] > world.slots(hero.id, items[name]) for name in hero.in_use):
            yield _("{figure} has more items in use than slots", figure=hero.id)
