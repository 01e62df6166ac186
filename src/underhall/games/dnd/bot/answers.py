"""A hero's bot answering a question in the middle of an action."""

from underhall.dungeon.actions import To
from underhall.dungeon.grid import Square, has
from underhall.engine.actions import PASS
from underhall.engine.reasons import Suggestion
from underhall.engine.rules import DM
from underhall.games.dnd import actions as a
from underhall.games.dnd import questions as q
from underhall.games.dnd.bot import healing, inventory, item_use, strikes
from underhall.games.dnd.bot.hero import HeroBot, steps_to
from underhall.games.dnd.bot.reasons import Why
from underhall.games.dnd.rules import dice

_WORTH_KEEPING = 0.4


def advise(bot: HeroBot) -> Suggestion:
    decision = bot.decision
    answer = _on_items(bot) or _on_harm(bot) or _on_targets(bot) or _on_places(bot)
    return answer or Suggestion(decision.action(decision.default or decision.options[0]))


def _on_items(bot: HeroBot) -> Suggestion | None:
    match bot.decision.question:
        case q.Redraw(item=item) if inventory.use_to_the_party(bot, item) >= _WORTH_KEEPING:
            return Suggestion(a.KEEP)
        case q.Redraw():
            return Suggestion(a.DRAW_AGAIN, Why.DRAW_BETTER)
        case q.Fortune():
            artifacts = list(bot.magic("fortune").values())
            return Suggestion(artifacts[0] if artifacts else PASS)
        case q.KeepWhich():
            cards = bot.offered(a.TakeCard)
            return Suggestion(max(cards, key=lambda c: inventory.use_to_the_party(bot, c.item)))
        case q.Stow(item=item) if bot.offered(a.Replace):
            worst = min(bot.offered(a.Replace), key=lambda old: bot.worth(old.item))
            return Suggestion(worst if bot.worth(item) > bot.worth(worst.item) else a.INTO_KNAPSACK)
        case q.Overloaded() | q.Disarmed():
            return Suggestion(inventory.least_needed(bot))
        case q.ShareOut():
            return inventory.at_camp(bot)
    return None


def _on_harm(bot: HeroBot) -> Suggestion | None:
    decision, heroes = bot.decision, bot.state.heroes
    use_it = decision.actions[0]
    match decision.question:
        case q.Harm(victim=victim, damage=damage):
            return _ward(bot, damage, heroes[victim].hp - damage)
        case q.MoreDamage():  # the potion is kept for a blow that it makes fatal
            return Suggestion(PASS)
        case q.LastMoment(target=target, damage=damage) if target in heroes:
            if bot.hero.hp - damage <= bot.nearly_dead or not bot.magic("brace"):
                return Suggestion(use_it, Why.STILL_MATTERS)
        case q.LastMoment() | q.Hindsight():
            return Suggestion(use_it, Why.STILL_MATTERS)
        case q.SecondChance(cost=cost) if cost >= dice.DIRE:
            return Suggestion(use_it, Why.BAD_ROLL)
        case q.Reroll() if decision.default and decision.default != a.KEEP.id:
            return Suggestion(decision.action(decision.default), Why.MOST_DAMAGE)
        case q.Called():
            return _out_of_turn(bot)
    return None


def _on_targets(bot: HeroBot) -> Suggestion | None:
    state, box = bot.state, bot.world.box

    def gain_by_turning(pick: a.PickUndead) -> float:
        monster = state.monsters[pick.monster]
        return bot.menace(monster) / box.monsters[monster.kind].undead

    match bot.decision.question:
        case q.FreeAttack():
            offered = bot.decision.actions
            possible = [s for s in strikes.from_square(bot, bot.hero.at) if s.action in offered]
            if possible:
                return Suggestion(max(possible, key=lambda strike: strike.value).action)
        case q.WhichUndead():
            return Suggestion(max(bot.offered(a.PickUndead), key=gain_by_turning))
        case q.Betray():
            return Suggestion(min(bot.offered(a.Wield), key=lambda wield: bot.worth(wield.item)))
        case q.Sacrifice(item=item):
            card = box.items[item]
            victim = max(
                state.living(),
                key=lambda hero: hero.hp - (card.amount if hero is bot.hero else card.to_another),
            )
            return Suggestion(a.PickVictim(victim.id), Why.BEARS_IT_BEST)
    return None


def _on_places(bot: HeroBot) -> Suggestion | None:
    hero, points = bot.hero, bot.world.grid.points
    match bot.decision.question:
        case q.FreeMove() if hero.hp <= bot.nearly_dead and bot.offered(To):
            safest = _safest(bot)
            if bot.danger(safest) < bot.danger(hero.at):
                return Suggestion(To(points[safest]))
        case q.WhereTo(figure=figure):
            square = _safest(bot) if figure in bot.state.heroes else _farthest(bot)
            return Suggestion(To(points[square]))
    return None


def _ward(bot: HeroBot, damage: int, left: int) -> Suggestion | None:
    """An artifact may be lost, so it is kept for a blow that matters. `left` is in hit points."""
    if damage > 1 or left <= 2:
        for action in (*bot.magic("reflect").values(), *bot.magic("absorb").values()):
            return Suggestion(action, Why.AVOID_BLOW)
    if left <= bot.nearly_dead and (others := bot.magic("deflect")):
        sturdiest = max(others, key=lambda name: bot.state.heroes[name].hp)
        if bot.state.heroes[sturdiest].hp - damage > max(0, left + 2):
            return Suggestion(others[sturdiest], Why.PASS_BLOW_ON)
    for action in bot.magic("heal").values():
        return Suggestion(action, Why.SURVIVE_BLOW)
    return None


def _places(bot: HeroBot) -> list[Square]:
    return [bot.world.grid.square(action.at) for action in bot.offered(To)]


def _safest(bot: HeroBot) -> Square:
    traps = bot.survey.traps
    return min(_places(bot), key=lambda at: bot.danger(at) + (1 if has(traps, at) else 0))


def _farthest(bot: HeroBot) -> Square:
    rings = bot.survey.floor.rings(bot.survey.heroes, bot.survey.free | bot.survey.monsters)
    return max(_places(bot), key=lambda square: steps_to(rings, square))


def _out_of_turn(bot: HeroBot) -> Suggestion | None:
    ambushed = isinstance(bot.decision.question, q.Ambush) and bot.state.just_dealt
    if ambushed and (swap := bot.magic("swap-initiative").get(DM)):
        return Suggestion(swap, Why.MOVE_FIRST)
    return item_use.hinder(bot) or healing.revive(bot) or healing.drink(bot) or item_use.escape(bot)
