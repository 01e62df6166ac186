"""Each question in words."""

from underhall.engine.decision import Decision, Question
from underhall.engine.scene import Card, Choice, Prompt, count, offer_tips, percent
from underhall.games.shadow import questions as q
from underhall.games.shadow.rules import counters, encounters, happenings, trials
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.view import board, cards, turn_choices, wording
from underhall.games.shadow.world import World

_ASKED: dict[type[Question], str] = {
    q.Lead: "the Basilisk lets you move your rival.",
    q.House: "pick the village for your house.",
    q.GainCube: "take a cube.",
    q.LoseCube: "give up a cube.",
    q.Lay: "lay it face down on an empty space, off your own tile.",
    q.Foresee: "pick a counter from the bag.",
    q.Cast: "cast the spell?",
    q.Teleport: "pick where to appear.",
    q.Take: "take it?",
    q.Buy: "buy anything?",
    q.Withstand: "the dragon attacks. Pick a skill to stand against it.",
    q.Forfeit: "pick the item to lose.",
    q.Refight: "pay 1 health to fight again?",
    q.Drink: "the next miss would kill you. Drink?",
    q.Heirloom: "pick the one item that your heir keeps.",
}
_DECLINED: dict[type[Question], str] = {q.Buy: "Done", q.Take: "Leave it", q.Heirloom: "Nothing"}


def prompt(world: World, state: State, seat: str | None, decision: Decision) -> Prompt:
    who, question = world.box.heroes[decision.seat].name, decision.question
    if seat != decision.seat:
        return Prompt(seat=decision.seat, text=f"{who} is thinking.")
    hero = next(each for each in state.heroes if each.id == seat)
    asked = Prompt(seat=hero.id, text=f"{who}: ", topic=question.topic)
    if isinstance(question, q.HeroTurn | q.Lead):
        asked.choices = list(turn_choices.choices(world, state, decision.options))
        _explain_turn(world, state, asked, isinstance(question, q.Lead))
    else:
        asked.text += _ASKED[type(question)]
        asked.cards = _shown(world, decision)
        asked.choices = [
            c for o in decision.options for c in _answer(world, state, hero, o, question)
        ]
    if isinstance(question, q.Buy):
        asked.detail = f"You have {hero.gold} gold."
    asked.tips = offer_tips("shadow", wording.TIPS, asked.choices)
    return asked


def _explain_turn(world: World, state: State, asked: Prompt, led: bool) -> None:
    hero, turn = state.hero, state.now
    enemies = [world.box.counters[each.id] for each in counters.here(world, state, hero, "enemy")]
    others = counters.here(world, state, hero, "task", *encounters.KINDS)
    if led:
        asked.text += _ASKED[q.Lead]
    elif turn.cornered:
        asked.text += f"fight the {' or the '.join(enemy.name for enemy in enemies)}."
    elif turn.steps:
        asked.text += f"move up to {count(turn.steps, 'space')}"
        asked.text += f", or fight the {enemies[0].name}." if enemies else "."
    else:
        asked.text += "act, or end the turn."
    if len(enemies) == 1 and not led:
        asked.detail = wording.stakes(world.box, enemies[0])
    elif len(others) == 1 and not (led or turn.steps):
        name = others[0].id
        refusal = encounters.refusal(world, hero, name)
        asked.detail = refusal or wording.counter(world.box, name)
    offered = {choice.target for choice in asked.choices}
    for piece in board.pieces(world, state, asked.seat):
        if piece.role == "counter" and piece.id not in offered:
            asked.refusals[piece.id] = piece.card.text


def _shown(world: World, decision: Decision) -> list[Card]:
    match decision.question:
        case q.Buy(goods=goods):
            wares = [cards.item(world, name) for name in goods]
            for card, name in zip(wares, goods, strict=True):
                card.tag = f"{world.box.items[name].price} gold"
            return wares
        case q.Take(item=name):
            return [cards.item(world, name)]
        case q.Lay(counter=name):
            return [cards.counter(world, name)]
        case q.Foresee():
            return [_in_the_bag(world, each.removeprefix("pick:")) for each in decision.options]
    return []


def _in_the_bag(world: World, name: str) -> Card:
    card = cards.counter(world, name)
    card.id = cards.card_id(name)
    return card


def _answer(
    world: World, state: State, hero: Hero, option: str, question: Question
) -> list[Choice]:
    verb, _, what = option.partition(":")
    choice = Choice(option=option, label=f"{verb.title()} {_name(world, what)}".strip())
    match verb:
        case "to":
            choice.label = f"Choose {what}"
            return turn_choices.on_a_space(world, state, what, choice)
        case "cube":
            look = cards.SKILL_FACTS[what]
            choice.label, choice.icon = f"{look.label} (has {hero.cubes[what]})", look.icon
        case "trial":
            trial = trials.peaceful(world, hero, what, happenings.ATTACK_MODIFIER)
            choice.label, choice.detail = (
                f"{what.title()}, {percent(trial.chance)}",
                cards.odds(trial),
            )
        case "cast":
            choice.label += f", {percent(trials.peaceful(world, hero, 'magic').chance)}"
        case "buy" | "pick":
            choice.target = cards.card_id(what)
        case "refight" if isinstance(question, q.Refight):
            choice.label = f"Fight again, {percent(question.chance)}"
        case "drop" if isinstance(question, q.Take):
            choice.label += " for it"
        case "gold":
            choice.label = "1 gold instead"
        case "offer":
            choice.label, choice.detail = "Offer the rest to your rival", "1 gold for each one sold"
        case "pass":
            choice.label = _DECLINED.get(type(question), "No")
            choice.weight = "main" if isinstance(question, q.Buy) else "plain"
    return [choice]


def _name(world: World, what: str) -> str:
    part = world.box.items.get(what) or world.box.counters.get(what)
    return part.name if part else ""
