"""How well each attack card fell, beside the cards that were left in its deck."""

from collections.abc import Iterator

from underhall.engine.events import Event
from underhall.engine.luck import Trial
from underhall.engine.words import _
from underhall.games.crypt.box import MISS
from underhall.games.crypt.events import ChampionStruck, MonsterStruck
from underhall.games.crypt.rules.bout import damage, unplayed
from underhall.games.crypt.world import World


def trials(world: World, event: Event) -> Iterator[Trial]:
    match event:
        case ChampionStruck(bout=after, attack=attack, damage=dealt):
            deck = unplayed(world.box.champion_cards, after.champion_cards[:-1])
            blows = [damage(attack, card) for card in deck]
            yield Trial.among(after.champion, _("Damage in attack"), dealt, blows)
        case MonsterStruck(bout=after, card=drawn):
            deck = unplayed(world.box.monster_cards, after.monster_cards[:-1])
            misses = [int(card == MISS) for card in deck]
            yield Trial.among(after.champion, _("Misses by monsters"), int(drawn == MISS), misses)
