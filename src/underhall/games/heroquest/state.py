"""All that changes in a quest or a campaign. Every seat may know all of it but the salt."""

from typing import Literal, final

from underhall.dungeon.campaign import Attempt, Verdict
from underhall.dungeon.grid import Square
from underhall.dungeon.seals import Seal
from underhall.engine.decision import Outcome
from underhall.engine.scene import Point
from underhall.engine.stored import Stored

Condition = Literal[
    "swift", "through-rock", "mist", "rock-skin", "courage", "strength", "resilience",
    "dazed", "asleep", "clouded", "afraid", "commanded", "shocked", "unshielded",
]  # fmt: skip


class _Figure(Stored, omit_defaults=True, gc=False):
    id: str
    kind: str
    at: Square
    body: int
    spells: tuple[str, ...] = ()
    """Those that have yet to be cast."""
    conditions: tuple[Condition, ...] = ()
    tapped: bool = False
    """The dungeon master has used it in this turn."""

    def get(self, condition: Condition) -> None:
        if condition not in self.conditions:
            self.conditions += (condition,)

    def lose(self, *conditions: Condition) -> bool:
        if not (before := self.conditions):
            return False
        self.conditions = tuple([each for each in before if each not in conditions])
        return self.conditions != before

    @property
    def helpless(self) -> bool:
        return "asleep" in self.conditions or "clouded" in self.conditions


@final
class Hero(_Figure):
    """One of the party, or a person who follows it."""

    items: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    """Of those, the ones in hand, where that matters."""
    found: tuple[str, ...] = ()
    """Of those, the ones that came from the treasure deck."""
    gone: bool = False
    """Has left by the stairs."""
    mind_lost: int = 0
    shock: int = 0
    """The turns of it that are left."""
    acted: bool = False
    """Has taken an action in this round."""
    searched: bytes = b""
    """The squares that this hero has searched for treasure."""
    face_down: bool = False
    """A treasure card waits to be turned over."""
    arrows: int = 0
    burnt: int = 0
    enemy: str = ""
    heading: Square | None = None
    """The end of a walk that takes more than one turn."""
    waiting: bool = False
    kills: int = 0
    dealt: int = 0
    suffered: int = 0
    finds: int = 0


@final
class Monster(_Figure, kw_only=True):
    name: str = ""
    move: int
    attack: int
    defend: int
    most_body: int
    mind: int
    shoots: int = 0
    loot: bool = False
    facing: Point = (0, 1)


Figure = Hero | Monster
"""Where speed matters, test it with `type(...) is`: a struct is slow to fail `isinstance`."""


class Trap(Stored, omit_defaults=True, gc=False):
    kind: str
    at: Square
    squares: tuple[Square, ...] = ()
    """Those that it covers; none if it is in a piece of furniture."""
    status: Literal["armed", "open", "gone"] = "armed"
    tabled: bool = False
    """It follows the D12 table, and not the edition."""
    magical: bool = False
    arrow: Square | None = None
    damage: int = 0
    fixed: bool = False
    """It cannot be disarmed."""


class Boulder(Stored, gc=False):
    at: Square
    step: int
    hit: tuple[str, ...] = ()


class Turn(Stored, omit_defaults=True, gc=False):
    seat: str
    actor: str = ""
    """Empty while the dungeon master picks a monster."""
    dice: tuple[int, ...] = ()
    steps: int = 0
    moved: bool = False
    moving: bool = False
    """The last thing done was a step."""
    acted: bool = False
    struck: bool = False
    spare: tuple[str, ...] = ()
    """What may still be done although the action is spent: `attack`, `spell`, or a kind of foe."""
    once: tuple[str, ...] = ()
    """What has been done of the things that are allowed once a turn."""
    charging: bool = False
    searching: bool = False
    over: bool = False


class Camp(Stored, omit_defaults=True, gc=False):
    """The party between two quests."""

    tale: str
    place: str
    stock: tuple[str, ...]
    shopping: tuple[str, ...]
    """The heroes who are not yet ready, the first of whom decides."""
    endless: tuple[str, ...] = ()
    """The wares that never run out."""
    handed: tuple[str, ...] = ()
    deferred: tuple[str, ...] = ()
    """The heroes who have let the others shop first."""
    saving: bool = False
    """The last hero to be ready gave bots no leave to spend the rest."""


class State(Stored, omit_defaults=True):
    heroes: dict[str, Hero]
    known: bytes
    """The squares that have been laid out."""
    salt: int = 0
    """The one secret roll from which every trap's kind follows. 0 until the quest begins."""
    preparing: tuple[tuple[str, str], ...] = ()
    """What each hero has yet to pick before the quest begins."""
    drafted: tuple[str, ...] = ()
    monsters: dict[str, Monster] = {}
    slain: tuple[str, ...] = ()
    fled: list[Monster] = []
    met: tuple[Square, ...] = ()
    """Where the quest's monsters and people stood when they came into play."""
    people: dict[str, Square] = {}
    """Those who wait to be spoken to."""
    doors: tuple[str, ...] = ()
    secret_doors: tuple[str, ...] = ()
    locked: tuple[str, ...] = ()
    """The doors that were found to be locked."""
    tried: tuple[str, ...] = ()
    """Those of them that none of the party's keys fits."""
    jammed: tuple[str, ...] = ()
    blocks: tuple[Square, ...] = ()
    strayed: bool = False
    """Someone has passed through a wall, and so may be behind a lock."""
    boulders: list[Boulder] = []
    traps: list[Trap] = []
    """Those that have been found or sprung."""
    swept: bytes = b""
    """The squares that have been searched for traps."""
    scried: bytes = b""
    """Those of them that hide not even a magical one."""
    sounded: bytes = b""
    """The squares whose walls have been searched for secret doors."""
    opened: tuple[Square, ...] = ()
    """The chests."""
    plundered: tuple[str, ...] = ()
    """The rooms whose own treasure, if they had any, is gone."""
    drawn: tuple[str, ...] = ()
    looted: tuple[str, ...] = ()
    bodies: tuple[Square, ...] = ()
    dropped: list[tuple[Square, tuple[str, ...]]] = []
    keys: tuple[str, ...] = ()
    prizes: tuple[str, ...] = ()
    """The items that the goal asks for and that have been found."""
    achieved: bool = False
    gold: int = 0
    deeds: tuple[tuple[str, int], ...] = ()
    reputation: int = 0
    round: int = 0
    played: tuple[str, ...] = ()
    """Those whose turn has begun in this round."""
    turn: Turn | None = None
    stirred: bool = False
    turning_point: int = 0
    """The last round in which anything was found, opened or hurt."""
    chapter: int = 0
    attempts: tuple[Attempt, ...] = ()
    camp: Camp | None = None
    outcome: Outcome | None = None
    noted: tuple[str, ...] = ()
    """The quest's notes that have gone off."""
    lost: tuple[str, ...] = ()
    """NA: the artifacts that heroes have died with in this quest, with no friend at hand."""
    resurfacing: tuple[str, ...] = ()
    """NA: those lost in earlier quests, which wait to be found in this one."""
    unread: dict[int, Seal] = {}
    """The sealed notes that have gone off and that nobody has opened, by number."""
    resuming: Verdict | None = None
    """A win that ended a game, and from which a campaign is now to go on."""

    def present(self) -> list[Hero]:
        """Those on the board, followers included."""
        return [hero for hero in self.heroes.values() if hero.body and not hero.gone]

    def party(self) -> list[Hero]:
        return [h for h in self.heroes.values() if h.body and not h.gone and h.id == h.kind]

    def figures(self) -> list[Figure]:
        return [*self.present(), *self.monsters.values()]

    def figure(self, name: str) -> Figure:
        return self.heroes.get(name) or self.monsters[name]

    def trap_on(self, square: Square) -> Trap | None:
        for trap in self.traps:
            if square in trap.squares and trap.status != "gone":
                return trap
        return None

    def turn_of(self, figure: Figure) -> Turn | None:
        return self.turn if self.turn and self.turn.actor == figure.id else None

    def alert(self) -> None:
        """Something has happened that everyone should have a say about."""
        self.turning_point = self.round
        for hero in self.heroes.values():
            hero.heading, hero.waiting = None, False


def without(things: tuple[str, ...], one: str) -> tuple[str, ...]:
    """Less one copy of it, if there is one."""
    if one not in things:
        return things
    place = things.index(one)
    return things[:place] + things[place + 1 :]
