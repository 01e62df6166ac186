"""What must be true between any two actions. Loading a save checks it, and so do the tests."""

from collections import Counter

from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Monster, State
from underhall.games.heroquest.world import World


def reorder(world: World, state: State) -> None:
    """The heroes take their turns in party order, and then those who follow them."""
    order = dict.fromkeys([*world.setup.party, *state.heroes])
    state.heroes = {name: state.heroes[name] for name in order if name in state.heroes}


def faults(world: World, state: State) -> list[str]:
    if tuple(state.heroes)[: len(world.setup.party)] != world.setup.party:
        return ["its heroes are not the party's"]
    if unknown := set(world.quest.roster) - world.box.monsters.keys():
        return [f"its quest has a monster, {min(unknown)!r}, that its box lacks"]
    survey, found = Survey(world, state), []
    for figure in state.figures():
        if not survey.ground >> figure.at & 1:
            found.append(f"{figure.id} stands where no figure can")
        if not 0 < figure.body <= world.most_body(figure):
            found.append(f"{figure.id} has {figure.body} body points")
    for square, crowd in Counter(figure.at for figure in state.figures()).items():
        monsters = any(isinstance(each, Monster) for each in survey.within(1 << square))
        if crowd > 1 and (monsters or world.eu or not (survey.stairs | survey.holes) >> square & 1):
            found.append("two figures share a square")
    for hero in state.heroes.values():
        if not {*hero.held, *hero.found} <= set(hero.items) <= world.box.items.keys():
            found.append(f"{hero.id} has an item that is lost or unknown")
        if hero.arrows < 0:
            found.append(f"{hero.id} has {hero.arrows} arrows")
    met = [*state.monsters, *state.slain, *(monster.id for monster in state.fled)]
    if len(set(met)) < len(met):
        found.append("a monster is doubled")
    for deck, drawn in (("treasure", state.drawn), ("loot", state.looted)):
        if any(drawn.count(card) > world.box.decks[deck].get(card, 0) for card in drawn):
            found.append(f"a {deck} card is doubled or unknown")
    if state.gold < 0 or (state.turn and state.turn.steps < 0):
        found.append("the party has less than no gold, or the turn less than no steps")
    return found
