"""The end of an adventure, and the camp at which the party makes ready for the next."""

from underhall.dungeon.campaign import HANDINGS, Attempt, Verdict, tale, tries_left
from underhall.engine.decision import Decision, Outcome
from underhall.engine.rules import DM
from underhall.games.dnd.events import AdventureBegan, Discarded, Ended, Issued, LevelGained
from underhall.games.dnd.questions import READY, ShareOut
from underhall.games.dnd.rules import gear, rooms
from underhall.games.dnd.state import Camp, Hero, State
from underhall.games.dnd.world import Play, World


def conclude(play: Play, verdict: Verdict) -> None:
    state = play.state
    state.attempts += (attempt(state, verdict.won),)
    state.turn = None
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
        _make_camp(play, world.turn_to(state.chapter + verdict.won), verdict)
    else:
        state.outcome = Outcome(world.setup.party if verdict.won else (DM,), verdict.cause)


def attempt(state: State, won: bool) -> Attempt:
    heroes = state.heroes.values()
    fallen = tuple(hero.id for hero in heroes if not hero.hp)
    deeds = tuple((hero.kills, hero.dealt, hero.suffered, hero.chests) for hero in heroes)
    return Attempt(state.chapter, won, state.round, fallen, deeds)


def decision(world: World, state: State, camp: Camp) -> Decision:
    hero = state.heroes[camp.sharing[0]]
    board = world.box.heroes[hero.id]
    spare = [name for name in hero.items if name not in board.always_carries]
    options = list(gear.equips(world, hero.id, hero.in_use, hero.knapsack))
    options += [
        f"give:{name}:{other}"
        for name in spare
        if camp.handed.count(name) < HANDINGS
        for other in state.heroes
        if other != hero.id
    ]
    overloaded = len(hero.items) > board.max_items
    options += [f"discard:{name}" for name in spare] if overloaded else [READY]
    return Decision(hero.id, tuple(options), ShareOut())


def act(play: Play, camp: Camp, verb: str, words: list[str]) -> None:
    hero, rule = play.state.heroes[camp.sharing[0]], "dnd.share-out"
    if verb == "equip":
        gear.equip(play, hero, words[0], "".join(words[1:]), rule=rule)
    elif verb == "give":
        name, taker = words
        gear.trade(play, hero, name, taker, rule=rule)
        camp.handed += (name,)
        camp.sharing += (taker,) * (taker not in camp.sharing)
    elif verb == "discard":
        gear.discard(play, hero, words[0], rule=rule)
    elif len(camp.sharing) > 1:
        camp.sharing = camp.sharing[1:]
    else:
        play.state.camp, play.state.discards = None, ()
        play.record(AdventureBegan(), rule="dnd.campaign")


def _make_camp(play: Play, ahead: World, verdict: Verdict) -> None:
    """Everything but the party's items and its record starts afresh."""
    world, state = play.world, play.state
    camp = Camp(
        tale(world.quest, verdict.won, verdict.cause, bool(state.living())), world.setup.party
    )
    met = [
        *state.circulating,
        *state.discards,
        *(n for h in state.heroes.values() for n in h.items),
    ]
    promoted = ahead.quest.level > world.quest.level
    if promoted:
        play.record(LevelGained(ahead.quest.level), rule="dnd.level")
    _reissue(play, ahead, promoted and world.level_up_items)
    fresh = rooms.start(ahead, {hero.id: hero.items for hero in state.heroes.values()})
    fresh.chapter, fresh.attempts, fresh.camp = state.chapter + verdict.won, state.attempts, camp
    fresh.circulating = tuple(
        name for name in dict.fromkeys(met) if not world.box.items[name].level
    )
    for field in state.__struct_fields__:
        setattr(state, field, getattr(fresh, field))


def _reissue(play: Play, ahead: World, survivors_too: bool) -> None:
    """The dead lose what they had and return with their basic items, whoever has those now."""
    state, rule = play.state, "dnd.campaign"
    basics = {
        name: ahead.box.heroes[name].basic_items[ahead.quest.level - 1] for name in state.heroes
    }
    for hero in state.heroes.values():
        for name in () if hero.hp else hero.items:
            if name not in basics[hero.id]:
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
