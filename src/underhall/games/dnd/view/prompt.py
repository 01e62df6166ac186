"""Putting each question into words."""

from underhall.dungeon import seals
from underhall.dungeon.campaign import onward
from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.engine.scene import Choice, Prompt, count
from underhall.games.dnd import questions as q
from underhall.games.dnd.rules import goals
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.view import cards, coaching, names
from underhall.games.dnd.view.choices import attack_choice, change_choice, item_choice
from underhall.games.dnd.view.turn_choices import turn_choices
from underhall.games.dnd.world import World

_BUTTONS = {
    "stay": "Stay here",
    "pass": "Not now",
    "keep": "Keep",
    "redraw": "Draw again",
    "stow": "Into the knapsack",
    "end-turn": "End turn",
    "agree": "Agree",
    "refuse": "Refuse",
}
_ITEM_VERBS = {
    "discard": "Discard",
    "replace": "In place of",
    "wield": "Attack with",
    "take": "Keep",
}
_SQUARE_VERBS = {"stand": "Stand here", "place": "Place it here", "to": "Go here"}


def prompt(survey: Survey, seat: str | None, decision: Decision) -> Prompt:
    who = names.name(survey.world, decision.seat)
    if seat != decision.seat:
        return Prompt(seat=decision.seat, text=f"{who} is thinking.")
    readings = list(seals.choices(decision, survey.state))
    decision = seals.left_shut(decision)
    asked = _ask(survey, decision)
    asked.text, asked.topic = f"{who}: {asked.text}", decision.question.topic
    if isinstance(decision.question, q.HeroTurn | q.MonsterTurn | q.FirstDoor):
        asked.choices = turn_choices(survey, decision)
        asked.refusals = coaching.refusals(survey, asked.choices)
    else:
        asked.choices = [_answer(survey, decision, option) for option in decision.options]
    for hero in survey.state.heroes.values() if survey.state.camp else ():
        why = (
            f"Only {names.name(survey.world, hero.id)} can hand this on, and each hero has a turn."
        )
        asked.refusals |= {names.card_id(n): why for n in hero.items if hero.id != decision.seat}
    asked.tips = coaching.tips(survey, decision.seat, asked.choices)
    asked.choices += readings
    return asked


def _ask(survey: Survey, decision: Decision) -> Prompt:
    world, state, question = survey.world, survey.state, decision.question
    asked = Prompt(seat=decision.seat, text="")
    asked.text, asked.detail = _wording(survey, decision)
    shown = []
    match question:
        case q.Reroll(dice=dice) | q.SecondChance(dice=dice):
            asked.dice = cards.faces(world, dice)
        case q.Redraw(item=item) | q.Sacrifice(item=item):
            shown = [item]
        case q.Stow(item=item):
            shown = [item, *(option.removeprefix("replace:") for option in decision.options[:-1])]
        case q.Trade(offered=offered, wanted=wanted):
            shown = [offered, wanted]
        case q.Overloaded():
            shown = list(state.heroes[decision.seat].items)
        case q.KeepWhich() | q.Disarmed():
            shown = [option.partition(":")[2] for option in decision.options]
        case q.Called() | q.Harm() | q.LastMoment() | q.Hindsight() | q.TurnOver() | q.Fortune():
            shown = [o.split(":")[1] for o in decision.options if o.startswith("use:")]
    asked.cards = [cards.item_card(world, item) for item in dict.fromkeys(shown)]
    return asked


def _wording(survey: Survey, decision: Decision) -> tuple[str, str]:
    world, state = survey.world, survey.state
    match decision.question:
        case q.Muster():
            return "take your place.", "Someone must stand at the door"
        case q.FirstDoor():
            return "open the door.", "It is outlined on the board"
        case q.TurnOver():
            return "use an item, or end the turn.", _left(survey)
        case q.SquaresLeft():
            return "walk on, or end the turn.", _left(survey)
        case q.HeroTurn():
            return "move, or pick a target." if state.monsters else "explore.", _left(survey)
        case q.PlaceMonster():
            return f"place {names.name(world, state.arriving[0].id)}.", "Not in front of a door"
        case q.PickMonster():
            return "pick a monster.", "Each may act once; those that have are tapped"
        case q.MonsterTurn() if state.turn:
            return f"move or attack with {names.name(world, state.turn.actor)}.", _left(survey)
        case q.Ambush():
            return "use an item first?", "The monsters are about to move"
        case q.Called():
            return "use an item?", "It takes no action"
        case q.Reroll(damage=damage):
            return "roll a die again?", f"As it stands: {damage} damage"
        case q.LastMoment(target=target, damage=damage, damage_after=after):
            item = names.item_name(world, decision.options[0].split(":")[1])
            return (
                f"use {item} now?",
                f"{names.name(world, target)} would take {after} damage, not {damage}",
            )
        case q.Harm(victim=victim, damage=damage):
            whose = "" if victim == decision.seat else f"It would kill {names.name(world, victim)}"
            return f"ward off {damage} damage?", whose
        case q.SecondChance():
            return "have this roll made again?", "It costs the Potion of Hindsight"
        case q.Fortune():
            return "call on fortune at this chest?", ""
        case q.KeepWhich(left=left):
            return "pick a card to keep.", f"{left} still to pick"
        case q.Sacrifice(item=item):
            return "pick who suffers.", names.item_name(world, item)
        case q.FreeAttack(target=target):
            return f"attack {names.name(world, target)}.", "Pick the weapon or spell"
        case q.Disarmed():
            return "give up a weapon.", "The Ooze engulfs one that is in use"
        case q.Slide(hero=hero):
            return f"pick where {names.name(world, hero)} comes out.", "Anywhere on the grass"
        case q.ShareOut() if q.READY in decision.options:
            return "share out your items.", "Open a card to hand it over or put it to use"
        case q.ShareOut():
            most = world.box.heroes[decision.seat].max_items
            return (
                "you have too much to carry.",
                f"Open a card to hand it over or discard it; {most} is the limit",
            )
        case q.Hindsight(victim=victim, trap=trap):
            sprung = world.box.traps.get(trap) or world.box.items[trap]
            return f"cancel the {sprung.name}?", f"{names.name(world, victim)} has set it off"
        case q.Redraw(item=item, draws_left=left):
            card = world.box.items[item]
            barred = card.type != "potion" and not world.slots(decision.seat, card)
            warning = "You cannot use it, but could hand it on. " * barred
            return (
                f"keep this {card.type}?",
                f"{warning}The amulet allows {count(left, 'more draw')}",
            )
        case q.Stow(item=item):
            return f"put {names.item_name(world, item)} to use?", ""
        case q.Trade(hero=hero, offered=offered, wanted=wanted):
            return (
                f"trade {names.item_name(world, wanted)} for {names.item_name(world, offered)}?",
                f"{names.name(world, hero)} offers it",
            )
        case q.Overloaded():
            return "discard an item.", "That is one too many to carry"
        case q.WhereTo(figure=figure, item=item):
            return f"pick a square for {names.name(world, figure)}.", names.item_name(world, item)
        case q.FreeMove():
            return "make a free move?", ""
        case q.Betray(victim=victim):
            return f"you must attack {names.name(world, victim)}.", "Pick the weapon"
        case q.WhichUndead():
            return "pick the undead to turn.", ""
    raise TypeError(decision.question)


def _left(survey: Survey) -> str:
    turn = survey.state.turn
    assert turn is not None
    parts = [(turn.actions, "action"), (turn.steps, "square")]
    left = " and ".join(count(number, noun) for number, noun in parts if number)
    return f"{left or 'No actions'} left"


def _answer(survey: Survey, decision: Decision, option: str) -> Choice:
    world = survey.world
    verb, _, what = option.partition(":")
    if verb in _SQUARE_VERBS:
        choice = Choice(option=option, label=_SQUARE_VERBS[verb], target=what)
        if isinstance(decision.question, q.FreeMove):
            hero = survey.state.heroes[decision.seat]
            [leg] = survey.reach(hero, world.speed(hero)).route(world.grid.named[what])
            choice.path = [world.grid.points[square] for square in (hero.at, *leg)]
        return choice
    if verb in _ITEM_VERBS:
        label = f"{_ITEM_VERBS[verb]} {names.item_name(world, what)}"
        on_card = verb in ("discard", "take")
        choice = Choice(option=option, label=label, target=names.card_id(what) * on_card)
        # An item that is discarded at camp goes back to its chest.
        if verb == "discard" and what in goals.to_keep(world) and not survey.state.camp:
            choice.detail = "Without it the adventure is lost"
        return choice
    if verb in ("equip", "give"):
        choice = change_choice(world, option)
        choice.detail = _about_the_taker(survey, *what.split(":")) if verb == "give" else ""
        return choice
    if verb in ("attack", "power"):
        hero, (target, item) = survey.state.heroes[decision.seat], what.split(":")
        attack, foe = world.box.items[item].attack, survey.state.monsters[target]
        assert attack is not None
        choice = attack_choice(survey, hero, option, attack, item, foe, hero.at)
        choice.target = ""
        return choice
    if isinstance(decision.question, q.Sacrifice):
        card = world.box.items[decision.question.item]
        lost = card.amount if what == decision.seat else card.to_another
        dies = ", and falls" * (lost >= survey.state.heroes[what].hp)
        label = f"{names.name(world, what)} loses {count(lost, 'hit point')}{dies}"
        return Choice(option=option, label=label)
    if verb in ("pick", "face"):
        return Choice(option=option, label=f"Pick {names.name(world, what)}", target=what)
    if verb == "reroll":
        return _reroll(world, decision, option, int(what))
    if verb == "use":
        choice = item_choice(world, decision.seat, option)
        if not isinstance(decision.question, q.Called):
            choice.target, choice.weight = "", "main"
        return choice
    if camp := survey.state.camp:
        label = onward([names.name(world, hero) for hero in camp.sharing])
        return Choice(option=option, label=label, weight="main")
    main = option == decision.default and option != q.PASS and decision.seat != DM
    return Choice(option=option, label=_BUTTONS[option], weight="main" if main else "plain")


def _about_the_taker(survey: Survey, item: str, taker: str) -> str:
    world, card = survey.world, survey.world.box.items[item]
    load = f"Carries {len(survey.state.heroes[taker].items)} of {world.box.heroes[taker].max_items}"
    return load + " · cannot use it" * (card.type != "potion" and not world.slots(taker, card))


def _reroll(world: World, decision: Decision, option: str, die: int) -> Choice:
    assert isinstance(decision.question, q.Reroll)
    return Choice(
        option=option,
        label="Re-roll",
        dice=[cards.face(world, *decision.question.dice[die])],
        weight="main" if option == decision.default else "plain",
    )
