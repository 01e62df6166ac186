"""The Storm, and the four dragon events."""

from underhall.games.shadow.box import SKILLS
from underhall.games.shadow.events import Did, Told
from underhall.games.shadow.land import LAIR
from underhall.games.shadow.questions import PASS, Cast, Forfeit, Withstand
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
    return [state.hero, *filter(None, [state.rival_of(state.hero)])]


def _invisible(state: State, hero: Hero) -> bool:
    return hero is state.hero and state.now.invisible


def _attack(play: Play) -> None:
    world = play.world
    for hero in _in_order(play.state):
        answer = _withstand(play, hero)
        if answer == "cast:lightning":
            return
        if not answer.startswith("trial:"):
            continue
        trial = trials.peaceful(world, hero, answer.removeprefix("trial:"), ATTACK_MODIFIER)
        if trials.attempt(play, hero, trial, "stands against the dragon", rule=_RULE):
            return
        if options := [f"drop:{name}" for name in items.loose(world, hero)]:
            name = play.ask(hero.id, Forfeit(), options).removeprefix("drop:")
            items.forfeit(play, hero, name, "lost to the dragon", rule=_RULE)


def _withstand(play: Play, hero: Hero) -> str:
    """The skill that the hero will roll, or Lightning that has worked. Empty if unseen."""
    while not _invisible(play.state, hero):
        options = [f"trial:{skill}" for skill in SKILLS]
        options += [
            f"cast:{s}" for s in ("lightning", "invisibility") if spells.ready(play.state, hero, s)
        ]
        options += [f"use:{name}" for name in items.lessons(play.world, hero)]
        answer = play.ask(hero.id, Withstand(), options)
        if answer.startswith("use:"):
            items.study(play, hero, answer.removeprefix("use:"))
        elif answer == "cast:invisibility":
            if spells.turn_invisible(play, hero):
                break
        elif answer.startswith("trial:") or spells.cast(play, hero, "lightning"):
            return answer
    return ""


def _fear(play: Play) -> None:
    world, state = play.world, play.state
    beside = world.land(state).neighbours(LAIR[0]).values()
    for counter in [each for each in state.counters if each.at[0] in beside and not each.down]:
        card = world.box.counters[counter.id]
        if card.pa:
            counter.down = True
        elif card.kind not in ("artifact", "fixture") and counter.id not in world.chains:
            state.counters.remove(counter)
            state.bag = sorted_in(state.bag, counter.id)
            play.record(Told(f"{card.name} flees into the bag."), rule=_RULE)


def _burn(play: Play) -> None:
    state = play.state
    for _ in range(min(GOODS_BURNT, len(state.market))):
        name = play.draw(state.market, by=state.hero.id, rule=_RULE)
        state.market, state.gone = without(state.market, name), (*state.gone, name)
        play.record(Told(f"Burnt: {play.world.box.items[name].name}."), rule=_RULE)


def _plunder(play: Play) -> None:
    state = play.state
    for hero in (each for each in _in_order(state) if each.gold):
        hidden = _invisible(state, hero)
        if not hidden and spells.ready(state, hero, "invisibility"):
            answer = play.ask(hero.id, Cast("invisibility"), ["cast:invisibility", PASS])
            hidden = answer != PASS and spells.turn_invisible(play, hero)
        if not hidden:
            play.record(Did(hero.id, "is robbed by the dragon."), rule=_RULE)
            rewards.pay(play, hero, 1, rule=_RULE)
            state.lair_gold += 1
