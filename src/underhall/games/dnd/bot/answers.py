"""A hero's bot answering a question in the middle of an action."""

from underhall.dungeon.grid import Square
from underhall.engine.decision import Advice
from underhall.engine.rules import DM
from underhall.games.dnd import questions as q
from underhall.games.dnd.bot import care
from underhall.games.dnd.bot.mind import Mind

_WORTH_KEEPING = 0.75


def advise(mind: Mind) -> Advice:
    decision, hero = mind.decision, mind.hero
    options = decision.options
    match decision.question:
        case q.Harm(damage=damage) if damage > 1 or damage >= hero.hp or hero.hp <= 3:
            return Advice(options[0], "rather than take the blow")
        case q.LastMoment() | q.Hindsight():
            return Advice(options[0], "while it can still make a difference")
        case q.Reroll() if decision.default:
            return Advice(decision.default, "as that does most damage on average")
        case q.Called():
            return _out_of_turn(mind) or Advice(q.PASS)
        case q.Redraw(item=item):
            gains = [care.gain(mind, other, item) for other in mind.state.living()]
            potion = mind.world.box.items[item].type == "potion"
            keep = (mind.worth(item) if potion else max(gains)) >= _WORTH_KEEPING
            return (
                Advice("keep", "as it is of use")
                if keep
                else Advice("redraw", "for something better")
            )
        case q.Stow(item=item):
            worst = min((old for [old] in mind.offered("replace")), key=mind.worth)
            return Advice(f"replace:{worst}" if mind.worth(item) > mind.worth(worst) else "stow")
        case q.Overloaded():
            return Advice(f"discard:{min(hero.items, key=lambda item: _need(mind, item))}")
        case q.Betray():
            return Advice(
                f"wield:{min((item for [item] in mind.offered('wield')), key=mind.worth)}"
            )
        case q.FreeMove() if hero.hp <= care.NEARLY_DEAD:
            if mind.danger(safest := _safest(mind)) < mind.danger(hero.at):
                return _to(mind, safest)
        case q.WhereTo(figure=figure):
            return _to(mind, _safest(mind) if figure in mind.state.heroes else _farthest(mind))
    return Advice(decision.default or options[0])


def _places(mind: Mind) -> list[Square]:
    return [mind.world.grid.named[square] for [square] in mind.offered("to")]


def _safest(mind: Mind) -> Square:
    return min(_places(mind), key=lambda s: mind.danger(s) + (mind.survey.traps >> s & 1))


def _farthest(mind: Mind) -> Square:
    rings = mind.survey.floor.rings(mind.survey.heroes, mind.survey.free)
    return max(_places(mind), key=lambda s: sum(n for n, r in enumerate(rings) if r >> s & 1))


def _to(mind: Mind, square: Square) -> Advice:
    return Advice(f"to:{mind.world.grid.names[square]}")


def _out_of_turn(mind: Mind) -> Advice | None:
    ambushed = isinstance(mind.decision.question, q.Ambush)
    if ambushed and (swap := mind.magic("swap-initiative").get(DM)):
        return Advice(swap, "to move before the monsters")
    for option in mind.magic("daze").values():
        return Advice(option, "before it can strike")
    return care.revive(mind) or care.drink(mind)


def _need(mind: Mind, name: str) -> float:
    """An item is worth little while the hero has enough better ones of its type."""
    world, hero = mind.world, mind.hero
    item = world.box.items[name]
    if item.type == "potion":
        return mind.worth(name)
    better = [
        other
        for other in hero.items
        if world.box.items[other].type == item.type and mind.worth(other) > mind.worth(name)
    ]
    if len(better) >= world.slots(hero.id, item):
        return mind.worth(name) / 4
    return mind.worth(name) + 5 * (item.type == "weapon" and not better)
