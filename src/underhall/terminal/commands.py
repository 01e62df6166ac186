"""What can be typed besides a choice."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rich.text import Text

from underhall.engine.errors import UnderhallError, known_id
from underhall.terminal import ink, looking, rules, sheets, stage, tales
from underhall.terminal.atlas import Atlas
from underhall.terminal.keeping import Keeper
from underhall.terminal.menu import Menu
from underhall.terminal.screen import Screen
from underhall.terminal.seating import Seating

_LOG_LINES = 30

Then = Literal["redraw", "quit"] | None


@dataclass
class Asked:
    """All that a command may use while a person is asked."""

    screen: Screen
    seating: Seating
    keeper: Keeper
    reader: str | None
    """Whose knowledge may be shown."""
    atlas: Atlas
    menu: Menu


def _help(asked: Asked, _: str) -> Then:
    rows = [
        ("2", "Take that number from the list"),
        ("LABEL" if asked.atlas.spaces else "4,7", "Go to a place, or deal with what stands on it"),
        ("NAME", "The choices for a piece or a card, by its name or its two letters"),
        ("Enter", "Show the list again"),
        *((f"{name} {each.argument}".strip(), each.help) for name, each in COMMANDS.items()),
    ]
    asked.screen.show(ink.hanging((Text(head, ink.ACCENT), Text(line)) for head, line in rows))
    return None


def _hint(asked: Asked, _: str) -> Then:
    option, why = asked.seating.advice("heuristic")
    prompt = asked.atlas.view.prompt
    choices = [c for c in prompt.choices if c.option == option] if prompt else []
    choice = min(choices, key=lambda choice: bool(choice.follow_up), default=None)
    what = asked.menu.describe(choice) if choice else Text(option)
    asked.screen.show(
        ink.joined([Text("Hint:", "bold"), what, Text(f"· {why}", "italic") if why else ""]),
        Text.assemble("To do it, type ", (option, ink.ACCENT)),
    )
    return None


def _undo(asked: Asked, _: str) -> Then:
    game, people = asked.seating.game, asked.seating.people
    if not game.can_undo(*people) and game.can_undo(*people, casual=True):
        raise UnderhallError(
            "undo stops at dice, draws, reveals and other people's moves; rewind goes past them"
        )
    asked.seating.undo(casual=False)
    asked.screen.show("The move is taken back.")
    return "redraw"


def _rewind(asked: Asked, _: str) -> Then:
    asked.seating.undo(casual=True)
    asked.screen.show("The move is taken back. Any dice and cards will fall afresh.")
    return "redraw"


def _look(asked: Asked, name: str) -> Then:
    if name:
        asked.screen.show(*looking.look(name, asked.atlas, asked.screen.width))
    else:
        asked.screen.show(sheets.party(asked.atlas, everything=True))
    return None


def _map(asked: Asked, _: str) -> Then:
    asked.screen.show(*stage.whole_map(asked.atlas, asked.menu.marks, asked.screen.width))
    return None


def _log(asked: Asked, amount: str) -> Then:
    lines = asked.seating.game.log(asked.reader)
    if amount.lower() != "all":
        if amount and not (amount.isdecimal() and len(amount) < 10 and int(amount)):
            raise UnderhallError("log takes a number of lines, or all")
        lines = lines[-int(amount or _LOG_LINES) :]
    asked.screen.show(*(list(tales.log(lines)) or ["Nothing has happened yet."]))
    return None


def _story(asked: Asked, _: str) -> Then:
    view = asked.atlas.view
    asked.screen.show(tales.story(view, asked.screen.width))
    if view.campaign:
        asked.screen.show(tales.trail(view.campaign))
    return None


def _rules(asked: Asked, words: str) -> Then:
    asked.screen.show(*rules.search(asked.seating.game.info.rules_page, words))
    return None


def _options(asked: Asked, _: str) -> Then:
    decision = asked.seating.game.decision
    asked.screen.show(ink.Flow([Text(option) for option in decision.options] if decision else []))
    return None


def _ask(asked: Asked, name: str) -> Then:
    topics, muted = asked.seating.game.info.topics, asked.seating.muted
    if name:
        muted ^= {known_id("kind of question", name, [topic.id for topic in topics])}
    rows = [
        (Text(f"{'off' if topic.id in muted else 'on ':3} {topic.id}", "bold"), Text(topic.title))
        for topic in topics
    ]
    asked.screen.show(ink.hanging(rows) if rows else "This game has no question to turn off.")
    return None


def _save(asked: Asked, name: str) -> Then:
    if name:
        path = Path(os.path.expanduser(name.strip("\"'").replace("\0", "")))
        asked.keeper.copy_to(path)
    else:
        path = asked.keeper.keep()
    asked.screen.show(f"Saved in {path}")
    return None


@dataclass(frozen=True)
class Command:
    run: Callable[[Asked, str], Then]
    help: str
    argument: str = ""


COMMANDS = {
    "hint": Command(_hint, "What the bot would do"),
    "undo": Command(_undo, "Take back a move, as far as the last dice, draw or reveal"),
    "rewind": Command(_rewind, "Take one back even past those; the log will say so"),
    "look": Command(_look, "A piece, card or place in full; alone, the whole party", "[NAME]"),
    "map": Command(_map, "The whole board"),
    "log": Command(_log, "What has happened", "[N|all]"),
    "story": Command(_story, "The story, the goal, and how far a campaign has got"),
    "rules": Command(_rules, "Search the rules", "[WORDS]"),
    "options": Command(_options, "The id of every option; each can be typed"),
    "ask": Command(_ask, "List the kinds of question that interrupt, or switch one", "[KIND]"),
    "save": Command(_save, "Save now, or write a copy. Every move is saved anyway", "[FILE]"),
    "help": Command(_help, "This list"),
    "quit": Command(lambda *_: "quit", "Stop, and keep the game"),
}
QUITS = ("quit", "q", "exit")
ALIASES = {"?": "help"} | dict.fromkeys(QUITS, "quit")
