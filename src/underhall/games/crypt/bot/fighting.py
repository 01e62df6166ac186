"""The bot in a fight."""

from msgspec.structs import replace

from underhall.engine.decision import Advice
from underhall.games.crypt.rules.bout import ahead, bout, damage, prospect, unplayed
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, Fight, State
from underhall.games.crypt.world import World

_WORTH_A_BLAST = 3.0


def potions(world: World, champion: Champion) -> list[str]:
    """The smallest first."""
    treasures = world.box.treasures
    return sorted(
        (n for n in champion.items if treasures[n].heals), key=lambda n: treasures[n].heals
    )


def blast(world: World, state: State, fight: Fight) -> Advice:
    """The last blast is kept for the Exit's guard, unless it is needed to live that long."""
    champion = state.active
    now = bout(world, champion, fight)
    left = max(0, fight.health - world.box.champions[champion.id].blast_damage)
    plain, helped = prospect(world, now), prospect(world, replace(now, monster_health=left))
    final = any(card.exit and card.monster == fight.monster for card in world.box.tiles.values())
    spare = champion.blasts > 1 and plain.loss - helped.loss > _WORTH_A_BLAST
    desperate = not potions(world, champion) and helped.win - plain.win > 0.15
    if final or spare or desperate:
        return Advice("blast", "to shorten a dangerous fight")
    return Advice("attack", "saving the blast for worse")


def next_round(world: World, state: State, fight: Fight) -> Advice:
    champion = state.active
    now = bout(world, champion, fight)
    cards = unplayed(world.box.monster_cards, fight.monster_cards)
    worst = max(damage(now.monster_attack, card, now.defence) for card in cards)
    odds = prospect(world, now).win
    if worst >= champion.health and odds < 1:
        if champion.health < world.most_health(champion.id) and (held := potions(world, champion)):
            return Advice(f"drink:{held[0]}", "as the next blow could be fatal")
        if (partner := state.partner) and champion.at in Survey(world, state, partner).barred:
            relief = replace(partner, items=partner.items + champion.items)
            if prospect(world, ahead(world, relief, fight.monster)).win > odds + 0.1:
                return Advice("flee", "to let a fresher partner try")
    return Advice("attack")
