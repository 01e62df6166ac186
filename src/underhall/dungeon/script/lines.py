"""The lines of the log for what rules do."""

from collections.abc import Callable
from typing import Any

from underhall.dungeon.script import events as e
from underhall.dungeon.script import showing, wording
from underhall.engine.dice import Die
from underhall.engine.events import Event
from underhall.engine.scene import Line, Rise, Span, Walk
from underhall.engine.spans import say, say_n, sequel
from underhall.engine.words import _, translate

Name = Callable[[Any, str], str]


def tell(world: Any, event: Event, name: Name, die: Callable[[Any, str], Die]) -> Line | None:
    """None for an event that is not a rule's."""
    if not isinstance(event, e.ALL):
        return None
    figure = getattr(event, "figure", "") or getattr(event, "hero", "")
    who = name(world, figure) if figure else ""
    if isinstance(event, e.Threw):
        faces = die(world, event.die).faces
        text, result = (
            say("*{figure}* rolls.", figure=who),
            say("It comes to *{n}*.", n=event.total),
        )
        if event.about:
            text = say("*{figure}* rolls: {what}.", figure=who, what=translate(event.about))
        return Line(text, dice=[faces[each] for each in event.faces], result=result)
    return (
        _of_a_figure(world, event, who)
        or _of_the_board(world, event, who)
        or _of_the_quest(event, who)
    )


def _of_a_figure(world: Any, event: Event, who: str) -> Line | None:
    match event:
        case e.AttackGranted():
            return sequel(say("*{figure}* may attack again.", figure=who))
        case e.AttackStopped():
            return sequel(say("*{figure}* makes no attack.", figure=who))
        case e.Boosted(boost=boost):
            stat, lasts = (
                translate(showing.STATS[boost.stat]),
                translate(wording.WORDS[boost.lasts]),
            )
            text = say(
                "*{figure}*: {stat} {change}, until the end of the {lasts}.",
                figure=who,
                stat=stat,
                change=format(boost.amount, "+"),
                lasts=lasts,
            )
            return sequel(text)
        case e.Labelled(label=label, on=True):
            return sequel(
                say(
                    "*{figure}* is now: {condition}.",
                    figure=who,
                    condition=showing.condition_name(world, label),
                )
            )
        case e.Labelled(label=label):
            return sequel(
                say(
                    "*{figure}* is no longer: {condition}.",
                    figure=who,
                    condition=showing.condition_name(world, label),
                )
            )
        case e.ShruggedOff(figure=figure):
            text = say("It does *{figure}* no harm at all.", figure=who)
            return Line(text, cues=[Rise(figure, _("Immune"), "plain")], style="sequel")
        case e.ImmunityEnded():
            return sequel(say("*{figure}* can be harmed now.", figure=who))
        case e.Teleported(figure=figure, to=to):
            text = say("*{figure}* is carried off to another square.", figure=who)
            return Line(text, cues=[Walk(figure, [world.grid.points[to]])], style="sequel")
        case e.Vanished():
            return Line(say("*{figure}* vanishes.", figure=who))
    return None


def _of_the_board(world: Any, event: Event, who: str) -> Line | None:
    match event:
        case e.DoorHeld(hero=hero, for_good=for_good):
            text = say("The door stays shut.")
            if for_good:
                text = say("*{hero}* tries a door. It is *barred*, and has no keyhole.", hero=who)
            return Line(text, cues=[Rise(hero, _("Locked"), "plain")])
        case e.DoorSwung(open=True, doors=n):
            return sequel(
                say_n("{n} door swings open.", "{n} doors swing open.", n)
                if n > 1
                else say("A door swings open.")
            )
        case e.DoorSwung():
            return sequel(say("A door slams shut."))
        case e.DoorUnlocked():
            return sequel(say("A lock gives way."))
        case e.DoorShown():
            return sequel(say("A hidden door comes to light."))
        case e.LeverPulled(name=""):
            return Line(say("*{hero}* pulls a lever.", hero=who))
        case e.LeverPulled(name=lever):
            return Line(say("*{hero}* pulls a lever: *{lever}*.", hero=who, lever=translate(lever)))
        case e.TileMoved(kind=kind, squares=n):
            tile = translate((world.box.tiles.get(kind) or world.box.furniture[kind]).name)
            return Line(
                say_n(
                    "*{figure}* moves {n} square.", "*{figure}* moves {n} squares.", n, figure=tile
                )
            )
    return None


def _of_the_quest(event: Event, who: str) -> Line:
    match event:
        case e.RuleApplied(name=rule):
            return sequel([Span(f"{translate(rule)}.", strong=True)])
        case e.RuleStopped():
            return Line(_stopped(event))
        case e.Answered(question=question, choices=choices, number=number):
            text = say(
                "*{figure}* answers: *{answer}*.",
                figure=who,
                answer=showing.answers(choices)[number],
            )
            return Line([Span(f"{translate(question)} "), *text], style="story")
        case e.AmountChanged(hits=True, amount=amount):
            return sequel(say("The hits now come to *{n}*.", n=amount))
        case e.AmountChanged(amount=amount):
            return sequel(say("The damage now comes to *{n}*.", n=amount))
        case e.GoalAdvanced(text=goal, count=count, needed=needed) if count < needed:
            text = say(
                "*{goal}*: {number} of {most}.", goal=translate(goal), number=count, most=needed
            )
            return Line(text, style="story")
        case e.GoalAdvanced(text=goal):
            return Line(say("*{goal}*: done.", goal=translate(goal)), style="story")
    raise TypeError(event)


def _stopped(event: e.RuleStopped) -> list[Span]:
    if event.name:
        return say(
            "The rule *{name}* would never end, so it is stopped.", name=translate(event.name)
        )
    return say(
        "Rule *{number}* of the quest would never end, so it is stopped.", number=event.number
    )
