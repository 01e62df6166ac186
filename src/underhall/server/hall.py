"""The tables that are open now: who watches each, and the bots that play on while they do."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterator

import msgspec

from underhall.engine.errors import UnderhallError
from underhall.server import messages
from underhall.server.messages import Refused, Reply, Scene, TableCard
from underhall.server.store import NoSuchTable, Outdated, Store
from underhall.server.table import Table

_LEAD = 8
"""How many moves the bots may be ahead of what has been acted out on a screen."""
_BACKLOG = 1000

_log = logging.getLogger(__name__)


class Screen:
    """One connection's messages, queued so that a slow browser holds up nobody else."""

    def __init__(self) -> None:
        self.seen = 0
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        """None hangs up."""

    def send(self, reply: Reply) -> None:
        self.post(msgspec.json.encode(reply).decode())

    def post(self, text: str) -> None:
        if (waiting := self.outbox.qsize()) <= _BACKLOG:
            self.outbox.put_nowait(text if waiting < _BACKLOG else None)


class OpenTable:
    def __init__(self, store: Store, table_id: str) -> None:
        self._store, self._table = store, Table(store, store.read(table_id))
        self.screens: set[Screen] = set()
        self._bots: asyncio.Task[None] | None = None

    def greet(self, screen: Screen) -> None:
        self.screens.add(screen)
        screen.seen = self._table.record.version
        screen.send(self._table.scene())
        if notice := self._table.record.game.notice:
            screen.send(Refused(notice))
        self._wake_bots()

    def handle(self, screen: Screen, request: messages.Request) -> None:
        table = self._table
        with self._reporting(screen.send):
            match request:
                case messages.Choose():
                    screen.seen = request.version
                    self._show(table.choose(request))
                case messages.Undo():
                    self._show(table.undo(request.version))
                case messages.Configure():
                    self._show(table.configure(request.settings))
                case messages.Seen():
                    screen.seen = request.version
                case messages.Hint():
                    screen.send(table.hint(request.version))
        self._wake_bots()

    def close(self, last_words: Refused | None = None) -> None:
        if self._bots:
            self._bots.cancel()
        if last_words:
            self._show(last_words)

    def _show(self, reply: Scene | Refused) -> None:
        text = msgspec.json.encode(reply).decode()
        for screen in self.screens:
            screen.post(text)

    def _bots_may_move(self) -> bool:
        """They keep pace with the screens, or a game of bots would be over before it was seen."""
        seen = max((screen.seen for screen in self.screens), default=0)
        return self._table.waits_for_bot and self._table.record.version < seen + _LEAD

    def _wake_bots(self) -> None:
        if self._bots_may_move() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        with self._reporting(self._show):
            while self._bots_may_move():
                self._show(self._table.play_bot())
                await asyncio.sleep(0)

    @contextlib.contextmanager
    def _reporting(self, tell: Callable[[Refused], None]) -> Iterator[None]:
        """Whatever goes wrong, the table stays at its last stored state and someone is told."""
        try:
            yield
        except Outdated as error:
            self._table = Table(self._store, self._store.read(self._table.record.id))
            self._show(self._table.scene())
            tell(Refused(str(error)))
        except UnderhallError as error:
            tell(Refused(str(error)))
        except Exception:
            _log.exception("A move failed")
            tell(Refused("A fault in Underhall stopped that move. The game is as it was before."))


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._open: dict[str, OpenTable] = {}

    def cards(self) -> list[TableCard]:
        return [self._card(TableCard(*row)) for row in self.store.index()]

    def delete(self, table_id: str) -> None:
        self.store.delete(table_id)
        if table := self._open.pop(table_id, None):
            table.close(Refused(str(NoSuchTable()), fatal=True))

    @contextlib.contextmanager
    def visit(self, table_id: str, screen: Screen) -> Iterator[OpenTable]:
        """A table stays in memory only while someone watches it."""
        table = self._open.get(table_id) or OpenTable(self.store, table_id)
        self._open[table_id] = table
        try:
            table.greet(screen)
            yield table
        finally:
            table.screens.discard(screen)
            if not table.screens:
                table.close()
                self._open.pop(table_id, None)

    def _card(self, card: TableCard) -> TableCard:
        try:
            view = self.store.read(card.id, history=False).game.view()
        except UnderhallError as error:
            card.problem = str(error)
        else:
            if view.campaign and view.campaign.title != view.title:
                card.title = f"{view.campaign.title}: {view.title}"
            card.party = ", ".join(sheet.card.name for sheet in view.sheets)
            card.over = view.ending is not None
            card.status = view.ending.title if view.ending else f"{view.goal} · {view.progress}"
        return card
