"""The item cards that harm whoever draws them."""

from underhall.dungeon.grid import first, has, only
from underhall.games.dnd.actions import PickVictim, Wield
from underhall.games.dnd.questions import Betray, Sacrifice
from underhall.games.dnd.rules import combat, gear, harm, movement, traps
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Figure, Hero
from underhall.games.dnd.world import Play

_RULE = "dnd.booby-trap"


def spring(play: Play, hero: Hero, name: str) -> None:
    if traps.cancelled(play, hero, name):
        return
    survey, card = Survey(play.world, play.state), play.world.box.items[name]
    play.state.halt_walks()
    match card.effect:
        case "blind":
            harm.daze(play, hero, rule=_RULE)
        case "mist":
            harm.wound_the_living(play, survey, hero, card.amount, rule=_RULE)
        case "raise-monster":
            harm.raise_last_slain(play, play.world.room(hero.at), rule=_RULE)
        case "betray":
            _betray(play, survey, hero)
        case "sacrifice":
            options = [PickVictim(each.id) for each in play.state.living()]
            victim = play.ask(hero.id, Sacrifice(name), options).hero
            damage = card.amount if victim == hero.id else card.to_another
            harm.wound(play, play.state.heroes[victim], damage, rule=_RULE)
        case "flames":
            figures: list[Figure] = [*play.state.living(), *play.state.monsters.values()]
            for figure in figures:
                if figure.hp and (figure is hero or survey.next_to(hero.at, figure.at)):
                    harm.wound(play, figure, card.amount, rule=_RULE)
        case "drain":
            harm.change_spell_points(play, hero, -card.amount, rule=_RULE)
    harm.cut_turn_short(play, hero, rule=_RULE)


def _betray(play: Play, survey: Survey, hero: Hero) -> None:
    """The hero goes beside the nearest other hero, and attacks."""
    others = survey.heroes & ~only(hero.at)
    rings = survey.floor.rings(only(hero.at), survey.explored.walkable, others)
    victim = next((h for h in play.state.living() if has(rings[-1] & others, h.at)), None)
    if victim is None:
        return
    beside = survey.floor.beside(victim.at) & survey.free
    if beside and not survey.next_to(hero.at, victim.at):
        nearest = next((ring & beside for ring in rings if ring & beside), beside)
        movement.transport(play, hero, first(nearest), rule=_RULE)
    weapons = gear.wielded(play.world, hero)
    if weapons and play.state.turn:  # a trap under that square ends the turn first
        answer = play.ask(hero.id, Betray(victim.id), [Wield(name) for name in weapons])
        combat.attack_with(play, hero, victim, answer.item)
