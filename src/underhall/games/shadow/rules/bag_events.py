"""The events that are drawn from the bag: the Storm, and the four dragon events."""

from underhall.engine.actions import PASS, Action
from underhall.games.shadow import actions as a
from underhall.games.shadow.box import SKILLS
from underhall.games.shadow.events import Burnt, Did, Fled
from underhall.games.shadow.land import LAIR
from underhall.games.shadow.questions import Cast, Forfeit, Withstand
from underhall.games.shadow.rules import items, rewards, spells, trials
from underhall.games.shadow.state import Hero, State, sorted_in, without
from underhall.games.shadow.world import Play

ATTACK_MODIFIER = -3
GOODS_BURNT = 4

_RULE = "shadow.dragon-events"


def happen(play: Play, event: str) -> None:
    match event:
        case "storm":
            play.state.storm = True
        case "attack":
            _attack(play)
        case "fear":
            _fear(play)
        case "market-burning":
            _burn(play)
        case "plunder":
            _plunder(play)


def _in_order(state: State) -> list[Hero]:
    rival = state.rival_of(state.hero)
    return [state.hero, rival] if rival else [state.hero]


def _invisible(state: State, hero: Hero) -> bool:
    return hero is state.hero and state.now.invisible


def _attack(play: Play) -> None:
    for hero in _in_order(play.state):
        if _withstands(play, hero):
            return


def _withstands(play: Play, hero: Hero) -> bool:
    """True if this hero drives the dragon off. An invisible one is passed over."""
    while not _invisible(play.state, hero):
        match play.ask(hero.id, Withstand(), _ways_to_withstand(play, hero)):
            case a.Withstand(skill):
                return _try_a_skill(play, hero, skill)
            case a.Use(item):
                items.use_experience(play, hero, item)
            case a.TURN_INVISIBLE:
                if spells.turn_invisible(play, hero):
                    break
            case a.Cast(spell):
                if spells.cast(play, hero, spell):
                    return True
    return False


def _ways_to_withstand(play: Play, hero: Hero) -> list[Action]:
    ready = [s for s in ("lightning", "invisibility") if s in hero.items]
    experience = items.usable_experience(play.world, hero)
    return [*map(a.Withstand, SKILLS), *map(a.Cast, ready), *map(a.Use, experience)]


def _try_a_skill(play: Play, hero: Hero, skill: str) -> bool:
    trial = trials.outside_a_fight(play.world, hero, skill, ATTACK_MODIFIER)
    if trials.attempt(play, hero, trial, "withstand", rule=_RULE):
        return True
    if options := [a.Drop(name) for name in hero.items if name not in play.world.chains]:
        items.forfeit(play, hero, play.ask(hero.id, Forfeit(), options).card, "dragon", rule=_RULE)
    return False


def _fear(play: Play) -> None:
    world, state = play.world, play.state
    beside = world.land(state).neighbours(LAIR[0]).values()
    for counter in [each for each in state.counters if each.at[0] in beside and not each.down]:
        card = world.box.counters[counter.id]
        if card.pa:
            counter.down = True
        elif card.kind != "artifact":
            state.counters.remove(counter)
            state.bag = sorted_in(state.bag, counter.id)
            play.record(Fled(counter.id), rule=_RULE)


def _burn(play: Play) -> None:
    state = play.state
    for _ in range(min(GOODS_BURNT, len(state.market))):
        name = play.draw(state.market, by=state.hero.id, rule=_RULE)
        state.market, state.gone = without(state.market, name), (*state.gone, name)
        play.record(Burnt(name), rule=_RULE)


def _plunder(play: Play) -> None:
    state = play.state
    for hero in (each for each in _in_order(state) if each.gold):
        hidden = _invisible(state, hero)
        if not hidden and "invisibility" in hero.items:
            answer = play.ask(hero.id, Cast("invisibility"), [a.TURN_INVISIBLE, PASS])
            hidden = answer != PASS and spells.turn_invisible(play, hero)
        if not hidden:
            play.record(Did(hero.id, "robbed"), rule=_RULE)
            rewards.pay(play, hero, 1, rule=_RULE)
            state.lair_gold += 1
