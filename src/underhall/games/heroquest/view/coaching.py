"""Help for a newcomer: first-time tips, and why a thing cannot be done."""

from underhall.dungeon.drawing import door_target
from underhall.dungeon.grid import mask, squares
from underhall.engine.rules import DM
from underhall.engine.scene import Choice, Tip, offer_tips
from underhall.games.heroquest.rules import campaign, gear
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.view import names

# Each is keyed by the verb that it explains, the most pressing first.
_TIPS = {
    "move": "A turn is one move and one action, in either order. Pick a square to walk there.",
    "attack": "Pick a monster to attack. Each skull that it cannot block takes a body point.",
    "jump": "You can try to jump a trap from the next square: pick where you would land.",
    "talk": "Pick a person to talk. What you answer may be remembered.",
    "open": "Pick a door to walk up and open it. It costs nothing, and you can walk on.",
    "search": "Search a room for traps and secret doors before you search it for treasure.",
    "thorough": "A thorough search takes the whole turn, but finds everything in one go.",
    "creep": "Corridors hide traps too. Search as you go to find them, at half speed.",
    "chest": "Pick a chest to open it. Search for traps first.",
    "disarm": "A trap that has been found may still be armed. Pick it to try to disarm it.",
    "cast": "Open a spell card to cast it. It takes the action, and works once in a quest.",
    "hold": "Only what is in your hands counts. Open a card in the pack to swap, before you act.",
}
_MASTERS = {
    "pick": "Use your monsters one at a time: pick one to begin.",
    "done": "A monster moves and attacks, in either order. Then end its turn.",
}


def tips(survey: Survey, seat: str, choices: list[Choice]) -> list[Tip]:
    if seat == DM:
        return offer_tips("heroquest-dm", _MASTERS, choices)
    return offer_tips("heroquest", _TIPS if survey.state.turn else {}, choices)


def refusals(survey: Survey, turn: Turn, choices: list[Choice]) -> dict[str, str]:
    world, state = survey.world, survey.state
    actor, who = state.figure(turn.actor), names.name(world, turn.actor)
    why = {"": f"{who} cannot get there this turn." if turn.steps else f"{who} can move no more."}
    if not isinstance(actor, Hero) or turn.seat == DM:
        return why
    spent = f"{who} has already acted." * turn.acted
    for monster in state.monsters.values():
        why[monster.id] = spent or f"{who} has no weapon to hand that reaches it."
    for door in survey.explored.shut_doors:
        stuck = "It is jammed, and forcing it takes the action." * (door.id in state.jammed)
        locked = "It is locked, and none of the party's keys fits." * (door.id in state.tried)
        why[door_target(door.id)] = locked or stuck or f"{who} must get to it first."
    for square in squares(survey.explored.chests & ~mask(state.opened)):
        by_hand = any(rule.keeps_chests_shut for rule in world.house)
        how = "It is opened from the next square" if by_hand else "Search the room for treasure"
        why[names.chest_id(survey.grid.names[square])] = spent or f"{how}, with no monster there."
    for name in actor.spells:
        why[names.card_id(actor.id, name)] = spent or "There is nobody in sight to cast it on."
    for name in actor.items:
        if not gear.may_use(world, actor, name):
            why[names.card_id(actor.id, name)] = f"{who} cannot use this."
        elif name in actor.held and name not in gear.in_use(world, actor):
            why[names.card_id(actor.id, name)] = "No arrows are left."
    open_to = {
        choice.target for choice in choices if not choice.option.startswith(("give", "hold"))
    }
    return {target: text for target, text in why.items() if not target or target not in open_to}


def at_the_stall(survey: Survey, seat: str, choices: list[Choice]) -> dict[str, str]:
    world, state, why = survey.world, survey.state, {}
    for name in state.camp.stock if state.camp else ():
        dear = campaign.price(world, state, name) > state.gold
        why[names.card_id(names.WARES, name)] = (
            f"The party has only {state.gold} gold." if dear else "Nobody can use it, or carry it."
        )
    for hero in state.party():
        for name in hero.items if hero.id != seat else ():
            why[names.card_id(hero.id, name)] = (
                f"Only {names.name(world, hero.id)} can hand this on."
            )
    open_to = {choice.target for choice in choices}
    return {target: text for target, text in why.items() if target not in open_to}
