"""All that a route can work on."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from underhall.tables.balance import Balance
from underhall.tables.messages import Created
from underhall.tables.record import Record
from underhall.tables.store import Store
from underhall.tables.workshop.service import Workshop
from underhall.workshop.library import Library


class OpenTables(Protocol):
    """The tables that people are at, who must hear of these changes."""

    def follow(self, table_id: str, sequel: str, create: Callable[[Record], object]) -> Created:
        """Creates the table `sequel` from this one, and points everyone there."""

    def forget(self, table_id: str) -> None:
        """The table has been deleted."""


class Home(NamedTuple):
    store: Store
    shelf: Library
    workshop: Workshop
    balance: Balance
    open_tables: OpenTables
