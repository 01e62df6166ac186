"""All that changes. Its only secret is a face-down counter that someone has peeked at."""

from underhall.engine.decision import Outcome
from underhall.engine.stored import Stored

MOVE, FIGHT, PLACE, ENCOUNTER, ACCEPT = range(5)
"""The parts of a turn, in their order."""


class Hero(Stored, omit_defaults=True, gc=False):
    id: str
    at: str
    home: str
    health: int
    gold: int
    skills: dict[str, int]
    cubes: dict[str, int]
    items: tuple[str, ...] = ()
    wear: tuple[str, ...] = ()
    """An item's id for each point of artificial health that it has lost."""
    tasks: tuple[str, ...] = ()
    artifacts: tuple[str, ...] = ()
    toward: str = ""
    """The hidden space that the hero is halfway to."""
    misses: int = 0
    """Turns."""
    led: bool = False
    """By the Basilisk."""
    experience: int = 0
    """The dice for the next trial."""
    coin: bool = False
    """One of the gold lies on the Bag of Gold."""
    trained: bool = False
    """On this visit to this space."""
    out: bool = False
    victories: int = 0
    errands: int = 0
    deaths: int = 0


class Placed(Stored, omit_defaults=True, gc=False):
    """A counter on the map. One that nobody has seen has no id yet: it is drawn as it is turned."""

    id: str
    at: str
    down: bool = False
    seen_by: tuple[str, ...] = ()
    """If anyone, then only they know what it is."""

    def known_to(self, seat: str | None) -> str:
        return self.id if not self.seen_by or seat in self.seen_by else ""


class Turn(Stored, omit_defaults=True, gc=False):
    steps: int = 0
    moved: bool = False
    stage: int = MOVE
    once: tuple[str, ...] = ()
    """What has been done of the things that are allowed once a turn."""
    cornered: bool = False
    """The hero has come upon an enemy, and must deal with it."""
    slipped: tuple[str, ...] = ()
    invisible: bool = False
    led: bool = False
    over: bool = False

    def halt(self) -> None:
        """No more movement, not even by the labyrinth's die, which takes no steps."""
        self.steps = 0
        if "wander" not in self.once:
            self.once += ("wander",)


class State(Stored, omit_defaults=True):
    heroes: list[Hero]
    unmet: tuple[str, ...]
    """The PA counters that nobody has seen."""
    bag: tuple[str, ...]
    market: tuple[str, ...]
    rows: tuple[str, ...] = ()
    counters: list[Placed] = []
    lying: list[tuple[str, str]] = []
    """Items on the map, each after its space."""
    gone: tuple[str, ...] = ()
    """The counters and goods that have left the game."""
    collected: tuple[str, ...] = ()
    """The artifacts whose finding has been paid for."""
    lair_gold: int = 0
    dragon: str = ""
    storm: bool = False
    dry: int = 0
    """Turns in a row without a draw."""
    first: int = 0
    current: int = 0
    round: int = 0
    turn: Turn | None = None
    last_turns: int | None = None
    """Those that are left once the dragon has killed a hero."""
    outcome: Outcome | None = None

    @property
    def hero(self) -> Hero:
        """The one whose turn it is."""
        return self.heroes[self.current]

    @property
    def now(self) -> Turn:
        assert self.turn is not None
        return self.turn

    def rival_of(self, hero: Hero) -> Hero | None:
        for other in self.heroes:
            if other is not hero and not other.out:
                return other
        return None

    def face_up(self, name: str) -> Placed | None:
        for each in self.counters:
            if each.id == name and not each.down:
                return each
        return None


def without(things: tuple[str, ...], one: str) -> tuple[str, ...]:
    return tuple(each for each in things if each != one)


def sorted_in(things: tuple[str, ...], one: str) -> tuple[str, ...]:
    """Piles have no order, so that there is none to keep secret."""
    return tuple(sorted((*things, one)))
