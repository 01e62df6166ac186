"""Putting each question into words."""

from collections.abc import Iterator

from underhall.dungeon import seals
from underhall.dungeon.actions import (
    AGREE,
    REFUSE,
    Discard,
    Give,
    GiveAnswer,
    Pick,
    Ready,
    To,
    Use,
    Wait,
)
from underhall.dungeon.campaign import onward
from underhall.dungeon.script import showing
from underhall.dungeon.script.questions import GiveUp, Riddle
from underhall.engine.actions import END_TURN, PASS, Action, EndTurn
from underhall.engine.decision import Decision, Question
from underhall.engine.scene import Card, Choice, Prompt
from underhall.engine.words import N_, _, ngettext, sentences, translate
from underhall.games.heroquest import questions as q
from underhall.games.heroquest.actions import (
    AMBUSH,
    SHOP_LATER,
    SPEND_THE_REST,
    Buy,
    CastSpell,
    ChooseEnemy,
    SacrificeBow,
    Sell,
    StoreSpell,
    TakeSpells,
)
from underhall.games.heroquest.house import ambush
from underhall.games.heroquest.rules import campaign, people
from underhall.games.heroquest.state import State, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.view import cards, choices, coaching, names
from underhall.games.heroquest.view.turn_choices import TurnChoices
from underhall.games.heroquest.world import World

_QUESTIONS: dict[type[Question], tuple[str, str]] = {
    q.PickMonster: (N_("{who}: pick a monster."), N_("Each may move and attack once")),
    q.Draft: (N_("{who}: pick a set of spells."), N_("Open a card to read its spells")),
    q.NameSpell: (N_("{who}: name a spell for the Spell Ring."), N_("It can then be cast twice")),
    q.NameEnemy: (N_("{who}: pick a racial enemy."), N_("You attack it with one more die")),
    q.Dying: (N_("{who}: you are dying. Save yourself."), ""),
    q.Leaping: (N_("{who}: drink before you jump?"), ""),
    q.Overloaded: (N_("{who}: leave a weapon behind."), N_("That is one too many to carry")),
    q.Sinking: (N_("{who}: let go of an item."), N_("The quicksand takes two")),
    q.StepAside: (N_("{who}: step aside."), N_("Pick an outlined square")),
    q.Shop: (N_("{who}: buy, and share out."), N_("Open a card. The party has {gold} gold")),
}
_BUTTONS: dict[Action, Choice] = {
    SHOP_LATER: Choice(
        label=N_("Let others buy first"), detail=N_("Bots ahead of you may spend"), weight="faint"
    ),
    SPEND_THE_REST: Choice(
        label=N_("Let bots spend the rest"), detail=N_("Otherwise they buy nothing")
    ),
    AMBUSH: Choice(label=N_("Spring the ambush"), weight="main"),
    AGREE: Choice(label=N_("Agree"), weight="main"),
    REFUSE: Choice(label=N_("Refuse")),
    END_TURN: Choice(label=N_("End turn")),
    PASS: Choice(label=N_("Not now")),
}
_ON_CARDS: dict[type[Action], str] = {
    Use: N_("Drink {card}"),
    CastSpell: N_("Cast {card}"),
    SacrificeBow: N_("Break {card}"),
    StoreSpell: N_("Store {card}"),
}


def prompt(survey: Survey, seat: str | None, decision: Decision) -> Prompt:
    world, turn, question = survey.world, survey.state.turn, decision.question
    who = names.name(world, decision.seat)
    if seat != decision.seat:
        return Prompt(seat=decision.seat, text=_("{who} is thinking.", who=who))
    if isinstance(question, Riddle | GiveUp):
        return showing.prompt(world, decision, who)
    readings = list(seals.choices(decision, survey.state))
    decision = seals.left_shut(decision)
    asked = Prompt(seat=decision.seat, text="", topic=question.topic)
    if turn and isinstance(question, q.HeroTurn | q.MonsterTurn):
        asked.text, asked.detail = _ask_for_a_move(survey, turn, decision, who)
        on_offer = TurnChoices(survey, turn, decision)
        asked.choices, asked.extras = on_offer.all(), list(on_offer.against_friends())
        asked.refusals = coaching.refusals(survey, turn, decision, asked.choices)
        asked.dice = [] if turn.moved else cards.faces(turn.dice)
    else:
        asked.text, asked.detail = _ask(world, survey.state, question, who)
        for action in decision.actions:
            choice = _answer(survey, decision, action)
            choice.option = action.id
            asked.choices.append(choice)
        if isinstance(question, q.Shop):
            asked.refusals = coaching.at_the_stall(survey, decision.seat, asked.choices)
        else:
            asked.cards = _cards(world, decision)
    asked.tips = coaching.tips(survey, decision.seat, asked.choices)
    asked.choices += readings
    return asked


def _ask_for_a_move(survey: Survey, turn: Turn, decision: Decision, who: str) -> tuple[str, str]:
    """The text and the detail."""
    figure, by_hero = (
        names.name(survey.world, turn.actor),
        isinstance(decision.question, q.HeroTurn),
    )
    if isinstance(decision.question, q.MonsterDone):
        text = _("{who}: end the turn of {figure}.", who=who, figure=figure)
        return text, _("Nothing is left to do")
    idle = all(isinstance(action, EndTurn | Wait) for action in decision.actions)
    if isinstance(decision.question, q.NothingLeft) or (by_hero and idle):
        return _("{who}: end the turn.", who=who), _("Nothing is left to do")
    if by_hero and turn.actor == turn.seat:
        return translate(_heros_task(survey, turn), who=who), _left(turn, not turn.acted)
    if by_hero or turn.acted:
        return _("{who}: move {figure}.", who=who, figure=figure), _left(turn, action=False)
    if turn.steps:
        text = _("{who}: move or attack with {figure}.", who=who, figure=figure)
    else:
        text = _("{who}: attack with {figure}.", who=who, figure=figure)
    return text, _left(turn, action=True)


def _heros_task(survey: Survey, turn: Turn) -> str:
    if not survey.monsters:
        if survey.state.achieved and survey.exit:
            return N_("{who}: make for the stairs.")
        return N_("{who}: explore.")
    if not turn.steps:
        return N_("{who}: act, or end the turn.")
    if turn.acted and not turn.has_extra:
        return N_("{who}: move, or end the turn.")
    return N_("{who}: move, or pick a target.")


def _left(turn: Turn, action: bool) -> str:
    if not turn.steps:
        parts = [_("An action left") if action else _("Nothing left")]
    elif action:
        steps = turn.steps
        parts = [ngettext("{n} square and an action left", "{n} squares and an action left", steps)]
    else:
        parts = [ngettext("{n} square left", "{n} squares left", turn.steps)]
    if turn.charging and not turn.struck:
        parts.append(_("charging"))
    if turn.searching:
        parts.append(_("searching"))
    return " · ".join(parts)


def _ask(world: World, state: State, question: Question, who: str) -> tuple[str, str]:
    """The text and the detail."""
    match question:
        case q.Guard(skulls=skulls):
            detail = ngettext("The attack has {n} skull", "The attack has {n} skulls", skulls)
            return _("{who}: drink before you defend?", who=who), detail
        case q.BreakBow(damage=full):
            detail = _("You would lose {less}, not {full}; it breaks", less=full - 1, full=full)
            return _("{who}: let your bow take the blow?", who=who), detail
        case q.MayAmbush(hero=hero, monster=monster, lairs=lairs):
            if monster:
                detail = _(
                    "{monster} attacks now, and the turn ends", monster=names.name(world, monster)
                )
            elif any(ambush.lurks(world, state, lair) for lair in lairs):
                detail = _("If not, the monster stays hidden")
            else:
                detail = _("Nothing waits there. You are asked so that the heroes cannot tell")
            return _("{who}: ambush {hero}?", who=who, hero=names.name(world, hero)), detail
        case q.Pay(hero=hero, person=person, gold=gold):
            text = _(
                "{who}: may {hero} pay {gold} gold to {person}?",
                who=who,
                hero=names.name(world, hero),
                gold=gold,
                person=names.name(world, person),
            )
            return text, _("The party has {gold} gold", gold=state.gold)
        case q.Talk(person=person):
            text = _("{who}: answer {person}.", who=who, person=names.name(world, person))
            return text, sentences(*_barred_answers(world, state, person))
    text, detail = _QUESTIONS[type(question)]
    return translate(text, who=who), translate(detail, gold=state.gold)


def _barred_answers(world: World, state: State, person: str) -> Iterator[str]:
    for answer in world.people[person].answers:
        text = translate(answer.text)
        if not campaign.reputation_admits(world, state, answer.needs_reputation):
            yield _("“{answer}”: Not with the party's reputation.", answer=text)
        elif not people.can_give(world, state, answer):
            yield _("“{answer}”: It takes {gold} gold.", answer=text, gold=answer.price)


def _card_of(action: Action) -> str:
    """The item or the spell that an answer uses, if any."""
    match action:
        case Use(card) | CastSpell(card) | SacrificeBow(card) | StoreSpell(card) | Discard(card):
            return card
    return ""


def _cards(world: World, decision: Decision) -> list[Card]:
    shown = []
    for action in decision.actions:
        if isinstance(action, TakeSpells):
            shown.append(cards.element_card(world, action.element))
        elif card := _card_of(action):
            shown.append(cards.any_card(world, decision.seat, card))
    return shown


def _answer(survey: Survey, decision: Decision, action: Action) -> Choice:
    world, grid = survey.world, survey.grid
    if action in _BUTTONS:
        return choices.button(_BUTTONS[action])
    if isinstance(action, Use) and world.box.items[action.item].type != "potion":
        return Choice(label=_("Use {card}", card=names.thing(world, action.item)))
    if type(action) in _ON_CARDS:
        card = names.thing(world, _card_of(action))
        return Choice(label=translate(_ON_CARDS[type(action)], card=card))
    match action:
        case TakeSpells(element):
            spells = cards.element_card(world, element)
            return Choice(label=spells.name, icon=spells.icon)
        case ChooseEnemy(kind):
            return Choice(label=names.monster(world, kind), icon=world.box.monsters[kind].icon)
        case Pick(monster):
            label = _("Pick {monster}", monster=names.name(world, monster))
            return Choice(label=label, target=monster)
        case To(at):
            return Choice(label=_("Step here"), target=grid.names[grid.square(at)])
        case GiveAnswer(number) if isinstance(decision.question, q.Talk):
            answer = world.people[decision.question.person].answers[number]
            label = translate(answer.text)
            if answer.price:
                label = _("{answer} ({gold} gold)", answer=label, gold=answer.price)
            return Choice(label=label)
    return _with_gear(world, survey.state, decision, action)


def _with_gear(world: World, state: State, decision: Decision, action: Action) -> Choice:
    match action:
        case Buy(item, hero):
            price, usual = campaign.price(world, state, item), world.box.items[item].price
            detail = _("{gold} gold", gold=price)
            if price != usual:
                detail = _(
                    "{gold} gold, not {usual}, for the party's reputation", gold=price, usual=usual
                )
            label = _("Buy it for {hero}", hero=names.name(world, hero))
            return Choice(label=label, detail=detail, target=names.card_id(names.WARES, item))
        case Sell(item) if state.camp:
            detail = _("{gold} gold", gold=campaign.offer_for(world, state.camp, item))
            return Choice(
                label=_("Sell it"), detail=detail, target=names.card_id(decision.seat, item)
            )
        case Give():
            return choices.gift(world, state, decision.seat, action)
        case Discard(item):
            choice = Choice(label=_("Leave it behind"), target=names.card_id(decision.seat, item))
            choice.weight = "faint" if isinstance(decision.question, q.Shop) else "plain"
            return choice
        case Ready() if state.camp:
            label = onward([names.name(world, hero) for hero in state.camp.shopping])
            return Choice(label=label, weight="main")
    raise TypeError(action)
