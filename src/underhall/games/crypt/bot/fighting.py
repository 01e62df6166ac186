"""The bot in a fight."""

from msgspec.structs import replace

from underhall.engine.reasons import Suggestion
from underhall.games.crypt.actions import ATTACK, BLAST, FLEE, Drink
from underhall.games.crypt.bot.reasons import Why
from underhall.games.crypt.rules.bout import before_fight, blasted, bout, odds, worst_reply
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, Fight, State
from underhall.games.crypt.world import World

_WORTH_A_BLAST = 3.0
"""The Health that a spare blast must save, until the Exit is near."""


def potions(world: World, champion: Champion) -> list[str]:
    """The smallest first."""
    treasures = world.box.treasures
    return sorted(
        (n for n in champion.items if treasures[n].heals), key=lambda n: treasures[n].heals
    )


def blast(world: World, state: State, fight: Fight) -> Suggestion:
    """The last blast is kept for the Exit's guard, unless it is needed to live that long."""
    champion = state.active
    now = bout(world, champion, fight)
    plain, helped = odds(world, now), odds(world, blasted(world, now))
    final = any(card.exit and card.monster == fight.monster for card in world.box.tiles.values())
    late = len(state.tiles) > len(world.box.tiles) - world.box.exit_depth
    spare = champion.blasts > 1 and plain.loss - helped.loss > (0 if late else _WORTH_A_BLAST)
    desperate = not potions(world, champion) and helped.win - plain.win > 0.15
    if final or spare or desperate:
        return Suggestion(BLAST, Why.SHORTEN_FIGHT)
    return Suggestion(ATTACK, Why.SAVE_BLAST)


def next_round(world: World, state: State, fight: Fight) -> Suggestion:
    champion = state.active
    now = bout(world, champion, fight)
    win = odds(world, now).win
    if worst_reply(world, now) < champion.health or win >= 1:
        return Suggestion(ATTACK)
    held = potions(world, champion)
    if held and champion.health < world.most_health(champion.id):
        return Suggestion(Drink(held[0]), Why.NEXT_BLOW_FATAL)
    partner = state.partner
    if (
        partner
        and partner.health > champion.health
        and champion.at in Survey(world, state, partner).fights
    ):
        with_all_gear = replace(partner, items=partner.items + champion.items)
        if odds(world, before_fight(world, with_all_gear, fight.monster)).win > win + 0.1:
            return Suggestion(FLEE, Why.FRESHER_PARTNER)
    return Suggestion(ATTACK)
