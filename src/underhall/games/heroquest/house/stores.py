from collections.abc import Iterator

from underhall.dungeon.quest import Store
from underhall.engine.scene import Fact, count
from underhall.games.heroquest import box
from underhall.games.heroquest.events import Told
from underhall.games.heroquest.points import Attack, HouseRule
from underhall.games.heroquest.rules import dice
from underhall.games.heroquest.state import Camp, Hero, without
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.stores"
# For each kind of store: its deck, how many cards are drawn unless the quest says, and its name.
_STORES = {
    "town": ("town", 6, "The town's store"),
    "city": ("city", 10, "The city's market"),
    "merchant": ("town", 4, "A merchant"),
    "trade-merchant": ("city", 6, "A merchant on the trade road"),
    "none": ("town", 0, "Nowhere to buy anything"),
}


class Stores(HouseRule):
    option = "stores"
    title = "Stores"
    help = "Towns, cities and merchants each have what their cards bring. Bows need ammunition."

    def finds_store(self, play: Play) -> bool:
        world, store = play.world, play.world.quest.store
        words = "looks for a merchant", "One is found.", "There is none."
        seeker, faces = play.state.heroes[world.setup.party[0]], world.box.tests["find-merchant"]
        return not (store and store.test) or dice.test(play, seeker, faces, words, rule=_RULE)

    def stocks(self, play: Play, camp: Camp, found: bool) -> None:
        world, store = play.world, play.world.quest.store or Store("town")
        deck, number, name = _STORES[store.kind]
        camp.place, camp.stock, camp.endless = store.name or name, (), ()
        if not found:
            camp.place = "No merchant is to be found"
            return
        drawn: tuple[str, ...] = ()
        for _ in range(
            min(store.cards or number, sum(world.box.decks[deck].values())) * bool(number)
        ):
            cards = box.cards_of(world.box.decks[deck], drawn)
            drawn += (play.draw(cards, by=world.setup.party[0], rule=_RULE),)
        stock = [card for card in drawn if _is_made(world, card)]
        camp.stock = tuple(sorted(stock, key=lambda card: (world.box.items[card].price, card)))
        if drawn:
            said = f"{count(len(drawn), 'store card')} drawn, {len(drawn) - len(stock)} sold out."
            play.record(Told(said, camp.place), rule=_RULE)

    def quest_begins(self, play: Play) -> None:
        attempts = play.state.attempts
        for hero in play.state.party():
            if _has_a_bow(play.world, hero) and (not attempts or hero.id in attempts[-1].fallen):
                hero.arrows = hero.arrows or play.world.box.items["ammunition"].amount

    def to_hand(self, world: World, hero: Hero, name: str) -> bool:
        return bool(hero.arrows) or "bow" not in world.box.items[name].tags

    def gear_changed(self, play: Play, hero: Hero, gained: str) -> None:
        """A bow comes with arrows for a hero who has none, and arrows go to whoever has a bow."""
        items = play.world.box.items
        if gained and items[gained].type == "ammunition":
            hero.items = without(hero.items, gained)
            archers = (each for each in (hero, *play.state.party()) if _has_a_bow(play.world, each))
            next(archers, hero).arrows += items[gained].amount
        elif gained and "bow" in items[gained].tags:
            hero.arrows = hero.arrows or items["ammunition"].amount

    def attacked(self, play: Play, attack: Attack) -> None:
        weapon = play.world.box.items.get(attack.item)
        if weapon and "bow" in weapon.tags and isinstance(attack.attacker, Hero):
            attack.attacker.arrows -= 1

    def statuses(self, world: World, hero: Hero) -> Iterator[Fact]:
        if hero.arrows or _has_a_bow(world, hero):
            yield Fact("Arrows", str(hero.arrows), icon="quiver")


def _has_a_bow(world: World, hero: Hero) -> bool:
    return any("bow" in world.box.items[name].tags for name in hero.items)


def _is_made(world: World, card: str) -> bool:
    """What belongs to cards or rules that are not in play counts as sold out."""
    item = world.box.items.get(card)
    if item is None or not world.in_play(item):
        return False
    return (
        bool(item.needs) or item.type in ("potion", "scroll") or card in world.box.decks["armoury"]
    )
