from underhall.dungeon.quest import Store
from underhall.engine.words import N_
from underhall.games.heroquest import box
from underhall.games.heroquest.events import Stocked
from underhall.games.heroquest.hooks import Attack, HouseRule
from underhall.games.heroquest.kinds import Check
from underhall.games.heroquest.rules import dice, gear
from underhall.games.heroquest.state import Camp, Hero, Seller, without
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.stores"
# For each kind of store: its deck, and how many cards are drawn unless the quest says.
_STORES = {
    "town": ("town", 6),
    "city": ("city", 10),
    "merchant": ("town", 4),
    "trade-merchant": ("city", 6),
}


class Stores(HouseRule):
    option = "stores"
    title = N_("Stores")
    help = N_("Towns, cities and merchants each have what their cards bring. Bows need ammunition.")

    def finds_store(self, play: Play) -> bool:
        world, store = play.world, play.world.quest.store
        if not (store and store.test):
            return True
        seeker, faces = play.state.heroes[world.setup.party[0]], world.box.tests["find-merchant"]
        return dice.test(play, seeker, Check.FIND_MERCHANT, faces, rule=_RULE)

    def stocks(self, play: Play, camp: Camp, found: bool) -> None:
        world, store = play.world, play.world.quest.store or Store("town")
        camp.seller = Seller(store.kind, store.name) if found else Seller("not-found")
        camp.stock = camp.endless = ()
        if not found or store.kind == "none":
            return
        name, usual = _STORES[store.kind]
        deck = world.box.decks[name]
        drawn: tuple[str, ...] = ()
        for _ in range(min(store.cards or usual, sum(deck.values()))):
            drawn += (play.draw(box.cards_of(deck, drawn), by=world.setup.party[0], rule=_RULE),)
        stock = [card for card in drawn if _in_stock(world, card)]
        camp.stock = tuple(sorted(stock, key=lambda card: (world.box.items[card].price, card)))
        if drawn:
            play.record(Stocked(camp.seller, len(drawn), len(drawn) - len(stock)), rule=_RULE)

    def quest_begins(self, play: Play) -> None:
        attempts = play.state.attempts
        for hero in play.state.party():
            is_new = not attempts or hero.id in attempts[-1].fallen
            if is_new and gear.has_a_bow(play.world, hero):
                hero.arrows = hero.arrows or play.world.box.items["ammunition"].amount

    def to_hand(self, world: World, hero: Hero, name: str) -> bool:
        return bool(hero.arrows) or "bow" not in world.box.items[name].tags

    def gear_changed(self, play: Play, hero: Hero, gained: str) -> None:
        """A bow comes with arrows for a hero who has none, and arrows go to whoever has a bow."""
        items = play.world.box.items
        if gained and items[gained].type == "ammunition":
            hero.items = without(hero.items, gained)
            archers = (h for h in (hero, *play.state.party()) if gear.has_a_bow(play.world, h))
            next(archers, hero).arrows += items[gained].amount
        elif gained and "bow" in items[gained].tags:
            hero.arrows = hero.arrows or items["ammunition"].amount

    def attacked(self, play: Play, attack: Attack) -> None:
        weapon = play.world.box.items.get(attack.item)
        if weapon and "bow" in weapon.tags and isinstance(attack.attacker, Hero):
            attack.attacker.arrows -= 1


def _in_stock(world: World, card: str) -> bool:
    """What belongs to cards or rules that are not in play counts as sold out."""
    item = world.box.items.get(card)
    if item is None or not world.in_play(item):
        return False
    return (
        bool(item.needs) or item.type in ("potion", "scroll") or card in world.box.decks["armoury"]
    )
