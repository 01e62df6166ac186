"""Potions, and the artifacts that are used up."""

from underhall.games.heroquest.box import Item
from underhall.games.heroquest.events import Did, Used
from underhall.games.heroquest.rules import gear, harm, movement, reveal, spells, traps
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Condition, Hero, Turn
from underhall.games.heroquest.world import Play

_CLEARED: tuple[Condition, ...] = ("afraid", "shocked")
_BOONS: dict[str, Condition] = {"strength": "strength", "swift": "swift"}


def options(survey: Survey, turn: Turn, hero: Hero) -> list[str]:
    """Each is offered only where it would change something."""
    return [
        f"use:{name}:{target}" if target else f"use:{name}"
        for name, item in gear.kit(survey.world, hero).effects.items()
        for target in _targets(survey, turn, hero, item)
    ]


def use(play: Play, turn: Turn, hero: Hero, name: str, target: str = "") -> None:
    world, state, item = play.world, play.state, play.world.box.items[name]
    rule = "heroquest.potion" if item.type == "potion" else "heroquest.artifact"
    if item.effect == "heal":
        harm.drink_healing(play, hero, name)
        return
    if item.effect == "holy-water" and not movement.begin_action(play, turn, hero):
        return
    play.record(Used(hero.id, name), rule=rule)
    gear.remove(play, hero, name)
    match item.effect:
        case "second-attack":
            turn.spare += ("attack",)
        case "holy-water":
            harm.wound(
                play, state.monsters[target], state.monsters[target].body, rule=rule, by=hero
            )
        case "clarity":
            hero.lose(*_CLEARED)
            hero.mind_lost = hero.shock = 0
        case "revive":
            _revive(play, hero, state.heroes[target])
        case "return":
            survey = Survey(world, state)
            for each in [each for each in state.present() if survey.in_view(hero.at, each.at)]:
                square = Survey(world, state).nearest_free(reveal.start_square(world))
                traps.carry(play, each, each.at if square is None else square, rule=rule)
        case _:
            spells.bestow(play, hero, _BOONS[item.effect], rule=rule)


def _targets(survey: Survey, turn: Turn, hero: Hero, item: Item) -> list[str]:
    world, state = survey.world, survey.state
    match item.effect:
        case "heal":
            wanted = hero.body < world.most_body(hero)
        case "strength":
            wanted = bool(state.monsters) and not turn.acted and "strength" not in hero.conditions
        case "swift":
            wanted = bool(turn.steps) and not turn.moved and "swift" not in hero.conditions
        case "second-attack":
            in_time = not turn.acted or (turn.struck and not turn.moving)
            wanted = bool(state.monsters) and in_time and "attack" not in turn.spare
        case "clarity":
            wanted = bool(hero.mind_lost or set(_CLEARED) & set(hero.conditions))
        case "return":
            wanted = world.room(hero.at) != world.quest.start
        case "holy-water" if not turn.acted:
            undead = filter(world.is_undead, state.monsters.values())
            return [monster.id for monster in undead if survey.next_to(hero.at, monster.at)]
        case "revive" if survey.nearest_free(hero.at) is not None:
            return [name for name in world.setup.party if not state.heroes[name].body]
        case _:
            wanted = False
    return [""] * wanted


def _revive(play: Play, hero: Hero, dead: Hero) -> None:
    """In full, beside whoever has the elixir, and with the basic gear only."""
    square, card = Survey(play.world, play.state).nearest_free(hero.at), play.world.character(dead)
    assert square is not None
    dead.at, dead.body, dead.mind_lost, dead.shock = square, card.body, 0, 0
    play.record(Did(dead.id, "lives again."), rule="heroquest.artifact")
    for name in card.gear:
        gear.add(play, dead, name)
    reveal.look(play, dead)
    traps.tread(play, dead, square)
