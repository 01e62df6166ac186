"""A table's chat as it is stored, and as it is shown."""

from typing import Literal

from underhall.engine.game import Game
from underhall.engine.stored import StoredValue
from underhall.engine.words import N_, _, translate
from underhall.tables.messages import Remark

Deed = Literal[
    "joined", "left", "let-back", "renamed", "took", "freed", "gave-to-bot", "took-from-bot"
]

_TEXTS: dict[Deed, str] = {
    "joined": N_("{name} joins."),
    "left": N_("{name} has left the table."),
    "let-back": N_("{name} is let back in by the host."),
    "renamed": N_("{name} is now called {new_name}."),
    "took": N_("{name} takes a seat: {seat}."),
    "freed": N_("{name} frees a seat: {seat}."),
    "gave-to-bot": N_("{name} has a bot mind a seat: {seat}."),
    "took-from-bot": N_("{name} gives a seat back: {seat}."),
}


class ChatLine(StoredValue, frozen=True, omit_defaults=True):
    """Something that a person said, or with a `deed`, did."""

    id: str
    name: str
    """As they were called then."""
    text: str = ""
    """What they said, or the new name that they took."""
    deed: Deed | None = None
    seat: str = ""


def shown_name(name: str) -> str:
    """The host has no name until they choose one."""
    return name or _("Host")


def remark(line: ChatLine, game: Game) -> Remark:
    name = shown_name(line.name)
    if line.deed is None:
        return Remark(line.id, name, line.text)
    seat = game.seat_name(line.seat) if line.seat else ""
    text = translate(_TEXTS[line.deed], name=name, new_name=line.text, seat=seat)
    return Remark(line.id, name, text, aside=True)
