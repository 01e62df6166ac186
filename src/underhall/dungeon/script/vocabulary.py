"""A rule as it is written in a quest or a box. `docs/quest-rules.md` explains each key.

A moment, a condition and a consequence each have one main key, their **verb**. `verbs.py` lists
the verbs, with the other keys that each may have.
"""

from typing import Annotated, Literal

from msgspec import Meta

from underhall.engine.content import Content, between, sized, written_as
from underhall.engine.scene import Point
from underhall.engine.words import N_

HERO, MONSTER, SELF, OTHER = "hero", "monster", "self", "other"
HEROES, MONSTERS, EVERYONE = "heroes", "monsters", "everyone"
START, HERE, ROOM, ANYWHERE = "start", "here", "room", "anywhere"
HELD, BESIDE, EXIT, ITS_ROOM = "held", "beside", "exit", "its-room"
ANYTHING, EVERYTHING, UNUSED = "anything", "everything", "unused"
WANDERING, WHOLE_GOAL = "wandering", "goal"
YES, NO = "yes", "no"

WORDS = {
    "figure": (HERO, MONSTER, HEROES, MONSTERS, EVERYONE, SELF, OTHER, HELD),
    "place": (START, HERE, ROOM, ANYWHERE, SELF, BESIDE, EXIT, ITS_ROOM),
    "door": (SELF,),
    "trap": (SELF,),
    "item": (SELF,),
    "belongings": (ANYTHING, EVERYTHING),
    "spare": (UNUSED,),
    "monster": (WANDERING,),
    "goal": (WHOLE_GOAL,),
    "means": (EVERYTHING, "weapon", "melee", "ranged", "spell", "trap", "poison"),
}
"""The names that mean the same in every quest, for each sort of thing that a rule can name."""


def of(*sorts: str) -> Meta:
    """Marks the name of something of one of these sorts. `names.py` says what there is of each."""
    return written_as(N_("a name"), ".{1,120}", sorts=" ".join(sorts))


Figure = Annotated[str, of("figure")] | Point
"""A square stands for the monster that the quest puts there."""
Place = Annotated[str, of("place")] | Point
Thing = Annotated[str, of("figure", "place")] | Point
Door = Annotated[str, of("door")]
Chest = Annotated[str, of("chest")] | Point
Flag = Annotated[str, of("flag")]
Means = Annotated[str, of("means")]
Condition = Annotated[str, of("condition")]
Die = Annotated[str, of("die")]
Face = Annotated[str, of("face")]
GoalId = Annotated[str, of("goal")]

Line = Annotated[str, sized(1, 120)]
Speech = Annotated[str, sized(1, 10_000)]
Rounds = Annotated[int, between(1, 1000)]
Amount = Annotated[int, between(1, 40)]
Change = Annotated[int, between(-40, 40)]
Number = Annotated[int, between(-100_000, 100_000)]
Lasts = Literal["roll", "turn", "round", "fight", "wound", "quest"]
Repeat = Literal[
    "never", "until-it-holds", "each-figure", "each-turn", "each-round", "always"
]  # fmt: skip


class Moment(Content, frozen=True, kw_only=True):
    """Something that happens."""

    start: bool = False
    round: Rounds | None = None
    every: Rounds | None = None
    turn: Figure | None = None
    seen: Annotated[str, of("figure", "place", "door", "chest")] | Point | None = None
    entered: Place | None = None
    stopped: Place | None = None
    tried: Door | None = None
    opened: Annotated[str, of("door", "chest")] | Point | None = None
    looted: Chest | None = None
    pulled: Annotated[str, of("lever")] | None = None
    travelled: Annotated[str, of("link")] | None = None
    searched: Place | None = None
    sprung: Annotated[str, of("trap")] | Point | None = None
    used: Annotated[str, of("item")] | None = None
    attacking: Figure | None = None
    defending: Figure | None = None
    rolled: Figure | None = None
    hit: Figure | None = None
    wounding: Figure | None = None
    wounded: Figure | None = None
    slain: Figure | None = None
    left: Figure | None = None
    fight_ends: bool = False
    changed: Flag | None = None
    met: GoalId | None = None
    end: Literal["won", "lost", "either"] | None = None

    by: Figure | None = None
    all: bool = False
    for_: Literal["treasure", "traps", "doors"] | None = None


class When(Moment, frozen=True, kw_only=True):
    """A moment, the first of several, or some rounds after one. Empty, it never comes."""

    any: Annotated[tuple[Moment, ...], sized(0, 2000)] = ()
    rounds: Rounds | None = None
    after: Moment | None = None


class If(Content, frozen=True, kw_only=True):
    flag: Flag | None = None
    holds: Annotated[str, of("item", "key", "spell", "spare")] | None = None
    alive: Figure | None = None
    is_: Figure | None = None
    in_: Place | None = None
    from_: Place | None = None
    has: Condition | None = None
    health: Amount | None = None
    sees: Figure | None = None
    open: Door | None = None
    met: GoalId | None = None
    round: Rounds | None = None
    gold: Annotated[int, between(1, 100_000)] | None = None
    hits: Amount | None = None
    with_: Means | None = None
    fatal: bool = False
    roll: Annotated[int, between(1, 12)] | None = None
    test: Literal["body", "mind"] | None = None
    ask: Speech | None = None

    who: Figure | None = None
    at_least: Number | None = None
    at_most: Number | None = None
    dice: Annotated[int, between(1, 12)] | None = None
    die: Die | None = None
    face: Face | None = None
    choices: Annotated[tuple[Line, ...], sized(0, 8)] = ()
    answer: Line | None = None
    under: bool = False
    not_: bool = False
    keep: bool = False


class Then(Content, frozen=True, kw_only=True):
    say: Speech | None = None
    gold: Number | None = None
    give: Annotated[str, of("item", "belongings", "spell")] | None = None
    take: Annotated[str, of("item", "belongings", "spell")] | None = None
    key: Line | None = None
    deed: Line | None = None
    wound: Amount | None = None
    heal: Amount | None = None
    slay: Figure | None = None
    condition: Condition | None = None
    cure: Condition | None = None
    open: Door | None = None
    lock: Door | None = None
    unlock: Door | None = None
    refuse: bool = False
    show: Annotated[str, of("figure", "place", "door")] | Point | None = None
    hide: Thing | None = None
    summon: Annotated[tuple[Annotated[str, of("monster")], ...], sized(0, 2000)] = ()
    wake: Figure | None = None
    teleport: Place | None = None
    advance: Amount | None = None
    push: Amount | None = None
    hold: Figure | None = None
    steal: Figure | None = None
    attack: Change | None = None
    defence: Change | None = None
    move: Change | None = None
    move_dice: Change | None = None
    extra_attack: bool = False
    reroll: bool = False
    change: Change | None = None
    immune: Means | None = None
    vulnerable: Figure | None = None
    end_turn: bool = False
    leave: Figure | None = None
    set: Flag | None = None
    add: Flag | None = None
    meet: GoalId | None = None
    win: bool = False
    lose: bool = False

    on: Thing | None = None
    within: Place | None = None
    near: Thing | None = None
    toward: Thing | None = None
    amount: Number | None = None
    ask: Speech | None = None
    choices: Annotated[tuple[Line, ...], sized(0, 8)] = ()
    up_to: Number | None = None
    this_round: bool = False
    die: Die | None = None
    face: Face | None = None
    each_point: bool = False
    defended: bool = False
    mind: bool = False
    as_: Means | None = None
    unless: Annotated[tuple[Means, ...], sized(0, 12)] = ()
    lasts: Lasts | None = None
    attacks: bool = False
    sealed: bool = False
    keep: bool = False
    reputation: Annotated[int, between(-10, 10)] | None = None


Conditions = Annotated[tuple[If, ...], sized(0, 20)]
Consequences = Annotated[tuple[Then, ...], sized(0, 2000)]


class Rule(Content, frozen=True, kw_only=True):
    name: Annotated[str, sized(0, 120)] = ""
    """For its author. The log names a box's rule by it."""
    when: When = When()
    if_: Conditions = ()
    then: Consequences = ()
    else_: Consequences = ()
    repeat: Repeat | None = None
    """In a quest `until-it-holds`, and in a box `always`, unless it says."""
    at: Point | None = None
    """Where the dungeon master's map marks it."""
    letter: Annotated[str, sized(0, 8)] = ""
    source: Annotated[str, sized(0, 10_000)] = ""
    """The sentences that an import made it from, one to a line. Play ignores them."""

    @property
    def moments(self) -> tuple[Moment, ...]:
        """Each of them sets it off, or starts its timer."""
        when = self.when
        return when.any or (when.after or when,)

    @property
    def consequences(self) -> tuple[Then, ...]:
        return self.then + self.else_


Rules = Annotated[tuple[Rule, ...], sized(0, 40)]
"""Those of one entry in a box."""
