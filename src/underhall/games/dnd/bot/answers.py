"""A hero's bot answering a question in the middle of an action."""

from underhall.dungeon.grid import Square
from underhall.engine.decision import Advice
from underhall.engine.rules import DM
from underhall.games.dnd import questions as q
from underhall.games.dnd.bot import care, packing, strikes, tricks
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.rules import luck

_WORTH_KEEPING = 0.4


def advise(mind: Mind) -> Advice:
    decision = mind.decision
    answer = _on_items(mind) or _on_harm(mind) or _on_places(mind)
    return answer or Advice(decision.default or decision.options[0])


def _on_items(mind: Mind) -> Advice | None:
    match mind.decision.question:
        case q.Redraw(item=item) if packing.use_to_the_party(mind, item) >= _WORTH_KEEPING:
            return Advice("keep")
        case q.Redraw():
            return Advice("redraw", "for something better")
        case q.Fortune():
            return Advice(next(iter(mind.magic("fortune").values()), q.PASS))
        case q.KeepWhich():
            cards = (name for [name] in mind.offered("take"))
            return Advice(f"take:{max(cards, key=lambda n: packing.use_to_the_party(mind, n))}")
        case q.Stow(item=item):
            worst = min((old for [old] in mind.offered("replace")), key=mind.worth)
            return Advice(f"replace:{worst}" if mind.worth(item) > mind.worth(worst) else "stow")
        case q.Overloaded() | q.Disarmed():
            return Advice(packing.least_needed(mind))
        case q.ShareOut():
            return packing.at_camp(mind)
    return None


def _on_harm(mind: Mind) -> Advice | None:
    decision, hero, heroes = mind.decision, mind.hero, mind.state.heroes
    match decision.question:
        case q.Harm(victim=victim, damage=damage):
            return _ward(mind, damage, heroes[victim].hp - damage)
        case q.LastMoment(target=target, damage=damage) if target in heroes:
            if hero.hp - damage <= mind.nearly_dead or not mind.magic("brace"):
                return Advice(decision.options[0], "while it can still make a difference")
        case q.LastMoment() | q.Hindsight():
            return Advice(decision.options[0], "while it can still make a difference")
        case q.SecondChance(cost=cost) if cost >= luck.DIRE:
            return Advice(decision.options[0], "as it could hardly go worse")
        case q.Reroll() if decision.default and decision.default != "keep":
            return Advice(decision.default, "as that does most damage on average")
        case q.Called():
            return _out_of_turn(mind)
        case q.FreeAttack():
            possible = (
                s for s in strikes.from_square(mind, hero.at) if s.option in decision.options
            )
            if best := max(possible, key=lambda strike: strike.value, default=None):
                return Advice(best.option)
        case q.WhichUndead():
            undead = (mind.state.monsters[name] for [name] in mind.offered("face"))
            cards = mind.world.box.monsters
            return Advice(
                f"face:{max(undead, key=lambda m: mind.menace(m) / cards[m.kind].undead).id}"
            )
        case q.Betray():
            return Advice(f"wield:{min((n for [n] in mind.offered('wield')), key=mind.worth)}")
        case q.Sacrifice(item=item):
            card = mind.world.box.items[item]
            left = {
                h.id: h.hp - (card.amount if h is hero else card.to_another)
                for h in mind.state.living()
            }
            return Advice(f"harm:{max(left, key=left.__getitem__)}", "who can bear it best")
    return None


def _on_places(mind: Mind) -> Advice | None:
    hero = mind.hero
    match mind.decision.question:
        case q.FreeMove() if hero.hp <= mind.nearly_dead and mind.offered("to"):
            if mind.danger(safest := _safest(mind)) < mind.danger(hero.at):
                return _to(mind, safest)
        case q.WhereTo(figure=figure):
            return _to(mind, _safest(mind) if figure in mind.state.heroes else _farthest(mind))
    return None


def _ward(mind: Mind, damage: int, left: int) -> Advice | None:
    """An artifact may be lost, so it is kept for a blow that matters."""
    if damage > 1 or left <= 2:
        for effect in ("reflect", "absorb"):
            for option in mind.magic(effect).values():
                return Advice(option, "rather than take the blow")
    if left <= mind.nearly_dead and (others := mind.magic("deflect")):
        sturdiest = max(others, key=lambda name: mind.state.heroes[name].hp)
        if mind.state.heroes[sturdiest].hp - damage > max(0, left + 2):
            return Advice(others[sturdiest], "to one who can bear it")
    for option in mind.magic("heal").values():
        return Advice(option, "to live through the blow")
    return None


def _places(mind: Mind) -> list[Square]:
    return [mind.world.grid.named[square] for [square] in mind.offered("to")]


def _safest(mind: Mind) -> Square:
    return min(_places(mind), key=lambda s: mind.danger(s) + (mind.survey.traps >> s & 1))


def _farthest(mind: Mind) -> Square:
    rings = mind.survey.floor.rings(mind.survey.heroes, mind.survey.free | mind.survey.monsters)
    return max(_places(mind), key=lambda s: sum(n for n, r in enumerate(rings) if r >> s & 1))


def _to(mind: Mind, square: Square) -> Advice:
    return Advice(f"to:{mind.world.grid.names[square]}")


def _out_of_turn(mind: Mind) -> Advice | None:
    ambushed = isinstance(mind.decision.question, q.Ambush)
    if ambushed and (swap := mind.magic("swap-initiative").get(DM)):
        return Advice(swap, "to move before the monsters")
    return tricks.hinder(mind) or care.revive(mind) or care.drink(mind) or tricks.escape(mind)
