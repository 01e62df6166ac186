"""Opening a chest: the item deck and its booby traps."""

from underhall.dungeon.grid import first
from underhall.games.dnd.box import Item
from underhall.games.dnd.events import CardDrawn, ChestOpened, DeckShuffled, Discarded, Raised
from underhall.games.dnd.questions import Betray, Redraw
from underhall.games.dnd.rules import combat, gear, harm, movement, rooms, traps
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Arrival, Hero, State, Turn
from underhall.games.dnd.world import Play, World

_RULE = "dnd.booby-trap"


def deck(world: World, state: State) -> list[str]:
    """Whatever is neither held nor discarded."""
    out = {*state.discards, *(name for hero in state.heroes.values() for name in hero.items)}
    return [name for name in world.cards if name not in out]


def open_chest(play: Play, turn: Turn, hero: Hero) -> None:
    """The hero stands on the chest."""
    state, items = play.state, play.world.box.items
    state.looted += (hero.at,)
    hero.chests += 1
    play.record(ChestOpened(hero.id, hero.at), rule="dnd.chest")
    amulet = play.world.kit(hero).effects.get("redraw")
    for draws_left in reversed(range(1 + (items[amulet].amount if amulet else 0))):
        name = _draw(play, hero)
        if items[name].type == "booby-trap":
            state.discards += (name,)
            if not traps.cancelled(play, hero, name):
                _booby_trap(play, hero, items[name])
                harm.cut_turn_short(play, hero, rule=_RULE)
            return
        answers = ["keep", "redraw"] if draws_left else ["keep"]
        if play.ask(hero.id, Redraw(name, draws_left), answers, "keep") == "keep":
            turn.found += (name,)
            gear.pick_up(play, hero, name)
            return
        state.discards += (name,)
        play.record(Discarded(hero.id, name), rule="dnd.chest")


def _draw(play: Play, hero: Hero) -> str:
    if not deck(play.world, play.state):
        play.state.discards = ()
        play.record(DeckShuffled(), rule="dnd.chest")
    name = play.draw(deck(play.world, play.state), by=hero.id, rule="dnd.chest")
    booby_trap = play.world.box.items[name].type == "booby-trap"
    play.record(CardDrawn(hero.id, name), rule=_RULE if booby_trap else "dnd.chest")
    return name


def _booby_trap(play: Play, hero: Hero, card: Item) -> None:
    survey = Survey(play.world, play.state)
    play.state.halt_walks()
    match card.effect:
        case "blind":
            harm.daze(play, hero, rule=_RULE)
        case "mist":
            for victim in survey.heroes_with(hero):
                harm.wound(play, victim, card.amount, rule=_RULE)
            for monster in survey.monsters_with(hero):
                if not play.world.box.monsters[monster.kind].undead:
                    harm.wound(play, monster, card.amount, rule=_RULE)
        case "raise-monster":
            _raise_monster(play, survey, play.world.room(hero.at))
        case "betray":
            _betray(play, survey, hero)


def _raise_monster(play: Play, survey: Survey, room: str) -> None:
    state, risen = play.state, ""
    if state.slain and rooms.places(survey, room):
        monster = state.slain.pop()
        state.arriving.append(Arrival(monster.id, monster.kind, room))
        risen = monster.id
    play.record(Raised(risen), rule=_RULE)


def _betray(play: Play, survey: Survey, hero: Hero) -> None:
    """The hero goes beside the nearest other hero, and attacks."""
    others = survey.heroes & ~(1 << hero.at)
    rings = survey.floor.rings(1 << hero.at, survey.explored.walkable, others)
    victim = next((h for h in play.state.living() if (rings[-1] & others) >> h.at & 1), None)
    if victim is None:
        return
    beside = survey.floor.beside(victim.at) & survey.free
    if beside and not survey.next_to(hero.at, victim.at):
        nearest = next((ring & beside for ring in rings if ring & beside), beside)
        movement.transport(play, hero, first(nearest), rule=_RULE)
    weapons = [name for name in hero.in_use if play.world.box.items[name].type == "weapon"]
    if weapons and play.state.turn:  # a trap under that square ends the turn first
        answer = play.ask(hero.id, Betray(victim.id), [f"wield:{name}" for name in weapons])
        combat.attack_with(play, hero, victim, answer.removeprefix("wield:"))
