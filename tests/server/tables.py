"""Tables with no server round them."""

from underhall.tables import creating, showing
from underhall.tables.messages import HOST, PERSON, Choose, NewTable, Settings
from underhall.tables.record import Record
from underhall.tables.table import Table


def new_table(store, game="dnd", **request):
    return Table(store, creating.create(store, NewTable(game, seed=1, **request)))


def table_of(store, game, name="table", muted=()):
    seats = dict.fromkeys(game.seats, PERSON) | {"dm": "heuristic"}
    record = Record(name, "practice", game, Settings(seats, casual=False, muted=list(muted)), 0)
    store.add(record)
    return Table(store, record)


def host_sees(table, change=None):
    return (change or table.showing()).scene(HOST, showing.company(table.record, [HOST]))


def move(table, option, follow_up=""):
    record = table.record
    request = Choose(record.version, record.game.decision.seat, option, follow_up)
    return host_sees(table, table.choose(HOST, request))


def step(table):
    if table.record.waits_for_bot:
        return host_sees(table, table.play_bot())
    return move(table, table.hint(HOST, table.record.version).option)
