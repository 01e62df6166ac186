"""The practice dungeon of `position.py`, with tiles, links and the ogres' track."""

from tests.games.heroquest.position import HERE, Board
from underhall.dungeon.grid import unpack
from underhall.dungeon.quest import Tile
from underhall.engine.chance import Chance
from underhall.games.heroquest import GAME
from underhall.games.heroquest.rules import track

YES, NO = "answer:0", "answer:1"


class PackBoard(Board):
    def __init__(self, turn="barbarian", *, tiles=(), links=(), shown=False, quest=None, **rest):
        """A tile is a `Tile`, or a kind and a square. Hidden ones are on the board if `shown`."""
        laid = tuple(each if isinstance(each, Tile) else Tile(*each) for each in tiles)
        self._shown = shown
        super().__init__(turn, quest={"tiles": laid, "links": tuple(links)} | (quest or {}), **rest)

    def _state(self, *given):
        state, world = super()._state(*given), self.world
        for name, prop in world.script.names.props.items():
            if self._shown or not prop.hidden:
                state.plot.secret.shown[name] = True
                known = (f for f in prop.fixtures if f.squares(world.grid) & unpack(state.known))
                state.plot.fixtures += tuple(known)
        for monster in state.monsters.values():
            if monster.tracked:
                track.join(world, state, monster)
        return state

    def advice(self):
        """What the heuristic bot would do."""
        return GAME.rules.advise(self.world, self.state, self.game.decision, Chance(1)).action.id

    def card(self, name):
        return next(piece.card for piece in self.game.view().pieces if piece.id.startswith(name))

    def fixtures(self):
        return {(each.kind, self.world.grid.points[each.at]) for each in self.state.plot.fixtures}


def alone(hero="barbarian", at=HERE, **rest):
    """One hero, whose turn it is. `at` is a square, or a dict of it and other fields."""
    return PackBoard(hero, party=(hero,), **{hero: at}, **rest)


def monsters_turn(*monsters, **rest):
    """The first of these monsters is picked, with the barbarian in the middle of the room."""
    board = PackBoard("dm", monsters=monsters, **{"barbarian": HERE} | rest)
    board.do(board.options[0])
    return board
