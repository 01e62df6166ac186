"""Putting each question into words."""

from copy import copy

from underhall.dungeon import seals
from underhall.dungeon.campaign import onward
from underhall.engine.decision import Decision
from underhall.engine.scene import Card, Choice, Prompt, count
from underhall.games.heroquest import questions as q
from underhall.games.heroquest.rules import campaign, people
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Turn
from underhall.games.heroquest.view import cards, choices, coaching, names, wording
from underhall.games.heroquest.view.turn_choices import TurnChoices
from underhall.games.heroquest.world import World

# The client's build bundles only those icons that are named as `icon=`.
_ELEMENTS = {
    "air": Choice(label="Air", icon="whirlwind"),
    "earth": Choice(label="Earth", icon="stone-wall"),
    "fire": Choice(label="Fire", icon="flame"),
    "water": Choice(label="Water", icon="drop"),
}
_BUTTONS = {
    q.LATER: Choice(
        label="Let others buy first", detail="Bots ahead of you may spend", weight="faint"
    ),
    q.SPEND_THE_REST: Choice(label="Let bots spend the rest", detail="Otherwise they buy nothing"),
    q.AGREE: Choice(label="Agree", weight="main"),
    q.REFUSE: Choice(label="Refuse"),
}
_ON_CARDS = {"use": "Drink", "cast": "Cast", "break": "Break", "ring": "Store"}


def prompt(survey: Survey, seat: str | None, decision: Decision) -> Prompt:
    world, turn, question = survey.world, survey.state.turn, decision.question
    who = names.name(world, decision.seat)
    if seat != decision.seat:
        return Prompt(seat=decision.seat, text=f"{who} is thinking.")
    readings = list(seals.choices(decision, survey.state))
    decision = seals.left_shut(decision)
    text, detail = _wording(survey, decision)
    asked = Prompt(seat=decision.seat, text=f"{who}: {text}", detail=detail, topic=question.topic)
    if turn and isinstance(question, q.HeroTurn | q.MonsterTurn):
        asked.choices = TurnChoices(survey, turn, decision).all()
        asked.refusals = coaching.refusals(survey, turn, asked.choices)
        asked.dice = [] if turn.moved else cards.faces(turn.dice)
    else:
        asked.choices = [_answer(survey, decision, option) for option in decision.options]
        for choice, option in zip(asked.choices, decision.options, strict=True):
            choice.option = option
        asked.cards = _cards(world, decision)
    if isinstance(question, q.Shop):
        asked.refusals = coaching.at_the_stall(survey, decision.seat, asked.choices)
    asked.tips = coaching.tips(survey, decision.seat, asked.choices)
    asked.choices += readings
    return asked


def _wording(survey: Survey, decision: Decision) -> tuple[str, str]:
    world, state, turn = survey.world, survey.state, survey.state.turn
    match decision.question:
        case q.HeroTurn() if set(decision.options) <= {q.END_TURN, q.WAIT}:
            return "end the turn.", "Nothing is left to do"
        case q.HeroTurn() if turn and turn.actor != turn.seat:
            return f"move {names.name(world, turn.actor)}.", _left(turn, False)
        case q.HeroTurn() if turn:
            plan = "make for the stairs." if state.achieved and survey.exit else "explore."
            return _in_a_fight(turn) if state.monsters else plan, _left(turn, not turn.acted)
        case q.MonsterDone() if turn:
            return f"end the turn of {names.name(world, turn.actor)}.", "Nothing is left to do"
        case q.MonsterTurn() if turn:
            plan = "move" if turn.acted else "move or attack with" if turn.steps else "attack with"
            return f"{plan} {names.name(world, turn.actor)}.", _left(turn, not turn.acted)
        case q.PickMonster():
            return "pick a monster.", "Each may move and attack once"
        case q.Draft():
            return "pick a set of spells.", "Open a card to read its spells"
        case q.NameSpell():
            return "name a spell for the Spell Ring.", "It can then be cast twice"
        case q.NameEnemy():
            return "pick a racial enemy.", "You attack it with one more die"
        case q.Guard(skulls=skulls):
            return "drink before you defend?", f"The attack has {count(skulls, 'skull')}"
        case q.Dying():
            return "you are dying. Save yourself.", ""
        case q.BreakBow(damage=damage):
            return (
                "let your bow take the blow?",
                f"You would lose {damage - 1}, not {damage}; it breaks",
            )
        case q.Overloaded():
            return "leave a weapon behind.", "That is one too many to carry"
        case q.Sinking():
            return "let go of an item.", "The quicksand takes two"
        case q.StepAside():
            return "step aside.", "Pick an outlined square"
        case q.Pay(hero=hero, person=name, gold=gold):
            return (
                f"may {names.name(world, hero)} pay {gold} gold to {world.people[name].name}?",
                f"The party has {state.gold} gold",
            )
        case q.Talk(person=name):
            person = world.people[name]
            shut = [(a.text, people.refusal(world, state, a)) for a in person.answers]
            return f"answer {person.name}.", " ".join(f"“{a}”: {why}." for a, why in shut if why)
    return "buy, and share out.", f"Open a card. The party has {state.gold} gold"


def _in_a_fight(turn: Turn) -> str:
    if not turn.steps:
        return "act, or end the turn."
    return "move, or end the turn." if turn.acted and not turn.spare else "move, or pick a target."


def _left(turn: Turn, action: bool) -> str:
    parts = [count(turn.steps, "square")] * bool(turn.steps) + ["an action"] * action
    said = f"{' and '.join(parts) or 'Nothing'} left"
    said += " · charging" * (turn.charging and not turn.struck) + " · searching" * turn.searching
    return said[0].upper() + said[1:]


def _cards(world: World, decision: Decision) -> list[Card]:
    asked = [option.partition(":") for option in decision.options]
    if isinstance(decision.question, q.Draft):
        return [_element(world, element) for _, _, element in asked]
    shown = (*_ON_CARDS, *["discard"] * (not isinstance(decision.question, q.Shop)))
    return [cards.any_card(world, decision.seat, what) for verb, _, what in asked if verb in shown]


def _element(world: World, element: str) -> Card:
    spells = [spell for spell in world.box.spells.values() if spell.element == element]
    return Card(
        id=names.card_id("draft", element),
        name=element.title(),
        kind="Spells",
        icon=_ELEMENTS.get(element, spells[0]).icon,
        origin="yours" if any(spell.origin == "yours" for spell in spells) else spells[0].origin,
        brief=", ".join(spell.name for spell in spells),
        text=" ".join(f"{spell.name}: {wording.of_spell(spell)[1]}" for spell in spells),
    )


def _answer(survey: Survey, decision: Decision, option: str) -> Choice:
    world, state, seat = survey.world, survey.state, decision.seat
    verb, *words = option.split(":")
    match verb, decision.question:
        case "draft", _:
            return Choice(label=words[0].title(), icon=_element(world, words[0]).icon)
        case "pick", _:
            return Choice(label=f"Pick {names.name(world, words[0])}", target=words[0])
        case "to", _:
            return Choice(label="Step here", target=words[0])
        case "answer", q.Talk(person=person):
            answer = world.people[person].answers[int(words[0])]
            return Choice(label=answer.text + f" ({-answer.gold} gold)" * (answer.gold < 0))
        case "buy", _:
            label, price = (
                f"Buy it for {names.name(world, words[1])}",
                campaign.price(world, state, words[0]),
            )
            detail, listed = f"{price} gold", world.box.items[words[0]].price
            if price != listed:
                detail = f"{price} gold, not {listed}, for the party's reputation"
            return Choice(
                label=label,
                detail=detail,
                target=names.card_id(names.WARES, words[0]),
            )
        case "give", _:
            return choices.gift(world, state, state.heroes[seat], *words)
        case "discard", question:
            choice = Choice(label="Leave it behind", target=names.card_id(seat, words[0]))
            choice.weight = "faint" if isinstance(question, q.Shop) else "plain"
            return choice
        case _ if option in _BUTTONS:
            return copy(_BUTTONS[option])
        case "ready", _ if state.camp:
            label = onward([names.name(world, hero) for hero in state.camp.shopping])
            return Choice(label=label, weight="main")
        case "end-turn" | "pass", _:
            return Choice(label="End turn" if verb == "end-turn" else "Not now")
        case _ if verb in _ON_CARDS:
            return Choice(label=f"{_ON_CARDS[verb]} {names.thing(world, words[0])}")
    return world.by_verb[verb].describe(survey, state.heroes[seat], verb, words)
