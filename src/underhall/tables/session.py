"""A table and the screens at it: what each request does, and who is told what.

It may run on a thread, so it touches no socket and leaves its mail to be posted.
"""

import contextlib
import logging
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from underhall.engine.errors import UnderhallError
from underhall.server.guard import Reach
from underhall.server.screen import Screen, encode
from underhall.server.store import Outdated, Store
from underhall.tables import limits, links, messages, showing
from underhall.tables.guestbook import NOT_INVITED
from underhall.tables.keys import Caller, Forbidden
from underhall.tables.messages import (
    HOST,
    INVITED,
    RETURNING,
    Company,
    Created,
    Refused,
    Reply,
    Request,
)
from underhall.tables.record import Record
from underhall.tables.showing import Showing
from underhall.tables.table import Table

_FAULT = "A fault in Underhall stopped that move. The game is as it was before."
_NOT_LET_BACK = "The host did not let you back in. Open the invitation again to join afresh."

_log = logging.getLogger(__name__)


class Session:
    def __init__(self, store: Store, reach: Reach, table_id: str) -> None:
        self._store, self._reach = store, reach
        self.table = Table(store, store.read(table_id))
        self.screens: dict[Screen, str] = {}
        """Who is at each."""
        self.mail: list[tuple[Screen, str | None]] = []
        self._book = self.table.record.book
        self._company = self._reckon_company()
        """This and the book are as the screens last heard of them."""
        self._chatter = limits.Rate(limits.REMARKS_IN_TEN_SECONDS, 10)

    def greet(self, screen: Screen) -> None:
        record = self.table.record
        who = record.book.admit(screen.caller)
        if who != HOST and len(self.screens) >= limits.SCREENS:
            raise UnderhallError(f"The limit is {limits.SCREENS} screens at a table.")
        present = [*self.screens.values(), who]
        company = showing.company(record, present)
        self._send(screen, self.table.showing().scene(who, company))
        if record.game.notice:
            self._send(screen, Refused(record.game.notice))
        self._tell_company(company)
        self.screens[screen], screen.seen = who, record.version

    def part(self, screen: Screen) -> None:
        self.screens.pop(screen, None)
        self._tell_company(self._reckon_company())

    def close(self, why: str) -> None:
        for screen in list(self.screens):
            self._show_out(screen, why)

    def follow(self, sequel: str, create: Callable[[Record], object]) -> Created:
        """A table has one sequel. A second would split the group between them."""
        record = self.table.record
        if record.book.sequel:
            return Created(record.book.sequel, moved_on=record.book.sequel != sequel)
        create(record)
        self.move_on(sequel)
        return Created(sequel)

    def move_on(self, sequel: str) -> None:
        self.table.note(replace(self.table.record.book, sequel=sequel, left_behind=()))
        self._tell()

    def play_bot(self) -> bool:
        with self._reporting(list(self.screens)):
            self._tell(self.table.play_bot())
            return True
        return False

    def handle(self, screen: Screen, request: Request) -> None:
        if screen in self.screens:
            with self._reporting([screen]):
                self._tell(self._carry_out(screen, self.screens[screen], request))

    def _carry_out(self, screen: Screen, who: str, request: Request) -> Showing | None:
        table, book = self.table, self.table.record.book
        _check_allowed(who, who in book.guests, request)
        match request:
            case messages.Choose():
                return table.choose(who, request)
            case messages.Undo():
                return table.undo(who, request.version)
            case messages.Configure():
                return table.configure(request.settings)
            case messages.Mute():
                return table.mute(who, request.topics)
            case messages.Referee():
                return table.referee(request)
            case messages.Sit():
                return table.sit(who, request)
            case messages.Dismiss():
                return table.dismiss(request.guest)
            case messages.Join():
                joined = None if book.guest_with(request.key) else table.join(request)
                self._hand_key(screen, request.key)
                return joined
            case messages.Return():
                table.note(book.asking_back(request.guest, request.key))
                self._hand_key(screen, request.key)
            case messages.Readmit():
                table.note(book.readmitting(request.guest, request.allowed))
            case messages.Rekey():
                table.note(book.rekeying(who, request.key))
                self._hand_key(screen, request.key)
            case messages.Rename():
                table.note(book.renaming(who, request.name))
            case messages.Say():
                if not self._chatter.allows(who):
                    most = limits.REMARKS_IN_TEN_SECONDS
                    raise UnderhallError(f"The limit is {most} messages in ten seconds.")
                table.note(book.saying(who, request.id, request.text))
            case messages.Invite():
                self._invite(screen, who, request)
            case messages.Hint():
                self._send(screen, table.hint(who, request.version))
            case messages.Look():
                self._send(screen, showing.frame(table.record, who, request.move))
            case messages.Survey():
                self._send(
                    screen, messages.Tools(table.record.version, table.record.game.toolbox())
                )
        return None

    def _invite(self, screen: Screen, who: str, request: messages.Invite) -> None:
        table = self.table
        if who == HOST:
            table.note(table.record.book.with_keys(request.renew))
        elif request.renew:
            raise Forbidden("Only the host can replace that link.")
        key = screen.caller.key
        self._send(screen, links.links(self._reach, table.record, who, key, request.page))

    def _hand_key(self, screen: Screen, key: str) -> None:
        screen.caller = Caller(key, is_host=False)
        self._send(screen, messages.Welcome())

    def _tell(self, change: Showing | None = None) -> None:
        book, before = self.table.record.book, self._book
        self._book = book
        became_someone = []
        if change is None or book is not before:  # a move, the usual case, changes no key
            became_someone = self._check_keys()
        if book is not before:
            heard = set(before.chat)
            if remarks := [remark for remark in book.chat if remark not in heard]:
                self._send_all(messages.Said(remarks))
        company = self._reckon_company()
        if change is None:
            for screen in became_someone:
                self._send(screen, self.table.showing().scene(self.screens[screen], company))
            self._tell_company(company)
            return
        self._company = company
        texts = {who: encode(change.scene(who, company)) for who in set(self.screens.values())}
        self.mail += [(screen, texts[who]) for screen, who in self.screens.items()]

    def _check_keys(self) -> list[Screen]:
        """Shows out the screens whose keys no longer fit. Gives those that are someone else now."""
        changed = []
        for screen, was in list(self.screens.items()):
            try:
                self.screens[screen] = self._book.admit(screen.caller)
            except Forbidden:
                self._show_out(screen, _NOT_LET_BACK if was == RETURNING else NOT_INVITED)
            else:
                if self.screens[screen] != was:
                    changed.append(screen)
        return changed

    def _reckon_company(self) -> Company:
        return showing.company(self.table.record, list(self.screens.values()))

    def _tell_company(self, company: Company) -> None:
        if company != self._company:
            self._company = company
            self._send_all(company)

    def _show_out(self, screen: Screen, why: str) -> None:
        del self.screens[screen]
        self.mail += [(screen, encode(Refused(why, fatal=True))), (screen, None)]

    def _send(self, screen: Screen, reply: Reply) -> None:
        self.mail.append((screen, encode(reply)))

    def _send_all(self, reply: Reply) -> None:
        text = encode(reply)
        self.mail += [(screen, text) for screen in self.screens]

    @contextlib.contextmanager
    def _reporting(self, to: list[Screen]) -> Iterator[None]:
        """Whatever goes wrong, the table stays at its last stored state and someone is told."""
        try:
            yield
            return
        except Outdated as error:
            self.table = Table(self._store, self._store.read(self.table.record.id))
            self._tell(self.table.showing())
            why = str(error)
        except UnderhallError as error:
            why = str(error)
        except Exception:
            _log.exception("A move failed")
            why = _FAULT
        for screen in to:
            self._send(screen, Refused(why))


def _check_allowed(who: str, is_guest: bool, request: Request) -> None:
    """Whether a seat is the asker's own is for the table to say."""
    if isinstance(request, messages.Look):
        return
    if isinstance(request, messages.Entering):
        if who != INVITED:
            raise Forbidden("Only someone with an invitation can join, and only once.")
    elif who == HOST:
        if isinstance(request, messages.Rekey):
            raise Forbidden("The host's key is replaced by starting with --new-host-key.")
    elif not is_guest:
        raise Forbidden("You are only watching this table.")
    elif not isinstance(request, messages.Move | messages.Social) or (
        isinstance(request, messages.Dismiss) and request.guest != who
    ):
        raise Forbidden("Only the host can do that.")
