"""Putting one decision to a person, until it is answered."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from underhall.engine.errors import UnderhallError
from underhall.engine.scene import Choice, Prompt
from underhall.terminal import ink, reading, sheets
from underhall.terminal.commands import ALIASES, COMMANDS, Asked, Then
from underhall.terminal.menu import Menu

_MOST_FACES = 2


def question(prompt: Prompt, width: int) -> Iterator[RenderableType]:
    yield Text()
    yield ink.joined([Text(prompt.text, "bold"), ink.unclicked(prompt.detail)])
    if prompt.dice:
        yield ink.dice(prompt.dice)
    if len(prompt.cards) > _MOST_FACES:
        yield ink.Flow([sheets.brief(card) for card in prompt.cards], " · ")
        yield ink.dim("Type look and a card's name to read it.")
    else:
        yield from (sheets.card_face(card, width) for card in prompt.cards)


def ask(asked: Asked) -> Choice | Then:
    """The choice that was made, or what a command wants done instead."""
    screen, menu = asked.screen, asked.menu
    screen.show(*menu.lines())
    while True:
        typed = screen.read()
        try:
            answer = _understand(typed, asked, menu)
        except UnderhallError as error:
            screen.show(Text(_sentence(str(error)), "#d9534f"))
            continue
        if isinstance(answer, Menu):
            menu = answer
            screen.show(*menu.lines())
            if menu.narrowed:
                screen.show(ink.dim("Which? Enter alone goes back."))
        elif answer is not None:
            return answer


def _understand(typed: str, asked: Asked, menu: Menu) -> Choice | Menu | Then:
    decision = asked.seating.game.decision
    assert decision is not None
    if not typed:
        return asked.menu
    if option := reading.option(typed, decision.options):
        return Choice(option=option)
    word, *rest = typed.split(maxsplit=1)
    command = COMMANDS.get(ALIASES.get(word.lower(), word.lower()))
    if command and (command.argument or not rest):
        return command.run(asked, "".join(rest))
    choices, sure = reading.choices(typed, asked.atlas, menu)
    if not choices:
        names = [title for _, title in reading.titles(asked.atlas)]
        raise UnderhallError(reading.slip(typed, [*names, *decision.options, *COMMANDS]))
    return choices[0] if sure and len(choices) == 1 else Menu(asked.atlas, choices, narrowed=True)


def _sentence(message: str) -> str:
    # A message may open with a file's name, whose case matters.
    first = message.partition(" ")[0]
    opening = message[0].upper() if first.isalpha() else message[0]
    return opening + message[1:] + ("" if message.endswith((".", "?", "!")) else ".")
