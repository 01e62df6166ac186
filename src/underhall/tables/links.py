"""The links that open a table. A key is in the fragment, which a browser sends to no server."""

from urllib.parse import urlsplit

import segno

from underhall.tables.messages import HOST, Link, Links
from underhall.tables.reach import LOOPBACK_NAMES, Reach
from underhall.tables.record import Record


def links(reach: Reach, record: Record, who: str, key: str, page: str) -> Links:
    """Only the host may invite."""
    address = page if _serves_friends(reach, page) else reach.address or page

    def link(kind: str, key: str) -> Link:
        path = f"/table/{record.id}#{kind}={key}"
        rows = segno.make_qr(address + path, error="m").matrix
        return Link(path, ["".join(map(str, row)) for row in rows])

    if who != HOST:
        return Links(address, bool(reach.address), link("guest", key), None, None)
    invite, watch = link("invite", record.book.invite_key), link("watch", record.book.watch_key)
    return Links(address, bool(reach.address), link("host", reach.host_key), invite, watch)


def _serves_friends(reach: Reach, page: str) -> bool:
    """An address that has worked from another machine is better than our guess at one."""
    try:
        return not reach.proxied and urlsplit(page).hostname not in (*LOOPBACK_NAMES, "0.0.0.0")
    except ValueError:
        return False
