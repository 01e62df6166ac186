"""The pictures that the client's build leaves beside it."""

from functools import cache
from pathlib import Path

import msgspec

FILE = Path(__file__).parents[2] / "server" / "static" / "icons.json"


@cache
def paths() -> dict[str, str]:
    """Each icon's outline, 512 units square. There are none until the client is built."""
    try:
        return msgspec.json.decode(FILE.read_bytes(), type=dict[str, str])
    except (OSError, msgspec.DecodeError):
        return {}
