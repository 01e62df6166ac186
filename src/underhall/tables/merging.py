"""Bringing one database's tables into another, without losing a move of either.

It copies rows and opens no game, so a table that cannot be read today is kept too.
"""

import sqlite3
from typing import NamedTuple

from underhall.tables.database import has_table
from underhall.tables.record import new_table_id

_PARTS = ("tables", "presents", "steps", "guestbooks")
"""Each has a table's id as its first column."""


class Merged(NamedTuple):
    added: int
    twins: list[str]
    """The titles of the tables that both had, at different points, and that are now there twice."""


def merge(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> Merged:
    added, twins = 0, []
    for table, title in theirs.execute("SELECT id, title FROM tables").fetchall():
        present, new_id = _present(theirs, table), table
        if has_table(ours, table):
            if _present(ours, table) == present:
                continue
            # The same at each restoring of one backup, so that the second adds nothing.
            new_id = new_table_id(f"{table} {present}")
            if has_table(ours, new_id):
                continue
            twins.append(title)
        for part in _PARTS:
            for _id, *rest in theirs.execute(f"SELECT * FROM {part} WHERE id = ?", (table,)):
                ours.execute(f"INSERT INTO {part} VALUES (?{', ?' * len(rest)})", (new_id, *rest))
        added += 1
    honours = theirs.execute("SELECT * FROM honours")
    ours.executemany("INSERT OR IGNORE INTO honours VALUES (?, ?, ?)", honours)
    return Merged(added, twins)


def _present(db: sqlite3.Connection, table: str) -> object:
    """Which change was its last. Migrating a table alters its bytes, but not these."""
    return db.execute("SELECT version, updated FROM presents WHERE id = ?", (table,)).fetchone()
