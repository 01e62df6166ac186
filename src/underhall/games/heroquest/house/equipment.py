from itertools import combinations

from underhall.engine.scene import Choice
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.questions import Overloaded
from underhall.games.heroquest.rules import gear
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Camp, Hero, Turn
from underhall.games.heroquest.view import choices, names
from underhall.games.heroquest.world import Play, World

HANDS = 2

_RULE = "heroquest.equipped-items"
_HELD = ("weapon", "shield", "torch")


class EquippedItems(HouseRule):
    option = "equipped-items"
    title = "Carried and equipped items"
    help = "Heroes carry only so many weapons, use what is in their hands, and can pass things on."
    verbs = ("hold", "give")

    def quest_begins(self, play: Play) -> None:
        for hero in play.state.party():
            hero.held = hero.held or _best(play.world, hero)

    def stocks(self, play: Play, camp: Camp, found: bool) -> None:
        self.quest_begins(play)

    def to_hand(self, world: World, hero: Hero, name: str) -> bool:
        return name in hero.held or world.box.items[name].type not in _HELD

    def has_room(self, world: World, hero: Hero, name: str) -> bool:
        return not _overloaded(world, hero, (*hero.items, name))

    def gear_changed(self, play: Play, hero: Hero, gained: str) -> None:
        world = play.world
        hero.held = tuple(name for name in hero.held if name in hero.items)
        if _overloaded(world, hero, hero.items):
            weapons = [n for n in gear.spare(world, hero) if world.box.items[n].type == "weapon"]
            answer = play.ask(hero.id, Overloaded(), [f"discard:{name}" for name in weapons])
            gear.lose(play, hero, answer.removeprefix("discard:"), "left behind", rule=_RULE)
        if play.state.camp:
            hero.held = _best(world, hero)
        elif gained and world.box.items[gained].type != "torch":
            both = tuple(sorted((*hero.held, gained)))
            hero.held = both if both in loadouts(world, hero) else hero.held

    def options(self, survey: Survey, turn: Turn, hero: Hero, base: list[str]) -> list[str]:
        if turn.acted:
            return base
        world = survey.world
        for each in () if "hold" in turn.once else loadouts(world, hero):
            if each != hero.held:
                base.append(f"hold:{':'.join(each)}")
        near, spare = survey.grid.near(hero.at, 1), gear.spare(world, hero)
        if not spare or near & survey.heroes == 1 << hero.at:
            return base
        neighbours = [
            other
            for other in survey.state.party()
            if near >> other.at & 1 and survey.ways_to_hit(hero.at, other, far=False)
        ]
        return base + [
            f"give:{name}:{other.id}"
            for name in spare
            for other in neighbours
            if gear.has_room(world, other, name)
        ]

    def act(self, play: Play, hero: Hero, verb: str, words: list[str]) -> None:
        if verb == "give":
            gear.hand_over(play, hero, words[0], play.state.heroes[words[1]], rule=_RULE)
            return
        assert play.state.turn is not None
        play.state.turn.once += ("hold",)
        hero.held = tuple(words)
        play.record(Did(hero.id, f"takes {_listed(play.world, words)} in hand."), rule=_RULE)

    def describe(self, survey: Survey, hero: Hero, verb: str, words: list[str]) -> Choice:
        if verb == "give":
            return choices.gift(survey.world, survey.state, hero, *words)
        card = next((name for name in words if name not in hero.held), None)
        card = card or next(name for name in hero.held if name not in words)
        label = f"Hold {_listed(survey.world, words)}" + " alone" * (len(words) == 1)
        target = names.card_id(hero.id, card)
        return Choice(label=label, detail="Once a turn", target=target, weight="faint")


def loadouts(world: World, hero: Hero) -> list[tuple[str, ...]]:
    """Each way to fill one or both hands: never two of a kind."""
    key = hero.kind, hero.items
    if (found := world.loadouts.get(key)) is None:
        found = world.loadouts[key] = _loadouts(world, hero)
    return found


def _loadouts(world: World, hero: Hero) -> list[tuple[str, ...]]:
    items = world.box.items
    usable = sorted(
        {n for n in hero.items if items[n].type in _HELD and gear.may_use(world, hero, n)}
    )
    pairs = [
        (a, b)
        for a, b in combinations(usable, 2)
        if items[a].type != items[b].type and items[a].hands + items[b].hands <= HANDS
    ]
    return [*((name,) for name in usable), *pairs]


def _best(world: World, hero: Hero) -> tuple[str, ...]:
    """For a fight at close quarters."""

    def merit(loadout: tuple[str, ...]) -> float:
        items = [world.box.items[name] for name in loadout]
        return sum(
            item.attack * (1 if "adjacent" in item.reach else 0.5)
            + 0.1 * len(item.reach) * bool(item.attack)
            + 0.9 * item.defence
            - 0.1 * (item.type == "torch")
            for item in items
        )

    return max(loadouts(world, hero), key=merit, default=())


def _overloaded(world: World, hero: Hero, names: tuple[str, ...]) -> bool:
    """A dagger beyond those allowed counts as a weapon."""
    card, items = world.character(hero), [world.box.items[name] for name in names]
    weapons = [item for item in items if item.type == "weapon" and not item.own]
    daggers = sum("dagger" in item.tags for item in weapons)
    return len(weapons) - min(daggers, card.daggers) > card.weapons


def _listed(world: World, held: list[str]) -> str:
    return " and ".join(world.box.items[name].name for name in held)
