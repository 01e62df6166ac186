from underhall.dungeon.grid import Square, only, squares
from underhall.engine.actions import PASS
from underhall.engine.rules import DM
from underhall.engine.words import N_
from underhall.games.heroquest.actions import AMBUSH
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.hooks import Attack, HouseRule
from underhall.games.heroquest.house import charging
from underhall.games.heroquest.kinds import Doing, Factor, Modifier
from underhall.games.heroquest.questions import MayAmbush
from underhall.games.heroquest.rules import combat, dice, reveal
from underhall.games.heroquest.state import Hero, Monster, State, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.ambush"


class Ambush(HouseRule):
    option = "ambush"
    title = N_("Ambushes")
    help = N_("A monster that waits just round a corner may strike first, and end the hero's turn.")

    def stepped(
        self, play: Play, turn: Turn, hero: Hero, came: Square, seen: list[Monster]
    ) -> None:
        if not seen or charging.is_a_charging_roll(play.world, turn, hero):
            return
        for monster in seen:
            beside = Survey(play.world, play.state).next_to(hero.at, monster.at)
            question = MayAmbush(hero.id, monster.id)
            if beside and hero.body and monster.attack and _is_sprung(play, question):
                _ambush(play, turn, hero, monster)

    def stopped(self, play: Play, turn: Turn, hero: Hero) -> None:
        """The dungeon master is asked at every blind corner, or the asking would tell."""
        corners = _blind_corners(play.world, play.state, hero)
        if not (corners and _is_sprung(play, MayAmbush(hero.id, lairs=tuple(corners)))):
            return
        for lair, corner in corners.items():
            there = lurks(play.world, play.state, lair)
            if not play.peek(there, bool, by=dice.seat_of(play, hero), rule=_RULE):
                continue
            waiting = reveal.arrivals(play, hero, only(lair))
            if came := reveal.enter(play, waiting, corner, hero.at):
                _ambush(play, turn, hero, came[0])
                return


def lurks(world: World, state: State, lair: Square) -> bool:
    """Whether a monster that could attack waits unseen on this square. It is a secret."""
    return lair not in state.met and any(
        world.grid.square(each.at) == lair and reveal.from_card(world, each).attack > 0
        for each in world.quest.monsters
    )


def _blind_corners(world: World, state: State, hero: Hero) -> dict[Square, Square]:
    """For each unseen square diagonally round a corner, the corner onto which it leads."""
    unseen = world.explored(state).frontier & world.grid.near(hero.at, 1)
    if not unseen:
        return {}
    survey = Survey(world, state)
    corners = survey.floor.beside(hero.at) & survey.explored.corridors & survey.free
    return {
        lair: corner
        for corner in squares(corners & ~survey.hazards)
        for lair in squares(world.layout.shut.beside(corner) & unseen)
    }


def _is_sprung(play: Play, question: MayAmbush) -> bool:
    return play.ask(DM, question, [AMBUSH, PASS], AMBUSH) == AMBUSH


def _ambush(play: Play, turn: Turn, hero: Hero, monster: Monster) -> None:
    play.record(Did(monster.id, Doing.AMBUSHES), rule=_RULE)
    surprise = () if turn.searching else (Modifier(Factor.AMBUSH, -1),)
    attack = Attack(monster, hero, "", monster.at, ranged=False, defence_modifiers=surprise)
    combat.strike(play, attack, rule=_RULE)
    turn.over = True
