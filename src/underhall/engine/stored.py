"""The bases of everything that a save holds.

A field that a save has and its class lacks is an error, and is never silently dropped. Changing
such a class takes a migration: see "Changing what is stored" in `docs/architecture.md`.
"""

import msgspec


class Stored(msgspec.Struct, forbid_unknown_fields=True):
    pass


class StoredValue(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One that never changes."""
