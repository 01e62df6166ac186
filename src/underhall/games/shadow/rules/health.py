"""Wounds, healing, death and the heir."""

from underhall.engine.actions import PASS
from underhall.games.shadow.actions import Keep
from underhall.games.shadow.box import SKILLS
from underhall.games.shadow.events import Did, Died, HealthChanged, Moved
from underhall.games.shadow.questions import Heirloom
from underhall.games.shadow.rules import items
from underhall.games.shadow.state import Hero, Placed
from underhall.games.shadow.world import Play, World

_RULE = "shadow.death"


def fresh(world: World, name: str, home: str) -> Hero:
    card = world.box.heroes[name]
    skills = {skill: card.skills[skill] for skill in SKILLS}
    return Hero(name, home, home, card.health, card.gold, skills, dict.fromkeys(SKILLS, 0))


def heal(play: Play, hero: Hero, most: int | None = None, *, rule: str) -> None:
    lost = play.world.most_health(hero) - hero.health
    if amount := min(lost, most or lost):
        hero.health += amount
        play.record(HealthChanged(hero.id, amount), rule=rule)


def drink(play: Play, hero: Hero) -> None:
    items.use_up(play, hero, "healing-potion", "drunk")
    heal(play, hero, rule="shadow.healing")


def hurt(play: Play, hero: Hero, *, rule: str) -> None:
    """One point of natural health. The flow of the turn deals with a death."""
    hero.health -= 1
    play.record(HealthChanged(hero.id, -1), rule=rule)


def wound(play: Play, hero: Hero, *, rule: str) -> None:
    """One point in a fight. Armour takes it first: a piece that survives it, or the cheapest."""
    cards = play.world.box.items
    left = {name: cards[name].points - hero.wear.count(name) for name in hero.items}
    worn = [name for name in hero.items if left[name]]
    if not worn:
        hurt(play, hero, rule=rule)
        return
    name = min(worn, key=lambda each: (left[each] == 1, cards[each].price))
    hero.wear += (name,)
    play.record(Did(hero.id, "saved-by", name), rule="shadow.armour")
    if left[name] == 1:
        items.use_up(play, hero, name, "broken", rule="shadow.armour")


def bring_in_heir(play: Play, hero: Hero) -> None:
    """The heir keeps the hero's skills and at most one item, and sets out from the house."""
    world, state = play.world, play.state
    play.record(Died(hero.id), rule=_RULE)
    answer = play.ask(hero.id, Heirloom(), [*map(Keep, hero.items), PASS])
    for name in hero.items:
        if answer != Keep(name):
            items.drop(play, hero, name)
            if name not in state.market:
                state.face_down += (name,)
    state.counters += [Placed(name, hero.at) for name in (*hero.tasks, *hero.artifacts)]
    hero.tasks, hero.artifacts = (), ()
    hero.cubes, hero.experience = dict.fromkeys(SKILLS, 0), 0
    hero.gold, hero.coin = world.box.heroes[hero.id].gold, False
    hero.at, hero.toward, hero.trained = hero.home, "", False
    hero.health, hero.deaths = world.most_health(hero), hero.deaths + 1
    home = world.land(state).spaces[hero.home].at
    play.record(Moved(hero.id, "heir", hero.home, (home,)), rule=_RULE)
