"""Each event as a line of the log, with what to animate for it."""

from underhall.engine.events import Event
from underhall.engine.scene import Line, Rise, Span, Strike, Walk, say, sequel
from underhall.games.shadow import events as e
from underhall.games.shadow.rules import dragon
from underhall.games.shadow.rules.trials import KEPT
from underhall.games.shadow.view import cards
from underhall.games.shadow.view.wording import signed
from underhall.games.shadow.world import World


def tell(world: World, event: Event) -> Line:
    for teller in (_doing, _having, _story):
        if line := teller(world, event):
            return line
    raise TypeError(event)


def _by(world: World, hero: str, template: str, *strong: object) -> Line:
    card = world.box.heroes[hero]
    return Line(say("{} " + template, card.name, *strong), card.colour)


def _plainly(world: World, hero: str, words: str) -> Line:
    line = _by(world, hero, "")
    line.text.append(Span(words))
    return line


def _doing(world: World, event: Event) -> Line | None:
    match event:
        case e.Did(hero=hero, words=words):
            line = _plainly(world, hero, words)
        case e.Rolled(hero=hero, words=words, dice=dice, result=result):
            line = _plainly(world, hero, f"{words}.")
            line.dice, line.result = cards.faces(dice), say(result)
        case e.Tried(hero=hero, skill=skill, dice=dice, target=target, passed=passed):
            words = f"{event.words} ({skill})." if skill else f"{event.words}."
            line = _plainly(world, hero, words)
            line.dice, total = cards.trial_faces(dice, skill), sum(sorted(dice)[:KEPT])
            verdict = "success" if passed else "failure"
            line.result = say(f"{total} against {target}: {{}}.", verdict)
            if event.against:
                line.cues = [Strike(hero, event.against, skill != "melee")]
        case e.Moved(hero=hero, how=how, to=to, path=path):
            line = _by(world, hero, how + " {}.", to)
            line.cues = [Walk(hero, list(path))]
        case e.Seen(hero=hero, how=how, counter=name):
            card = cards.counter(world, name)
            line = _by(world, hero, how + " {}" + "." * (card.name[-1] != "!"), card.name)
            # What is drawn shows on the map. Only an event would otherwise pass unread.
            if not event.rule.endswith("bag") or world.box.counters[name].kind == "event":
                line.card = card
        case _:
            return None
    return line


def _having(world: World, event: Event) -> Line | None:
    match event:
        case e.HealthChanged(hero=hero, amount=amount):
            line = sequel("{} health.", signed(amount).strip())
            line.cues = [Rise(hero, signed(amount), "heal" if amount > 0 else "harm", amount)]
        case e.GoldChanged(hero=hero, amount=amount):
            line = _by(
                world, hero, "gains {}." if amount > 0 else "pays {}.", f"{abs(amount)} gold"
            )
        case e.CubeChanged(hero=hero, skill=skill, amount=amount):
            line = _by(world, hero, "gains a {}." if amount > 0 else "loses a {}.", f"{skill} cube")
            line.cues = [Rise(hero, f"{signed(amount)} {skill}", "magic")]
        case e.Gained(hero=hero, item=name):
            line = _by(world, hero, "gets: {}.", world.box.items[name].name)
            line.card = cards.item(world, name)
        case e.Lost(item=name, how=how):
            line = Line(say("{}: " + how + ".", world.box.items[name].name))
        case _:
            return None
    return line


def _story(world: World, event: Event) -> Line | None:
    match event:
        case e.RoundBegan(number=number):
            return Line([Span(f"Round {number}")], style="heading")
        case e.Ended(title=title):
            return Line([Span(title)], style="heading")
        case e.Told(text=text):
            return Line([Span(text)], style="sequel")
        case e.Died(hero=hero):
            return _by(world, hero, "dies.")
        case e.DragonWoke(dragon=name):
            card = cards.the_dragon(world, None, name)
            return Line(say("The {} wakes.", card.name), cards.FOE, card=card)
        case e.DragonWounded(left=left):
            line = (
                sequel("It is wounded: {} to go.", left) if left else sequel("It is {}.", "slain")
            )
            line.cues = [Rise(dragon.PIECE, "−1", "harm")]
            return line
    return None
