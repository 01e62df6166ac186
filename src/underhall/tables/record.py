"""A table at one moment, and what follows from it about who may do what."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from secrets import token_urlsafe
from typing import NamedTuple

from underhall.engine.dice import Roll
from underhall.engine.game import Game
from underhall.tables.guestbook import Guestbook
from underhall.tables.messages import FRIEND, HOST, PERSON, Settings


class Record(NamedTuple):
    """The version counts the changes to the game and its seats; talk does not move it."""

    id: str
    scenario: str
    game: Game
    settings: Settings
    version: int
    book: Guestbook = Guestbook()

    def seats_of(self, who: str) -> list[str]:
        """In the game's own order, which has the dungeon master last."""
        players, holder = self.settings.seats, self.book.holder
        return [s for s in self.game.seats if players[s] == PERSON and holder(s) == who]

    @property
    def players(self) -> dict[str, str]:
        """Who plays each seat, as a save or a set-up says it: with `friend` for a guest."""
        return {
            seat: FRIEND if player == PERSON and self.book.holder(seat) != HOST else player
            for seat, player in self.settings.seats.items()
        }

    def muted(self, who: str) -> list[str]:
        guest = self.book.guests.get(who)
        return list(guest.muted) if guest else self.settings.muted

    @property
    def real_dice(self) -> list[str]:
        players, dice, seats = self.settings.seats, self.settings.dice, self.game.seats
        return [s for s in seats if dice == "all" or (dice == "people" and players[s] == PERSON)]

    @property
    def waits_for_bot(self) -> bool:
        decision = self.game.decision
        if decision is None or isinstance(decision.question, Roll):
            return False
        return self.settings.seats[decision.seat] != PERSON

    def asks(self, who: str) -> bool:
        """A bot has no hands, so the host or any player may say what its real dice show."""
        decision = self.game.decision
        if decision is None or self.waits_for_bot:
            return False
        if self.settings.seats[decision.seat] == PERSON:
            return self.book.holder(decision.seat) == who
        return who == HOST or bool(self.seats_of(who))


def new_table_id(intent: str = "") -> str:
    """One intent has one id, so a request that comes twice finds its table made already."""
    if not intent:
        return token_urlsafe(9)
    return urlsafe_b64encode(sha256(intent.encode(errors="replace")).digest()[:9]).decode()
