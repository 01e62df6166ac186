"""What a quest's notes give or set off, and how the goal comes to be met.

A campaign may try a quest again, but each **source** of gold or an item pays only once.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from underhall.dungeon import notes, seals
from underhall.dungeon.grid import Mask, Square, mask, only, unpack
from underhall.dungeon.quest import Effect
from underhall.games.heroquest.events import Did, GoalMet, GoldChanged, KeyFound, Told
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Doing
from underhall.games.heroquest.rules import gear, reveal
from underhall.games.heroquest.rules.dice import seat_of
from underhall.games.heroquest.state import Hero, Monster, State
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.notes"
_NOTHING = Effect()


def grant(play: Play, hero: Hero, secrets: Iterable[Effect | None], source: str) -> bool:
    """Look these up in the quest, and carry them out. False if they come to nothing."""
    world, seat, written = play.world, seat_of(play, hero), list(filter(None, secrets))
    public = (_public_part(world, each) for each in written)
    effects = tuple(effect for effect in public if effect != _NOTHING)
    effects = play.peek(effects, tuple[Effect, ...], by=seat, rule=_RULE)
    if any(effect.sealed for effect in effects):
        found = seals.among(world.quest, written, world.grid.points[hero.at])
        found = play.peek(found, tuple[seals.Seal, ...], by=seat, rule=_RULE)
        seals.announce(play, found, rule=_RULE)
        play.state.alert()
    paid_before = any(map(_is_a_gift, effects)) and not pays_now(play.state, source)
    for effect in effects:
        _carry_out(play, hero, without_its_gift(world, effect) if paid_before else effect)
    if paid_before and not any(effect.item in world.goal.items for effect in effects):
        play.record(Did(hero.id, Doing.FINDS_IT_TAKEN), rule="heroquest.campaign")
    return bool(effects)


def chest_source(square: Square) -> str:
    return f"chest {square}"


def room_source(mark: str) -> str:
    return f"room {mark}"


def pays_now(state: State, source: str) -> bool:
    """Marks it as paid. False if it already was."""
    if source in state.paid:
        return False
    state.paid += (source,)
    return True


def _is_a_gift(effect: Effect) -> bool:
    """An item that costs gold is a purchase, and can be made again."""
    return effect.gold > 0 or (effect.gold == 0 and bool(effect.item))


def without_its_gift(world: World, effect: Effect) -> Effect:
    """What the goal asks for stays, or the quest could not be won."""
    if not _is_a_gift(effect):
        return effect
    return replace(effect, gold=0, item=effect.item if effect.item in world.goal.items else "")


def _public_part(world: World, written: Effect) -> Effect:
    """No more of it than everyone is about to learn."""
    effect = Effect(**{name: getattr(written, name) for name in Effect.__struct_fields__})
    return replace(
        effect,
        note=seals.aloud(effect),
        sealed=effect.sealed and bool(effect.note),
        open=tuple(world.layout.ids[door] for door in effect.open),
    )


def trigger_notes(play: Play, hero: Hero, when: str, where: Mask) -> bool:
    """Set off the notes on these squares that wait for this moment. False if there are none.

    There is a peek only where there is a note, or no move could ever be undone.
    """
    state = play.state
    due = notes.due(play.world.layout, state.noted, when, where)
    if not due:
        return False
    names = tuple(dict.fromkeys(map(notes.name, due)))
    state.noted += names
    state.alert()
    found = False
    for name in names:
        alike = [
            Effect(note=n.note) if when == "never" else n for n in due if notes.name(n) == name
        ]
        found |= grant(play, hero, alike, name)
    return found


def trigger_notes_around(play: Play, hero: Hero) -> None:
    """Those on squares that are laid out, and those under the hero."""
    while trigger_notes(play, hero, "seen", unpack(play.state.known)):
        pass  # a note may open a door, and so bring another into sight
    trigger_notes(play, hero, "entered", only(hero.at))


def pay(play: Play, gold: int, *, rule: str) -> None:
    """To the party. If it is negative, the party pays as much of it as it has."""
    if gold := max(gold, -play.state.gold):
        play.state.gold += gold
        play.record(GoldChanged(gold), rule=rule)


def after_opening(play: Play, hero: Hero, name: str) -> None:
    """A door or a chest, by the squares that name it."""
    world = play.world
    _set_off(play, hero, name)
    if world.goal.kind == "open" and not play.state.achieved:
        wins = world.layout.ids[world.goal.door] == name
        _achieve(play, play.peek(wins, bool, by=seat_of(play, hero), rule=_RULE))


def after_a_kill(play: Play, hero: Hero, monster: Monster) -> None:
    world, state, goal = play.world, play.state, play.world.goal
    if monster.name:
        _set_off(play, hero, monster.id)
    if goal.kind == "defeat":
        _achieve(play, monster.id == goal.monster)
    elif goal.kind == "defeat-all":
        standing = mask(m.at for m in state.monsters.values() if goal.monster in ("", m.kind))
        fled = any(goal.monster in ("", each.kind) for each in state.fled)
        if not (fled or standing & ~world.layout.walled_off):
            posts = world.grid.cover(
                m.at for m in world.quest.monsters if goal.monster in ("", m.kind)
            )
            left = (standing | (posts & ~mask(state.met))) & ~world.out_of_reach
            _achieve(play, play.peek(not left, bool, by=hero.id, rule=_RULE))


def claim(play: Play, prize: str) -> None:
    """The party has one of the items that the goal asks for."""
    play.state.prizes += (prize,)
    _achieve(play, set(play.world.goal.items) <= set(play.state.prizes))


def _achieve(play: Play, met: bool) -> None:
    if met and not play.state.achieved:
        play.state.achieved = True
        play.state.alert()
        play.record(GoalMet(), rule="heroquest.ending")


def _set_off(play: Play, hero: Hero, name: str) -> None:
    """The triggers for which this door, chest or villain is the first of their causes."""
    world, state = play.world, play.state
    chests = (world.grid.names[at] for at in state.open_chests)
    before = {*state.doors, *state.slain, *chests} - {name}
    due: list[Effect] = []
    for written, trigger in zip(world.quest.triggers, world.layout.triggers, strict=True):
        causes = trigger.opened + trigger.slain
        if name in causes and before.isdisjoint(causes):
            paid = any(f"after {cause}" in state.paid for cause in causes if cause != name)
            due.append(without_its_gift(world, written) if paid else written)
    grant(play, hero, due, f"after {name}")


def _kept_from_an_earlier_try(state: State, prize: str) -> bool:
    retried = any(attempt.chapter == state.chapter for attempt in state.attempts)
    held = sum(hero.items.count(prize) for hero in state.heroes.values())
    return retried and held > state.prizes.count(prize)


def _carry_out(play: Play, hero: Hero, effect: Effect) -> None:
    world, state = play.world, play.state
    state.last_progress = state.round
    if effect.note:
        play.record(Told(effect.note), rule=_RULE)
    pay(play, effect.gold, rule=_RULE)
    if effect.key:
        state.keys, state.keyless = (*state.keys, effect.key), ()
        play.record(KeyFound(effect.key), rule=_RULE)
    needed = effect.item in world.goal.items
    if needed:
        given = not _kept_from_an_earlier_try(state, effect.item)
    else:
        given = bool(effect.item) and world.in_play(world.box.items[effect.item])
    if given:
        gear.gain(play, hero, effect.item, rule=_RULE)
    if needed:
        claim(play, effect.item)
    for rule in world.at[HouseRule.rewarded]:
        rule.rewarded(play, effect)
    for door in effect.open:
        if door not in state.doors:
            reveal.swing_open(play, hero, door)
            after_opening(play, hero, door)
    reveal.summon(play, effect.monsters, reveal.start_square(world), hero.at)
