"""Opening a chest: the item deck, and what a quest has hidden there."""

from collections.abc import Collection

from underhall.dungeon.actions import Use
from underhall.dungeon.grid import only
from underhall.dungeon.quest import Chest
from underhall.dungeon.script import running
from underhall.engine.actions import PASS
from underhall.games.dnd.actions import DRAW_AGAIN, KEEP, TakeCard
from underhall.games.dnd.events import CardDrawn, ChestOpened, DeckShuffled, Discarded, KeyFound
from underhall.games.dnd.questions import Fortune, KeepWhich, Redraw
from underhall.games.dnd.rules import booby_traps, dice, gear, goals
from underhall.games.dnd.state import Hero, State, Turn
from underhall.games.dnd.world import Play, World

_RULE = "dnd.chest"


def deck(world: World, state: State) -> list[str]:
    """Whatever is neither held, discarded nor kept back by the quest."""
    out = {*state.discards, *(name for hero in state.heroes.values() for name in hero.items)}
    out |= world.gifts
    return [name for name in (*world.cards, *state.special_items) if name not in out]


def still_inside(state: State, chest: Chest) -> str:
    """A special chest's item, unless the party already has it or has lost it."""
    return "" if state.holder(chest.item) or chest.item in state.discards else chest.item


def open_chest(play: Play, turn: Turn, hero: Hero) -> None:
    """The hero stands on the chest."""
    state = play.state
    here = only(hero.at)
    state.looted += (hero.at,)
    hero.chests += 1
    play.record(ChestOpened(hero.id, hero.at), rule=_RULE)
    special = _empty_special_chest(play, turn, hero)
    if not (running.now(play, "looted", hero, where=here) or special):
        artifacts = map(Use, play.world.kit(hero).having("fortune"))
        answer = play.ask(hero.id, Fortune(), [*artifacts, PASS], PASS)
        if isinstance(answer, Use):
            _draw_several(play, turn, hero, answer.item)
        else:
            _draw_one(play, turn, hero)
    running.later(play, "opened", hero, where=here)


def _empty_special_chest(play: Play, turn: Turn, hero: Hero) -> bool:
    """False if nothing special is in it, so that it gives a card like any other chest."""
    state, rule = play.state, "dnd.special-chest"
    chest = play.world.layout.special_chests.get(hero.at)
    if chest is None:
        return False
    item = still_inside(state, chest)
    if item or chest.key:
        play.peek(item or chest.key, str, by=hero.id, rule=rule)
    if chest.key:
        state.keys += (chest.key,)
        play.record(KeyFound(hero.id, chest.key), rule=rule)
    if item:
        play.record(CardDrawn(hero.id, item), rule=rule)
        _keep(play, turn, hero, item)
    return bool(item or chest.key)


def _draw_one(play: Play, turn: Turn, hero: Hero) -> None:
    state, items = play.state, play.world.box.items
    redraws = sum(items[amulet].amount for amulet in play.world.kit(hero).having("redraw"))
    for draws_left in range(redraws, -1, -1):
        name = _draw(play, hero)
        if items[name].type == "booby-trap":
            play.record(CardDrawn(hero.id, name), rule="dnd.booby-trap")
            state.discards += (name,)
            booby_traps.spring(play, hero, name)
            return
        play.record(CardDrawn(hero.id, name), rule=_RULE)
        answers = [KEEP, DRAW_AGAIN] if draws_left else [KEEP]
        if play.ask(hero.id, Redraw(name, draws_left), answers, KEEP) == KEEP:
            _keep(play, turn, hero, name)
            return
        _turn_down(play, hero, name)


def _draw_several(play: Play, turn: Turn, hero: Hero, artifact: str) -> None:
    """The hero keeps some of them. Booby traps among them do nothing."""
    items = play.world.box.items
    gear.expend(play, hero, artifact)
    drawn: list[str] = []
    for _ in range(items[artifact].amount):
        drawn.append(_draw(play, hero, drawn))
        play.record(CardDrawn(hero.id, drawn[-1]), rule=_RULE)
    dice.roll_for_loss(play, hero, artifact)
    for left in range(items[artifact].keep, 0, -1):
        if wanted := [TakeCard(name) for name in drawn if items[name].type != "booby-trap"]:
            name = play.ask(hero.id, KeepWhich(left), wanted).item
            drawn.remove(name)
            _keep(play, turn, hero, name)
    for name in drawn:
        _turn_down(play, hero, name)


def _keep(play: Play, turn: Turn, hero: Hero, name: str) -> None:
    turn.found += (name,)
    gear.pick_up(play, hero, name)
    if not goals.is_met(play.world, play.state):
        gear.offer_to_use(play, hero, name)


def _turn_down(play: Play, hero: Hero, name: str) -> None:
    play.state.discards += (name,)
    play.record(Discarded(hero.id, name), rule=_RULE)


def _draw(play: Play, hero: Hero, in_hand: Collection[str] = ()) -> str:
    world, state = play.world, play.state
    if all(name in in_hand for name in deck(world, state)):
        # A Special Item that is lost stays lost for this adventure.
        lost = {*world.goal.needs, *(n for n in state.discards if not world.box.items[n].level)}
        state.discards = tuple(name for name in state.discards if name in lost)
        play.record(DeckShuffled(), rule=_RULE)
    cards = [name for name in deck(world, state) if name not in in_hand]
    return play.draw(cards, by=hero.id, rule=_RULE)
