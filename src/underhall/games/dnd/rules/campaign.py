"""The end of an adventure, and the camp at which the party makes ready for the next."""

from underhall.dungeon.actions import READY, Discard, Give
from underhall.dungeon.campaign import HANDINGS, Attempt, Verdict, tries_left
from underhall.dungeon.events import Ended
from underhall.engine.actions import Action
from underhall.engine.decision import Decision, Result, decide
from underhall.engine.rules import DM
from underhall.games.dnd.actions import Equip
from underhall.games.dnd.events import AdventureBegan, Discarded, Issued, LevelGained
from underhall.games.dnd.questions import ShareOut
from underhall.games.dnd.rules import gear, goals, rooms
from underhall.games.dnd.state import Camp, Cause, Hero, State
from underhall.games.dnd.world import Play, World


def conclude(play: Play, verdict: Verdict) -> None:
    state = play.state
    state.attempts += (_attempt(state, verdict.won),)
    state.turn = None
    if verdict.cause == Cause.ITEM_LOST:
        state.loss = goals.loss(play.world, state)
    play.record(Ended(verdict.won, verdict.cause), rule="dnd.ending")
    go_on(play, verdict)


def go_on(play: Play, verdict: Verdict) -> None:
    """End the game, or go to camp before the next adventure or another try at this one."""
    world, state = play.world, play.state
    if verdict.won:
        goes_on = state.chapter < len(world.setup.sequels)
    else:
        replayed = bool(world.setup.sequels or (world.goal.restart and state.living()))
        goes_on = replayed and tries_left(world.tries, state.attempts, state.chapter) != 0
    if goes_on:
        _make_camp(play, state.chapter + 1 if verdict.won else state.chapter, verdict.cause)
    else:
        state.outcome = Result(world.setup.party if verdict.won else (DM,), verdict.cause)


def _attempt(state: State, won: bool) -> Attempt:
    heroes = state.heroes.values()
    fallen = tuple(hero.id for hero in heroes if not hero.hp)
    deeds = tuple((hero.kills, hero.dealt, hero.suffered, hero.chests) for hero in heroes)
    return Attempt(state.chapter, won, state.round, fallen, deeds)


def decision(world: World, state: State, camp: Camp) -> Decision:
    hero = state.heroes[camp.sharing[0]]
    board = world.box.heroes[hero.id]
    spare = [name for name in hero.items if name not in board.always_carries]
    options: list[Action] = list(gear.equips(world, hero.id, hero.in_use, hero.knapsack))
    options += [
        Give(name, other)
        for name in spare
        if camp.handed.count(name) < HANDINGS
        for other in state.heroes
        if other != hero.id
    ]
    discards = tuple(map(Discard, spare))
    if len(hero.items) > board.max_items:
        return decide(hero.id, [*options, *discards], ShareOut())
    return decide(hero.id, [*options, READY], ShareOut(), extras=discards)


def act(play: Play, camp: Camp, action: Action) -> None:
    state, rule = play.state, "dnd.share-out"
    hero = state.heroes[camp.sharing[0]]
    match action:
        case Equip(item, old):
            gear.equip(play, hero, item, old, rule=rule)
        case Give(item, taker):
            gear.trade(play, hero, item, taker, rule=rule)
            camp.handed += (item,)
            if taker not in camp.sharing:
                camp.sharing += (taker,)
        case Discard(item):
            gear.discard(play, hero, item, rule=rule)
        case _ if len(camp.sharing) > 1:
            camp.sharing = camp.sharing[1:]
        case _:
            state.camp, state.loss, state.discards = None, None, ()
            play.record(AdventureBegan(), rule="dnd.campaign")


def _make_camp(play: Play, chapter: int, cause: str) -> None:
    """Everything but the party's items and its record starts afresh."""
    world, state, ahead = play.world, play.state, play.world.turn_to(chapter)
    held = [name for hero in state.heroes.values() for name in hero.items]
    seen = dict.fromkeys([*state.special_items, *state.discards, *held])
    promoted = ahead.quest.level > world.quest.level
    if promoted:
        play.record(LevelGained(ahead.quest.level), rule="dnd.level")
    _reissue(play, ahead, promoted and world.level_up_items)
    fresh = rooms.start(ahead, {hero.id: hero.items for hero in state.heroes.values()})
    fresh.chapter, fresh.attempts, fresh.loss = chapter, state.attempts, state.loss
    fresh.plot = state.plot.carried_on(same_quest=False)
    fresh.camp = Camp(cause, world.setup.party)
    fresh.special_items = tuple(name for name in seen if not world.box.items[name].level)
    for field in state.__struct_fields__:
        setattr(state, field, getattr(fresh, field))


def _reissue(play: Play, ahead: World, survivors_too: bool) -> None:
    """The dead lose what they had and return with their basic items, whoever has those now."""
    state, rule = play.state, "dnd.campaign"
    basics = {
        name: ahead.box.heroes[name].basic_items[ahead.quest.level - 1] for name in state.heroes
    }
    for hero in state.heroes.values():
        for name in hero.items:
            if not hero.hp and name not in basics[hero.id]:
                gear.remove(hero, name)
                play.record(Discarded(hero.id, name), rule=rule)
    for hero in state.heroes.values():
        owed = ahead.box.heroes[hero.id].always_carries if hero.hp else basics[hero.id]
        for name in basics[hero.id]:
            if name in owed or (survivors_too and not state.holder(name)):
                _issue(play, hero, name)


def _issue(play: Play, hero: Hero, name: str) -> None:
    holder = play.state.holder(name)
    if holder is not hero:
        if holder:
            gear.remove(holder, name)
        hero.knapsack += (name,)
        play.record(Issued(hero.id, name, holder.id if holder else ""), rule="dnd.campaign")
