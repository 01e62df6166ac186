"""Laying a new table: from a request, as a rematch, or from a save."""

from pathlib import Path
from secrets import token_urlsafe
from tempfile import TemporaryDirectory

from underhall.bots import usual_players
from underhall.engine import boxes, catalogue, content, saves, writing
from underhall.engine.chance import Chance
from underhall.engine.errors import BadFile, look_up
from underhall.engine.game import Game
from underhall.server import table
from underhall.server.guestbook import Guestbook
from underhall.server.messages import FREE, FRIEND, HOST, PERSON, NewTable, Settings
from underhall.server.record import Record
from underhall.server.store import Store
from underhall.server.workshop import works
from underhall.workshop.library import Library


def create(store: Store, request: NewTable) -> Record:
    scenario, game = start(request, Library(store.path.parent))
    book = store.guestbook(request.after).for_sequel(game.seats) if request.after else Guestbook()
    for seat, player in request.seats.items():
        if player == FRIEND and book.holder(seat) == HOST:
            book = book.seating(seat, FREE)
        elif player == PERSON:
            book = book.seating(seat, HOST)
    seats = {seat: PERSON if player == FRIEND else player for seat, player in request.seats.items()}
    casual = FRIEND not in request.seats.values() if request.casual is None else request.casual
    settings = Settings(
        usual_players(game) | seats, casual, game.info.usually_muted(), request.dice
    )
    return _lay(store, scenario, game, settings, book)


def rematch(store: Store, table_id: str) -> Record:
    """A new game with the set-up, the seats and the guests of an old one."""
    old = store.read(table_id, history=False)
    game = old.game.afresh(Chance.seeded(None, "game"))
    return _lay(store, old.scenario, game, old.settings, old.book.for_sequel(game.seats))


def from_save(store: Store, data: bytes, name: str) -> Record:
    game = catalogue.open_save(content.decode(data, name, saves.MAX_BYTES), name)
    real = game.position.real_dice
    settings = Settings(
        usual_players(game),
        casual=True,
        muted=game.info.usually_muted(),
        dice="all" if real == game.seats else "people" if real else "engine",
    )
    return _lay(store, "", game, settings, Guestbook(), begun=True)


def start(request: NewTable, shelf: Library) -> tuple[str, Game]:
    """With the id of a bundled scenario. A request can make the server read only the library."""
    info = look_up("game", request.game, catalogue.games())
    box = shelf.box(info.id) if request.own_box else None
    if box and (errors := boxes.errors(info, shelf.text(box.stem))):
        raise BadFile(
            f"Your box for {info.title} has an error: {errors[0]}. "
            "Mend it under “Your box”, or switch it off under “Set up”."
        )

    def begin(source: str | Path) -> Game:
        return catalogue.new_game(
            info.id, source, request.party, request.options, box, request.seed
        )

    if request.work:
        return "", begin(shelf.path(request.work))
    if request.random:
        with TemporaryDirectory() as folder:
            file = Path(folder, "random-dungeon.toml")
            writing.write(file, writing.toml(works.dungeon(info.id, request.random)).encode())
            return "", begin(file)
    named = next(iter(info.scenarios)) if request.scenario is None else request.scenario
    scenario = look_up("scenario", named, info.scenarios).id
    return scenario, begin(scenario)


def _lay(
    store: Store,
    scenario: str,
    game: Game,
    settings: Settings,
    book: Guestbook,
    begun: bool = False,
) -> Record:
    version = int(begun)  # version 0 opens with the story
    record = Record(token_urlsafe(9), scenario, game, settings, version, book)
    table.check(game, settings)
    if record.real_dice and not begun:
        record = record._replace(game=game.afresh(real_dice=record.real_dice))
    table.settle(record)
    store.add(record)
    return record
