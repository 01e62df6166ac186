"""The bot in a fight."""

from msgspec.structs import replace

from underhall.engine.decision import Advice
from underhall.games.crypt.rules.bout import ahead, blasted, bout, prospect, worst_reply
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
    plain, helped = prospect(world, now), prospect(world, blasted(world, now))
    final = any(card.exit and card.monster == fight.monster for card in world.box.tiles.values())
    late = len(state.tiles) > len(world.box.tiles) - world.box.exit_depth
    spare = champion.blasts > 1 and plain.loss - helped.loss > (0 if late else _WORTH_A_BLAST)
    desperate = not potions(world, champion) and helped.win - plain.win > 0.15
    if final or spare or desperate:
        return Advice("blast", "to shorten a dangerous fight")
    return Advice("attack", "saving the blast for worse")


def next_round(world: World, state: State, fight: Fight) -> Advice:
    champion = state.active
    now = bout(world, champion, fight)
    odds = prospect(world, now).win
    if worst_reply(world, now) >= champion.health and odds < 1:
        if champion.health < world.most_health(champion.id) and (held := potions(world, champion)):
            return Advice(f"drink:{held[0]}", "as the next blow could be fatal")
        if (partner := state.partner) and champion.at in Survey(world, state, partner).barred:
            relief = replace(partner, items=partner.items + champion.items)
            fresher = partner.health > champion.health
            if fresher and prospect(world, ahead(world, relief, fight.monster)).win > odds + 0.1:
                return Advice("flee", "to let a fresher partner try")
    return Advice("attack")
