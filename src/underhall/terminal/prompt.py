"""Putting one decision to a person, until it is answered."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from underhall.engine.errors import UnderhallError
from underhall.engine.scene import Choice, Prompt
from underhall.engine.words import _
from underhall.terminal import parsing, sheets, styled
from underhall.terminal.commands import ALIASES, COMMANDS, Context, NextStep
from underhall.terminal.menu import Menu

_MOST_IN_FULL = 2
"""More cards than this are only listed."""


def question(prompt: Prompt, width: int) -> Iterator[RenderableType]:
    yield Text()
    yield styled.joined([Text(prompt.text, "bold"), prompt.detail])
    if prompt.dice:
        yield styled.dice(prompt.dice)
    if len(prompt.cards) > _MOST_IN_FULL:
        yield styled.Flow([sheets.brief(card) for card in prompt.cards], " · ")
        yield styled.dim(_("Type {look} and a card's name to read it.", look="look"))
    else:
        yield from (sheets.card_face(card, width) for card in prompt.cards)


def ask(context: Context) -> Choice | NextStep:
    """The choice that was made, or what a command wants done instead."""
    screen, menu = context.screen, context.menu
    screen.show(*menu.lines())
    while True:
        typed = screen.read()
        try:
            answer = _understand(typed, context, menu)
        except UnderhallError as error:
            screen.show(Text(_as_sentence(str(error)), "#d9534f"))
            continue
        if isinstance(answer, Menu):
            menu = answer
            screen.show(*menu.lines())
            if menu.narrowed:
                screen.show(styled.dim(_("Which? Enter alone goes back.")))
        elif answer is not None:
            return answer


def _understand(typed: str, context: Context, menu: Menu) -> Choice | Menu | NextStep:
    decision = context.seating.game.decision
    assert decision is not None
    if not typed:
        return context.menu
    if option := parsing.option(typed, (*decision.options, *decision.extras)):
        return Choice(option=option)
    word, *rest = typed.split(maxsplit=1)
    command = COMMANDS.get(ALIASES.get(word.lower(), word.lower()))
    if command and (command.argument or not rest):
        return command.run(context, "".join(rest))
    choices, sure = parsing.choices(typed, context.lookup, menu)
    if not choices:
        names = [title for _id, title in parsing.titles(context.lookup)]
        raise UnderhallError(parsing.not_understood(typed, [*names, *decision.options, *COMMANDS]))
    return (
        choices[0] if sure and len(choices) == 1 else Menu(context.lookup, choices, narrowed=True)
    )


def _as_sentence(message: str) -> str:
    """A refusal is written to follow a colon. Standing alone, it gets a capital and a full stop."""
    if message.partition(" ")[0].isalpha():  # and so no file's name, whose case matters
        message = message[0].upper() + message[1:]
    return message if message.endswith((".", "?", "!")) else f"{message}."
