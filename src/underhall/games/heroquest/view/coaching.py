"""Help for a newcomer: first-time tips, and why a thing cannot be done."""

from collections.abc import Iterator

from underhall.dungeon.actions import Done, Give, Move, OpenChest, OpenDoor, Pick
from underhall.dungeon.drawing import door_target
from underhall.dungeon.grid import mask, squares
from underhall.dungeon.names import (
    chest_id,
)
from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.engine.scene import Choice, Tip, offer_tips
from underhall.engine.words import N_, _
from underhall.games.heroquest.actions import (
    AttackFoe,
    CastSpell,
    Disarm,
    Hold,
    Jump,
    Search,
    SearchCorridor,
    SearchThoroughly,
    TalkTo,
)
from underhall.games.heroquest.rules import campaign, gear
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.view import names

# The most pressing come first.
_TIPS = {
    Move.verb: N_(
        "A turn is one move and one action, in either order. Pick a square to walk there."
    ),
    AttackFoe.verb: N_(
        "Pick a monster to attack. Each skull that it cannot block takes a body point."
    ),
    Jump.verb: N_("You can try to jump a trap from the next square: pick where you would land."),
    TalkTo.verb: N_("Pick a person to talk. What you answer may be remembered."),
    OpenDoor.verb: N_("Pick a door to walk up and open it. It costs nothing, and you can walk on."),
    Search.verb: N_("Search a room for traps and secret doors before you search it for treasure."),
    SearchThoroughly.verb: N_(
        "A thorough search takes the whole turn, but finds everything in one go."
    ),
    SearchCorridor.verb: N_(
        "Corridors hide traps too. Search as you go to find them, at half speed."
    ),
    OpenChest.verb: N_("Pick a chest to open it. Search for traps first."),
    Disarm.verb: N_("A trap that has been found may still be armed. Pick it to try to disarm it."),
    CastSpell.verb: N_(
        "Open a spell card to cast it. It takes the action, and works once in a quest."
    ),
    Hold.verb: N_(
        "Only what is in your hands counts. Open a card in the pack to swap, before you act."
    ),
}
_MASTERS = {
    Pick.verb: N_("Use your monsters one at a time: pick one to begin."),
    Done.verb: N_("A monster moves and attacks, in either order. Then end its turn."),
}


def tips(survey: Survey, seat: str, choices: list[Choice]) -> list[Tip]:
    if seat == DM:
        return offer_tips("heroquest-dm", _MASTERS, choices)
    return offer_tips("heroquest", _TIPS if survey.state.turn else {}, choices)


def refusals(
    survey: Survey, turn: Turn, decision: Decision, choices: list[Choice]
) -> dict[str, str]:
    actor, who = survey.state.figure(turn.actor), names.name(survey.world, turn.actor)
    if turn.steps:
        why = {"": _("{figure} cannot get there this turn.", figure=who)}
    else:
        why = {"": _("{figure} can move no more.", figure=who)}
    if not isinstance(actor, Hero) or turn.seat == DM:
        return why
    spent = _("{hero} has already acted.", hero=who) if turn.acted else ""
    # A card that can only be handed on or taken up still says why it cannot be played.
    handling = {action.id for action in decision.actions if type(action) in (Give, Hold)}
    open_to = {choice.target for choice in choices if choice.option not in handling}
    found = [*_on_the_board(survey, who, spent), *_on_cards(survey, actor, who, spent)]
    return why | {target: text for target, text in found if target not in open_to}


def _on_the_board(survey: Survey, who: str, spent: str) -> Iterator[tuple[str, str]]:
    """`spent` is the refusal for whatever takes an action, if the hero has none left."""
    state = survey.state
    for monster in state.monsters:
        yield monster, spent or _("{hero} has no weapon to hand that reaches it.", hero=who)
    for door in survey.explored.shut_doors:
        if door.id in state.keyless:
            why = _("It is locked, and none of the party's keys fits.")
        elif door.id in state.jammed:
            why = _("It is jammed, and forcing it takes the action.")
        else:
            why = _("{hero} must get to it first.", hero=who)
        yield door_target(door.id), why
    if survey.world.chests_open_by_hand:
        how = _("It is opened from the next square, with no monster there.")
    else:
        how = _("Search the room for treasure, with no monster there.")
    for square in squares(survey.explored.chests & ~mask(state.open_chests)):
        yield chest_id(survey.grid, square), spent or how


def _on_cards(survey: Survey, hero: Hero, who: str, spent: str) -> Iterator[tuple[str, str]]:
    for name in hero.spells:
        yield names.card_id(hero.id, name), spent or _("There is nobody in sight to cast it on.")
    for name in hero.items:
        if not gear.may_use(survey.world, hero, name):
            yield names.card_id(hero.id, name), _("{hero} cannot use this.", hero=who)
        elif name in hero.held and name not in gear.usable(survey.world, hero).items:
            yield names.card_id(hero.id, name), _("No arrows are left.")


def at_the_stall(survey: Survey, seat: str, choices: list[Choice]) -> dict[str, str]:
    world, state, why = survey.world, survey.state, {}
    assert state.camp is not None
    for name in state.camp.stock:
        if campaign.price(world, state, name) > state.gold:
            text = _("The party has only {gold} gold.", gold=state.gold)
        else:
            text = _("Nobody can use it, or carry it.")
        why[names.card_id(names.WARES, name)] = text
    for hero in state.party():
        if hero.id != seat:
            text = _("Only {hero} can hand this on.", hero=names.name(world, hero.id))
            why |= {names.card_id(hero.id, name): text for name in hero.items}
    open_to = {choice.target for choice in choices}
    return {target: text for target, text in why.items() if target not in open_to}
