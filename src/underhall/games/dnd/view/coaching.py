"""Help for a newcomer: first-time tips, and why a thing cannot be done."""

from underhall.dungeon.drawing import door_target
from underhall.dungeon.grid import squares
from underhall.engine.rules import DM
from underhall.engine.scene import Choice, Tip, count, offer_tips
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import ACTIONS, Hero, Monster, Turn
from underhall.games.dnd.view import names

# Each is keyed by the verb that it explains, the most pressing first.
_ANY_TIME = {
    "move": (
        "A hero has two actions a turn. Walk to a bright square for one, or a dotted one for both."
    ),
    "attack": (
        "Pick a monster to attack it. Your swords, less its armour, come off the hit points "
        "on its dark badge."
    ),
    "reroll": "This weapon lets you roll one die again. The second result stands.",
    "disable": "A trap that you have found is still armed. Pick it to try to disable it.",
    "use": "Potions and artifacts take no action. Open a glowing card to use it.",
    "cast": "Open a glowing spell card to cast it. It takes an action and spell points.",
    "heal": (
        "The cleric heals himself or a hero next to him: pick the hero. Each hit point costs "
        "a spell point."
    ),
    "turn-undead": "The cleric can try to turn the undead in his room, so that they miss a turn.",
    "power": "A power attack rolls stronger dice, but a star on the black die loses the weapon.",
}
_WHEN_QUIET = {
    "search": "Rooms can hide traps. A search may show the nearest before somebody treads on it.",
    "chest": (
        "Pick a chest to walk onto it and open it. Most hold an item; a few are booby-trapped."
    ),
    "open": (
        "A door shows the next room and deals the order of play afresh. Gather the party "
        "first: with no monster about, a hero can set out for any square."
    ),
    "wait": "A hero with nothing to do can Wait, and is not asked again until the others are done.",
    "equip": "Only items in use count. Open a card in the knapsack to swap it in, for an action.",
    "give": "Heroes who stand side by side can hand items over: open your own card.",
}
_MASTERS = {
    "place": "Put each monster on an outlined square. Initiative is dealt once all are placed.",
    "pick": "Use your monsters one at a time: pick one to begin. Undo puts it down again.",
    "done": "A monster moves and attacks, in either order, or moves twice. Then end its turn.",
}


def tips(survey: Survey, seat: str, choices: list[Choice]) -> list[Tip]:
    if seat == DM:
        return offer_tips("dnd-dm", _MASTERS, choices)
    if survey.state.turn is None:
        return []
    return offer_tips("dnd", _ANY_TIME | ({} if survey.state.monsters else _WHEN_QUIET), choices)


def refusals(survey: Survey, choices: list[Choice]) -> dict[str, str]:
    world, state, turn = survey.world, survey.state, survey.state.turn
    if turn is None:
        return {"": "Open the door to begin."}
    actor = state.figure(turn.actor)
    who = names.name(world, actor.id)
    move = count(world.speed(actor), "square")
    why = {"": f"{who} cannot get there this turn: a move is {move}."}
    if not isinstance(actor, Hero):
        return why
    spent = "" if turn.actions else f"{who} has no action left."
    for monster in state.monsters.values():
        why[monster.id] = spent or _no_attack(survey, turn, actor, monster)
    for door in survey.explored.shut_doors:
        why[door_target(door.id)] = spent or f"{who} must get to it with an action left."
    for name in () if state.keys else state.locks:
        why[door_target(name)] = "It is locked. The key must be in a chest somewhere."
    for name in state.sealed:
        why[door_target(name)] = "It has locked behind the party for good."
    for square in squares(survey.chests):
        why[names.chest_id(world, square)] = spent or f"{who} must get onto it with an action left."
    for name in actor.items:
        item = world.box.items[name]
        if item.type == "spell" and not world.slots(actor.id, item):
            why[names.card_id(name)] = f"{who} cannot cast this spell."
        elif name in state.cast_once:
            why[names.card_id(name)] = "It has been cast already in this adventure."
        elif world.cost(actor.id, item) > actor.sp:
            why[names.card_id(name)] = f"{who} has too few spell points."
        elif item.attack and name in actor.in_use:
            why[names.card_id(name)] = "To attack with it, pick a monster."
    open_to = {choice.target for choice in choices if choice.weight != "faint" or choice.path}
    return {target: text for target, text in why.items() if not target or target not in open_to}


def _no_attack(survey: Survey, turn: Turn, hero: Hero, monster: Monster) -> str:
    who = names.name(survey.world, hero.id)
    attacks = [attack for _, attack, cost in survey.world.kit(hero).attacks if cost <= hero.sp]
    if not survey.world.allows(turn, "combat"):
        return "At this table a hero's two actions must differ."
    if not attacks:
        return f"{who} has no weapon in use."
    if all(attack.slow for attack in attacks) and turn.actions < ACTIONS:
        return f"{who}'s weapon takes both actions."
    if survey.next_to(hero.at, monster.at):
        return "Too close: a ranged attack cannot hit the next square."
    if any(attack.ranged for attack in attacks):
        return f"{who} has no line of sight to it."
    return f"{who} must stand next to it, and not diagonally."
