"""What rules put on the board, on a figure and in a prompt, as a scene shows it."""

from collections.abc import Iterator
from typing import Any

from underhall.dungeon import drawing
from underhall.dungeon.actions import Discard, GiveAnswer, Pull, Travel
from underhall.dungeon.grid import Grid, Square
from underhall.dungeon.names import FOE_COLOUR
from underhall.dungeon.quest import Quest
from underhall.dungeon.script import wording
from underhall.dungeon.script.parts import Described
from underhall.dungeon.script.plot import Figure, Fixture, Plot
from underhall.dungeon.script.questions import GiveUp, Riddle
from underhall.dungeon.script.script import is_on
from underhall.dungeon.script.vocabulary import Rule
from underhall.engine.decision import Decision
from underhall.engine.memo import remembered
from underhall.engine.scene import (
    Card,
    Choice,
    Fact,
    Piece,
    Prompt,
    RuleInForce,
    SquareBoard,
    card_of,
)
from underhall.engine.words import N_, _, language, sentences, translate

_BRASS, _PORTAL, _AIM = "#d9a441", "#5fb8d9", "#7fd28a"
STATS = {
    "attack": N_("Attack"),
    "defence": N_("Defence"),
    "move": N_("Move"),
    "move-dice": N_("Movement dice"),
}
_STAT_ICONS = {
    "attack": "crossed-swords",
    "defence": "checked-shield",
    "move": "walking-boot",
    "move-dice": "walking-boot",
}


def powers(world: Any, rules: tuple[Rule, ...], owner: str = "") -> str:
    """For a card. `owner` is what to call the figure that has them."""
    return _powers(world, rules, owner, language()) if rules else ""


def described(world: Any, part: Described, owner: str = "") -> str:
    """Its own text, or else its rules in words; and what is unconfirmed about it."""
    text = translate(part.text) or powers(world, getattr(part, "rules", ()), owner)
    if not part.unconfirmed:
        return text
    return sentences(text, _("Unconfirmed: {what}.", what=translate(part.unconfirmed)))


def _kind_of_label(world: Any, label: str) -> Described | None:
    return getattr(world.box, "conditions", {}).get(label)


def condition_name(world: Any, label: str) -> str:
    kind = _kind_of_label(world, label)
    return translate(kind.name) if kind else wording.label(label)


@remembered(most=256)
def _powers(world: Any, rules: tuple[Rule, ...], owner: str, _language: str) -> str:
    return wording.Wording(wording.names_in(world.box), owner, world.box.monsters).rules(rules)


def house_rules(world: Any, game: str) -> Iterator[RuleInForce]:
    for name, rule in world.box.house_rules.items():
        if is_on(name, rule, world.setup.options):
            text = translate(rule.text) or powers(world, rule.rules)
            yield RuleInForce(f"{game}.own-house-rules", translate(rule.name), text)


def fixture_id(grid: Grid, sort: str, at: Square) -> str:
    return f"{sort}:{grid.names[at]}"


def pieces(world: Any, plot: Plot) -> Iterator[Piece]:
    """The tiles come first, as the rest may stand on them."""
    for fixture in sorted(plot.fixtures, key=lambda each: each.sort != "tile"):
        if fixture.sort == "door" or (
            fixture.sort == "aim" and _is_met(world.quest, plot, fixture.kind)
        ):
            continue
        yield piece(world, plot, fixture)


def _is_met(quest: Quest, plot: Plot, name: str) -> bool:
    return any(goal.id == name and plot.goals.get(name, 0) >= goal.count for goal in quest.goals)


def piece(world: Any, plot: Plot, fixture: Fixture) -> Piece:
    card, colour = _card(world, fixture)
    card.id = fixture_id(world.grid, fixture.sort, fixture.at)
    shown = Piece(
        id=card.id, role="thing", at=world.grid.points[fixture.at], colour=colour, card=card
    )
    if fixture.sort == "tile":
        card.id = shown.id = f"{card.id}:{fixture.kind}"
        shown.role, shown.size = "furniture" if fixture.solid else "ground", fixture.size
    elif fixture.sort == "statue":
        shown.role, shown.spent = "foe", True
    elif fixture.sort == "aim":
        shown.role = "mark"
    elif fixture.sort == "lever" and plot.pulls.get(fixture.at, 0) % 2:
        shown.badge, card.brief = "↓", _("It has been pulled")
    elif fixture.sort == "link" and fixture.at in plot.ways:
        shown.badge = _letter(plot, fixture.at)
        card.brief = _("It leads to the other {letter}", letter=shown.badge)
    elif fixture.sort == "link" and fixture.at in plot.ways.values():
        way_in = min(at for at, to in plot.ways.items() if to == fixture.at)
        shown.badge = _letter(plot, way_in)
        card.brief = _("The other {letter} leads here", letter=shown.badge)
    return shown


def _letter(plot: Plot, at: Square) -> str:
    """Both ends of a link have the same."""
    pairs = sorted({tuple(sorted(way)) for way in plot.ways.items()})
    return chr(ord("A") + pairs.index(tuple(sorted((at, plot.ways[at])))) % 26)


def _card(world: Any, fixture: Fixture) -> tuple[Card, str]:
    box, name = world.box, translate(fixture.name)
    if fixture.sort == "statue":
        text = _("It does not stir, and nothing can harm it while it stands so.")
        return card_of(box.monsters[fixture.kind], "", _("Motionless"), text), FOE_COLOUR
    if kind := box.tiles.get(fixture.kind) if fixture.sort in ("tile", "link") else None:
        card = card_of(kind, "", _("Tile"), described(world, kind))
        card.name = name or card.name
        return card, kind.colour
    if fixture.sort == "tile":
        piece = box.furniture[fixture.kind]
        return card_of(piece, "", _("Furniture"), _("It blocks the way.")), getattr(
            piece, "colour", "#8f8777"
        )
    if fixture.sort == "aim":
        return _sign(_("Goal"), _("Goal"), name, icon="flying-flag"), _AIM
    if fixture.sort == "lever":
        text = _("A hero pulls it from its square or the next.")
        return _sign(name or _("Lever"), _("Lever"), text, icon="lever"), _BRASS
    text = _("A hero on it or next to it can go where it leads. That ends the turn.")
    return _sign(name or _("Portal"), _("Way through"), text, icon="magic-portal"), _PORTAL


def _sign(name: str, kind: str, text: str, *, icon: str) -> Card:
    return Card(id="", name=name, kind=kind, icon=icon, origin="original", text=text)


def door_note(world: Any, kind: str) -> str:
    door = world.box.doors[kind]
    return sentences(wording.full_stop(translate(door.name)), described(world, door))


def mark_doors(world: Any, plot: Plot, board: SquareBoard) -> None:
    """With what the heroes have learnt of them."""
    if not (plot.barred or plot.resisting or plot.fixtures):
        return
    notes = {door: _("No key opens it.") for door in plot.barred}
    notes |= {door: _("It has held so far.") for door in plot.resisting}
    shut = set(map(drawing.door_target, notes))
    for fixture in plot.fixtures:
        if fixture.sort == "door":
            notes[fixture.name] = door_note(world, fixture.kind)
    by_target = {drawing.door_target(door): note for door, note in notes.items()}
    for door in board.doors:
        door.locked = door.locked or door.id in shut
        door.note = by_target.get(door.id, door.note)


def statuses(world: Any, figure: Figure) -> Iterator[Fact]:
    for each in figure.boosts:
        yield Fact(translate(STATS[each.stat]), f"{each.amount:+}", icon=_STAT_ICONS[each.stat])
    for word in figure.labels:
        if kind := _kind_of_label(world, word):
            yield Fact(translate(kind.name), described(world, kind, _("its bearer")), kind.icon)
        else:
            yield Fact(_("Condition"), wording.label(word), icon="cursed-star")
    if figure.immunities:
        yield Fact(_("Immune"), _("some things do it no harm"), icon="energy-shield")


def goals(quest: Quest, plot: Plot, main_met: bool) -> Iterator[Fact]:
    """The further goals with their progress, and the first if it is one among them."""
    if quest.goals and quest.goal.kind not in ("goals", "escape"):
        yield _goal(quest.goal.text, int(main_met), 1, optional=False)
    for goal in quest.goals:
        yield _goal(goal.text, plot.goals.get(goal.id, 0), goal.count, goal.optional)


def _goal(text: str, count: int, needed: int, optional: bool) -> Fact:
    if count >= needed:
        return Fact(translate(text), _("Done"), icon="check-mark", is_goal=True)
    progress = _("{number} of {most}", number=count, most=needed)
    if needed == 1:
        progress = _("Optional") if optional else _("To do")
    return Fact(translate(text), progress, icon="flying-flag", is_goal=True)


def errand(grid: Grid, plot: Plot, action: Pull | Travel) -> tuple[str, str]:
    """Its label, and what to click."""
    at = grid.square(action.at)
    if isinstance(action, Pull):
        return _("Pull the lever"), fixture_id(grid, "lever", at)
    return _("Go through") if at in plot.ways else _("Go through, into the unknown"), fixture_id(
        grid, "link", at
    )


def far_off(grid: Grid, plot: Plot) -> Iterator[tuple[str, Square]]:
    """The levers and links, each as what to click and its square."""
    for fixture in plot.fixtures:
        if fixture.sort in ("lever", "link"):
            yield fixture_id(grid, fixture.sort, fixture.at), fixture.at


def answers(choices: tuple[str, ...]) -> list[str]:
    return [translate(choice) for choice in choices] or [_("Yes"), _("No")]


def prompt(world: Any, decision: Decision, who: str) -> Prompt:
    """For a `Riddle` or a `GiveUp`."""
    asked, question = Prompt(seat=decision.seat, text=""), decision.question
    if isinstance(question, GiveUp):
        asked.text = _("{who}: give up an item.", who=who)
    for action in decision.actions:
        if isinstance(action, Discard):
            label = translate(world.box.items[action.item].name)
        else:
            assert isinstance(question, Riddle)
            assert isinstance(action, GiveAnswer)
            asked.text = f"{who}: {translate(question.text)}"
            label = answers(question.choices)[action.number]
        asked.choices.append(Choice(option=action.id, label=label))
    return asked
