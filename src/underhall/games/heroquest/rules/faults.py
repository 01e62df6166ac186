"""What must be true between any two actions. Loading a save checks it, and so do the tests."""

from collections import Counter
from collections.abc import Iterator

from underhall.dungeon.grid import has
from underhall.engine.words import _
from underhall.games.heroquest.state import State
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import World


def reorder(world: World, state: State) -> None:
    """The heroes take their turns in party order, and then those who follow them."""
    order = dict.fromkeys([*world.setup.party, *state.heroes])
    state.heroes = {name: state.heroes[name] for name in order if name in state.heroes}


def faults(world: World, state: State) -> list[str]:
    if tuple(state.heroes)[: len(world.setup.party)] != world.setup.party:
        return [_("its heroes are not the party's")]
    if unknown := set(world.quest.roster) - world.box.monsters.keys():
        return [_("its quest has a monster, {kind}, that its box lacks", kind=repr(min(unknown)))]
    return [*_of_figures(world, state), *_of_goods(world, state)]


def _of_figures(world: World, state: State) -> Iterator[str]:
    survey = Survey(world, state)
    for figure in state.figures():
        if not has(survey.ground, figure.at):
            yield _("{figure} stands where no figure can", figure=figure.id)
        if not 0 < figure.body <= world.most_body(figure):
            yield _("{figure} has {body} body points", figure=figure.id, body=figure.body)
    shareable = 0 if world.eu else (survey.stairs | survey.pits) & ~survey.monsters
    for square, crowd in Counter(figure.at for figure in state.figures()).items():
        if crowd > 1 and not has(shareable, square):
            yield _("two figures share a square")
    met = [
        *state.monsters,
        *state.slain,
        *(monster.id for monster in (*state.fled, *state.withdrawn)),
    ]
    if len(set(met)) < len(met):
        yield _("a monster is doubled")


def _of_goods(world: World, state: State) -> Iterator[str]:
    for hero in state.heroes.values():
        if not {*hero.held, *hero.found} <= set(hero.items) <= world.box.items.keys():
            yield _("{hero} has an item that is lost or unknown", hero=hero.id)
        if hero.arrows < 0:
            yield _("{hero} has {arrows} arrows", hero=hero.id, arrows=hero.arrows)
    if _overdrawn(world.box.decks["treasure"], state.drawn):
        yield _("a treasure card is doubled or unknown")
    if _overdrawn(world.box.decks["loot"], state.looted):
        yield _("a loot card is doubled or unknown")
    if state.gold < 0 or (state.turn and state.turn.steps < 0):
        yield _("the party has less than no gold, or the turn less than no steps")


def _overdrawn(deck: dict[str, int], drawn: tuple[str, ...]) -> bool:
    return any(drawn.count(card) > deck.get(card, 0) for card in drawn)
