from underhall.dungeon.grid import Mask, Square, mask, squares, unpack
from underhall.engine.scene import Choice
from underhall.games.heroquest.events import Did, Searched, Tested
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.rules import dice, doors, hero_turn, movement, search, traps
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Monster, Turn
from underhall.games.heroquest.view import names
from underhall.games.heroquest.world import Play, World

TOO_CLOSE = 4
"""A monster within this many squares puts an end to searching a corridor."""

_RULE = "heroquest.searching"
_FOR_WHAT_IS_HIDDEN = ("search:both", "search:traps", "search:doors")


class Searching(HouseRule):
    option = "searching"
    title = "Careful searching"
    help = "Search corridors as you walk, open chests by hand, or spend a turn on a whole room."
    verbs = ("creep", "thorough", "chest")
    opens_secret_doors = keeps_chests_shut = True

    def movement(self, world: World, turn: Turn, hero: Hero) -> None:
        """Also for a potion that adds dice once the search of a corridor has begun."""
        if turn.searching:
            turn.steps, turn.charging = (turn.steps + 1) // 2, False

    def turn_begins(self, play: Play, turn: Turn, hero: Hero) -> None:
        if hero.face_down:
            hero.face_down = False
            search.draw_treasure(play, hero)

    def options(self, survey: Survey, turn: Turn, hero: Hero, base: list[str]) -> list[str]:
        world, state = survey.world, survey.state
        fresh = not (turn.moved or turn.acted)
        if world.in_corridor(hero.at):
            base = [option for option in base if option not in _FOR_WHAT_IS_HIDDEN]
            if fresh and turn.steps and not _hindered(survey, hero):
                unknown = ~unpack(state.sounded) | traps.unswept(world, state, hero)
                base += ["creep"] * bool(unknown & survey.area(hero.at))
        elif fresh and "search:treasure" in base and not survey.holes >> hero.at & 1:
            base += ["thorough"] * any(option in base for option in _FOR_WHAT_IS_HIDDEN)
        return base if turn.acted else base + _chests(survey, turn, hero)

    def act(self, play: Play, hero: Hero, verb: str, words: list[str]) -> None:
        turn = play.state.turn
        assert turn is not None
        if verb == "chest":
            _open_chest(play, turn, hero, play.world.grid.named[words[0]])
            return
        movement.begin_action(play, turn, hero)
        play.record(Searched(hero.id, verb), rule=_RULE)
        if verb == "creep":
            turn.searching = True
            self.movement(play.world, turn, hero)
            self.passed(play, turn, hero)
            return
        search.look_about(play, hero, True, True, rule=_RULE)
        if search.ransack(play, hero, wary=True) and not self.replaces_card(play, hero):
            hero.face_down = True
            play.record(Did(hero.id, "has a treasure card, face down until next turn."), rule=_RULE)
        turn.over = True

    def describe(self, survey: Survey, hero: Hero, verb: str, words: list[str]) -> Choice:
        if verb == "chest":
            target = names.chest_id(words[0])
            return Choice(label="Open the chest", detail="The action", target=target)
        if verb == "creep":
            detail = f"Half speed, finding traps and secret doors within {eyes(survey.world, hero)}"
            return Choice(label="Search as you go", detail=detail, icon="eyeball")
        detail = "The whole turn: traps, secret doors and treasure"
        return Choice(label="Search thoroughly", detail=detail, icon="magnifying-glass")

    def stepped(
        self, play: Play, turn: Turn, hero: Hero, came: Square, seen: list[Monster]
    ) -> None:
        """An ambush comes before the hero can stop searching."""
        if turn.searching and not any(
            Survey(play.world, play.state).next_to(hero.at, each.at) for each in seen
        ):
            self.passed(play, turn, hero)

    def passed(self, play: Play, turn: Turn, hero: Hero) -> None:
        if not turn.searching:
            return
        survey = Survey(play.world, play.state)
        if not play.world.in_corridor(hero.at) or _hindered(survey, hero):
            turn.searching = False
            play.record(Did(hero.id, "stops searching."), rule=_RULE)
            return
        where = _in_range(survey, hero)
        traps.find(play, hero, where, rule=_RULE)
        doors.find(play, hero, where, rule=_RULE)

    def replaces_card(self, play: Play, hero: Hero) -> bool:
        """In a room with a chest, one combat die says whether there is anything else."""
        survey, tests = Survey(play.world, play.state), play.world.box.tests
        if not survey.area(hero.at) & survey.explored.chests:
            return False
        rolled = dice.combat(play, hero, 1, rule=_RULE)
        card, monster = (
            rolled[0] in tests[t] for t in ("room-with-chest", "room-with-chest-monster")
        )
        result = "Something is here." if card else "A monster!" if monster else "Nothing."
        play.record(Tested(hero.id, "looks beyond the chest", rolled, result), rule=_RULE)
        if monster:
            search.wander_in(play, hero)
        return not card


def eyes(world: World, hero: Hero) -> int:
    squares = world.character(hero).eyes
    for rule in world.at[HouseRule.eyes]:
        squares = rule.eyes(world, hero, squares)
    return squares


def _in_range(survey: Survey, hero: Hero) -> Mask:
    return survey.area(hero.at) & survey.grid.near(hero.at, eyes(survey.world, hero))


def _hindered(survey: Survey, hero: Hero) -> bool:
    return bool(survey.monsters & survey.area(hero.at) & survey.grid.near(hero.at, TOO_CLOSE))


def _chests(survey: Survey, turn: Turn, hero: Hero) -> list[str]:
    """The shut ones that the hero can walk up to, with no monster about."""
    near = survey.explored.chests & survey.grid.near(hero.at, turn.steps + 1)
    shut = near and near & ~mask(survey.state.opened)
    if not shut:
        return []
    return [
        f"chest:{survey.grid.names[chest]}"
        for chest in squares(shut)
        if not survey.area(chest) & survey.monsters
        and survey.floor.beside(chest) & hero_turn.standing_room(survey, turn, hero)
    ]


def _open_chest(play: Play, turn: Turn, hero: Hero, chest: Square) -> None:
    beside = Survey(play.world, play.state).floor.beside(chest)
    if not (
        hero_turn.walk_up(play, turn, hero, beside) and movement.begin_action(play, turn, hero)
    ):
        return
    play.record(Did(hero.id, "opens a chest."), rule=_RULE)
    for rule in play.world.at[HouseRule.before_treasure]:
        rule.before_treasure(play, hero)
    traps.fire_furniture(play, hero, 1 << chest)
    if hero.body and chest not in play.state.opened:
        search.empty_chest(play, hero, chest)
