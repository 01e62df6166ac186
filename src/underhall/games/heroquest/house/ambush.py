from underhall.dungeon.grid import Square, only, squares
from underhall.engine.actions import PASS
from underhall.engine.rules import DM
from underhall.engine.words import N_
from underhall.games.heroquest.actions import AMBUSH
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.hooks import Attack, HouseRule
from underhall.games.heroquest.kinds import Doing, Factor, Modifier
from underhall.games.heroquest.questions import MayAmbush
from underhall.games.heroquest.rules import combat, dice, reveal
from underhall.games.heroquest.state import Hero, Monster, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play

_RULE = "heroquest.ambush"


class Ambush(HouseRule):
    option = "ambush"
    title = N_("Ambushes")
    help = N_("A monster that waits just round a corner may strike first, and end the hero's turn.")

    def stepped(
        self, play: Play, turn: Turn, hero: Hero, came: Square, seen: list[Monster]
    ) -> None:
        if turn.charging:
            return
        for monster in seen:
            beside = Survey(play.world, play.state).next_to(hero.at, monster.at)
            if beside and hero.body and monster.attack and _is_sprung(play, hero, monster.id):
                _ambush(play, turn, hero, monster)

    def stopped(self, play: Play, turn: Turn, hero: Hero) -> None:
        if not play.world.explored(play.state).frontier & play.world.grid.near(hero.at, 1):
            return
        survey = Survey(play.world, play.state)
        corners = survey.floor.beside(hero.at) & survey.explored.corridors & survey.free
        for corner in squares(corners & ~survey.hazards):
            hidden = play.world.layout.shut.beside(corner) & survey.explored.frontier
            for lair in squares(hidden & survey.grid.near(hero.at, 1)):
                if not (_someone_lurks(play, hero, lair) and _is_sprung(play, hero)):
                    continue
                waiting = reveal.arrivals(play, hero, only(lair))
                if came := reveal.enter(play, waiting, corner, hero.at):
                    _ambush(play, turn, hero, came[0])
                    return


def _someone_lurks(play: Play, hero: Hero, lair: Square) -> bool:
    """What it is stays a secret, as the dungeon master may leave it hidden."""
    world = play.world
    lurks = lair not in play.state.met and any(
        world.grid.square(each.at) == lair and reveal.from_card(world, each).attack > 0
        for each in world.quest.monsters
    )
    return play.peek(lurks, bool, by=dice.seat_of(play, hero), rule=_RULE)


def _is_sprung(play: Play, hero: Hero, monster: str = "") -> bool:
    return play.ask(DM, MayAmbush(hero.id, monster), [AMBUSH, PASS], AMBUSH) == AMBUSH


def _ambush(play: Play, turn: Turn, hero: Hero, monster: Monster) -> None:
    play.record(Did(monster.id, Doing.AMBUSHES), rule=_RULE)
    surprise = () if turn.searching else (Modifier(Factor.AMBUSH, -1),)
    attack = Attack(monster, hero, "", monster.at, ranged=False, defence_modifiers=surprise)
    combat.strike(play, attack, rule=_RULE)
    turn.over = True
