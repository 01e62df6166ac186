"""Who can get to the tables, and at what address."""

from dataclasses import dataclass

from underhall.tables import keys
from underhall.tables.keys import Caller

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")


@dataclass
class Reach:
    host_key: str
    address: str = ""
    """Where friends find them. Empty if only this machine can."""
    proxied: bool = False

    def caller(self, key: str) -> Caller:
        """Only the key makes a host. Behind a proxy, every visitor seems to be on this machine."""
        return Caller(key, keys.fits(key, self.host_key))
