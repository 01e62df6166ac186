"""One table: a game, who sits where, and the rule that nothing is shown before it is stored."""

from secrets import token_urlsafe

from msgspec.structs import replace

from underhall import bots
from underhall.engine.catalogue import games, new_game
from underhall.engine.chance import Chance, derive
from underhall.engine.decision import Advice
from underhall.engine.errors import IllegalMove, UnderhallError, look_up, unknown
from underhall.engine.events import Event
from underhall.engine.game import Game
from underhall.engine.rules import DM
from underhall.server.messages import PERSON, Choose, Hinted, NewTable, Scene, Settings
from underhall.server.store import Record, Store

_LOG_LINES = 2000


class Table:
    """Each change is tried on a copy of the game, and takes its place only once it is stored."""

    def __init__(self, store: Store, record: Record) -> None:
        self._store, self.record = store, record

    @classmethod
    def create(cls, store: Store, request: NewTable) -> "Table":
        info = look_up("game", request.game, games())
        # Only bundled scenarios: a request must not make the server read a file.
        named = next(iter(info.scenarios)) if request.scenario is None else request.scenario
        scenario = look_up("scenario", named, info.scenarios).id
        game = new_game(info.id, scenario, request.party, request.options, seed=request.seed)
        opposed = game.seats[1:] if info.rivals else (DM,)
        seats = {seat: "heuristic" if seat in opposed else PERSON for seat in game.seats}
        muted = [topic.id for topic in info.topics if not topic.asked]
        settings = Settings(seats | request.seats, request.casual, muted)
        return cls._lay(store, scenario, game, settings)

    @classmethod
    def rematch(cls, store: Store, table_id: str) -> "Table":
        """A new game with the set-up and the seats of an old one."""
        _, scenario, old, settings, _ = store.read(table_id, history=False)
        game = Game.begin(old.info, old.position.setup, Chance.seeded(None, "game"))
        return cls._lay(store, scenario, game, settings)

    @classmethod
    def _lay(cls, store: Store, scenario: str, game: Game, settings: Settings) -> "Table":
        _check(game, settings)
        _answer_muted(game, settings)
        record = Record(token_urlsafe(9), scenario, game, settings, version=0)
        store.add(record)
        return cls(store, record)

    @property
    def people(self) -> list[str]:
        """In the game's own order, which has the dungeon master last."""
        return [s for s in self.record.game.seats if self.record.settings.seats[s] == PERSON]

    @property
    def waits_for_bot(self) -> bool:
        decision = self.record.game.decision
        return decision is not None and decision.seat not in self.people

    def scene(self, events: list[Event] | None = None) -> Scene:
        """What the screen shows, with these new events, or else with the whole log."""
        _, scenario, game, settings, version = self.record
        people = self.people
        seat = people[0] if people else None
        if game.decision and not self.waits_for_bot:
            seat = game.decision.seat
        view, secrets = game.view(seat), None
        if seat == DM and len(people) > 1:
            seat, secrets = None, view
            view = replace(game.view(None), prompt=secrets.prompt)
        lines = game.log(seat)[-_LOG_LINES:] if events is None else game.tell(events, seat)
        can_undo = bool(people) and game.can_undo(*people, casual=settings.casual)
        scene = Scene(
            version, game.info.id, view, settings, can_undo, lines, events is None, secrets
        )
        if game.outcome and set(game.outcome.winners) - {DM} and scenario in game.info.scenarios:
            scene.sequel = game.info.scenarios.get(game.info.scenarios[scenario].sequel)
        return scene

    def choose(self, move: Choose) -> Scene:
        self._check_version(move.version)
        game = self.record.game.copy()
        if game.decision and (move.seat != game.decision.seat or self.waits_for_bot):
            raise IllegalMove("That decision is another seat's.")
        events = game.choose(move.option)
        after = game.decision
        if after and after.seat == move.seat and move.follow_up in after.options:
            events += game.choose(move.follow_up, automatic=True)
        return self.scene(events + self._commit(game, self.record.settings))

    def play_bot(self) -> Scene:
        game = self.record.game.copy()
        assert game.decision is not None
        option, why = self._advice(self.record.settings.seats[game.decision.seat])
        events = game.choose(option, why=why)
        return self.scene(events + self._commit(game, self.record.settings))

    def undo(self, version: int) -> Scene:
        self._check_version(version)
        if not self.people:
            raise IllegalMove("Only bots sit at this table.")
        game = self.record.game.copy()
        game.undo(*self.people, casual=self.record.settings.casual)
        self._commit(game, self.record.settings)
        return self.scene()

    def hint(self, version: int) -> Hinted:
        self._check_version(version)
        if self.waits_for_bot:
            raise IllegalMove("That decision is another seat's.")
        return Hinted(version, *self._advice("heuristic"))

    def configure(self, settings: Settings) -> Scene:
        game = self.record.game.copy()
        _check(game, settings)
        return self.scene(self._commit(game, settings))

    def _advice(self, bot: str) -> Advice:
        """Seeded from the game, so that a seeded table plays the same after a restart."""
        _, _, game, _, version = self.record
        return bots.bot(bot, derive(game.position.chance.key, f"move {version}")).advise(game)

    def _check_version(self, version: int) -> None:
        if version != self.record.version:
            raise IllegalMove("The table has moved on since that click, so it was not played.")

    def _commit(self, game: Game, settings: Settings) -> list[Event]:
        events = _answer_muted(game, settings)
        record = self.record._replace(game=game, settings=settings, version=self.record.version + 1)
        self._store.update(self.record, record)
        self.record = record
        return events


def _answer_muted(game: Game, settings: Settings) -> list[Event]:
    events = []
    while (decision := game.decision) and settings.seats[decision.seat] == PERSON:
        if decision.default is None or decision.question.topic not in settings.muted:
            break
        events += game.choose(decision.default, automatic=True)
    return events


def _check(game: Game, settings: Settings) -> None:
    for seat, who in settings.seats.items():
        if seat not in game.seats:
            raise UnderhallError(unknown("seat", seat, game.seats))
        players = [PERSON, *bots.BOTS]
        if who not in players:
            raise UnderhallError(f"{seat}: {unknown('player', who, players)}")
    if len(settings.seats) != len(game.seats):
        raise UnderhallError("every seat needs a player")
    topics = [topic.id for topic in game.info.topics]
    for topic in settings.muted:
        if topic not in topics:
            raise UnderhallError(unknown("kind of question", topic, topics))
