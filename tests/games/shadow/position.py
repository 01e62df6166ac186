"""Sets up a position on the first-game map, with no counter on it but those that are named."""

import msgspec

import underhall
from tests import support
from underhall.engine.chance import Chance
from underhall.engine.position import Position
from underhall.games.shadow import GAME, box
from underhall.games.shadow.land import FIRST_GAME
from underhall.games.shadow.rules import movement, setup
from underhall.games.shadow.state import Placed, Turn
from underhall.games.shadow.world import Setup

EVEN = {"melee": 6, "ranged": 6, "magic": 6}
WIN, LOSE = (1, 1), (6, 6)


def cubes(melee=0, ranged=0, magic=0):
    return {"melee": melee, "ranged": ranged, "magic": magic}


class Board(support.Scripted):
    def __init__(
        self,
        hero="paladin",
        at="T3",
        *,
        up=None,
        down=None,
        bag=(),
        rival=None,
        state=None,
        **fields,
    ):
        """`up` and `down` have counters by their spaces. `rival` is its fields, or False for solo.

        Every skill is 6, and the bag is empty, so that only a test of the bag has to script draws.
        """
        party = (hero,) if rival is False else (hero, "orc" if hero != "orc" else "paladin")
        mode = "solo" if rival is False else "duel"
        made = Setup(box.standard(), mode, party, {"layout": "first-game"})
        self.world = world = GAME.rules.world(made)
        now = setup.start(world)
        now.rows, now.round, now.bag = FIRST_GAME, 1, tuple(sorted(bag))
        now.counters = [Placed(name, space) for space, name in pairs(up)]
        now.counters += [Placed("", space, down=True) for space, _ in pairs(down)]
        now.unmet = tuple(sorted(name for _, name in pairs(down)))
        for each, given in zip(now.heroes, ({"at": at} | fields, rival or {}), strict=False):
            for field, value in ({"skills": dict(EVEN)} | given).items():
                setattr(each, field, value)
        for field, value in (state or {}).items():
            setattr(now, field, value)
        held = {name for each in now.heroes for name in (*each.items, *each.tasks, *each.artifacts)}
        now.market = tuple(name for name in now.market if name not in held)
        used = {*held, *now.bag, *now.unmet, *now.market, *(each.id for each in now.counters)}
        goods = [name for name, item in world.box.items.items() if item.price]
        now.gone = tuple(name for name in (*world.box.counters, *goods) if name not in used)
        now.turn = Turn(movement.allowance(world, now, now.hero))
        self.game = underhall.Game(GAME, Position(made, Chance(1), msgspec.msgpack.encode(now)))
        self.broken = support.faults_of(self.game)

    def do(self, option, *dice):
        happened = super().do(option, *dice)
        assert set(support.faults_of(self.game)) <= set(self.broken)
        return happened

    def next_turn(self, *dice):
        """Whoever has the turn ends it, until this hero's next begins with these dice."""
        if self.state.current == 0:
            self.do("end-turn")
        return self.do("end-turn", *dice)

    def target(self, option, *dice):
        """The number that this option's first trial is rolled against."""
        return next(event.target for event in self.do(option, *dice) if hasattr(event, "target"))

    @property
    def hero(self):
        return self.state.heroes[0]

    @property
    def rival(self):
        return self.state.heroes[1]

    @property
    def turn(self):
        return self.state.turn

    @property
    def on_the_map(self):
        return {each.id: each.at for each in self.state.counters}


def pairs(placed):
    return [(space, name) for space, names in (placed or {}).items() for name in names.split()]


def facing(name, hero="paladin", **rest):
    """With this counter on the hero's space."""
    return Board(hero, up={rest.get("at", "T3"): name}, **rest)


def drawing(name, *dice, up=None, **rest):
    """The hero takes a task, and draws this counter."""
    board = Board(up={"T3": "saplings"} | (up or {}), bag=[name], **rest)
    board.do("accept:saplings", name, *dice)
    return board
