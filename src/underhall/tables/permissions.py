"""Who may open a table, and who may send which request."""

from underhall.engine.words import _, translate
from underhall.tables import messages
from underhall.tables.guestbook import NOT_INVITED, Guestbook
from underhall.tables.keys import Caller, Forbidden
from underhall.tables.messages import HOST, INVITED, Request
from underhall.tables.store import NoSuchTable, Store


def check_key(store: Store, table_id: str, caller: Caller) -> None:
    """A stranger can neither have a table read nor learn whether it exists."""
    try:
        store.guestbook(table_id).admit(caller)
    except NoSuchTable:
        if caller.is_host:
            raise
        raise Forbidden(translate(NOT_INVITED)) from None


def check(book: Guestbook, who: str, request: Request) -> None:
    """Whether a seat is the asker's own is for the table to say."""
    if isinstance(request, messages.Look):
        return
    if isinstance(request, messages.Entering):
        if who != INVITED:
            raise Forbidden(_("Only someone with an invitation can join, and only once."))
    elif who == HOST:
        if isinstance(request, messages.Rekey):
            raise Forbidden(_("The host's key is replaced by starting with --new-host-key."))
    elif who in book.guests:
        _check_guest(who, request)
    else:
        raise Forbidden(_("You are only watching this table."))


def _check_guest(who: str, request: Request) -> None:
    dismisses_another = isinstance(request, messages.Dismiss) and request.guest != who
    if dismisses_another or not isinstance(request, messages.Move | messages.Social):
        raise Forbidden(_("Only the host can do that."))
    if isinstance(request, messages.Invite) and request.renew:
        raise Forbidden(_("Only the host can replace that link."))
