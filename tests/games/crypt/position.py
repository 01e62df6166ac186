"""Sets up a crypt from a few tiles. The start tile, open on all sides, is always at 0,0."""

import msgspec

import underhall
from tests import support
from underhall.engine.position import Position
from underhall.games.crypt import GAME, box, cells
from underhall.games.crypt.state import Tile

BOX = box.standard()


class Crypt(support.Scripted):
    def __init__(
        self, *tiles, party=("wolfhowl",), mode=None, options=None, left=None, **champions
    ):
        """A tile is `"x,y openings"`, then any of a monster, a chest's colour or an obstruction.

        With `left`, all tiles but those are laid out of reach. A champion is a dict of fields.
        """
        mode = mode or ("solo" if len(party) == 1 else "co-op")
        start = underhall.new_game("crypt", mode, party, options, seed=1).position
        self.world, state = GAME.rules.world(start.setup), GAME.rules.restore(start.checkpoint)
        for written in tiles:
            at, openings, *things = written.split()
            laid = [tile.card for tile in state.tiles] + list(left or ())
            fits = [n for n in BOX.tiles if n not in laid and contents(n) == set(things)]
            # A monster that is wanted alone may have to leave its chest behind.
            fits += [n for n in BOX.tiles if n not in laid and [BOX.tiles[n].monster] == things]
            name = fits[0 if things else -1]  # bare tiles come from deck 3, not to use up deck 1
            card = BOX.tiles[name]
            chest = card.chest in things and mode != "chaos"
            state.tiles.append(
                Tile(name, cell(at), cells.from_letters(openings), bool(card.monster), chest)
            )
        if left is not None:
            laid = [tile.card for tile in state.tiles] + list(left)
            for x, name in enumerate(n for n in self.world.tiles if n not in laid):
                state.tiles.append(Tile(name, cell(f"{x},50"), 0))
        for champion in state.champions:
            for field, value in champions.get(champion.id, {}).items():
                setattr(champion, field, cell(value) if field == "at" else value)
        self.game = underhall.Game(
            GAME, Position(start.setup, start.chance, msgspec.msgpack.encode(state))
        )

    def __getitem__(self, name):
        return next(champion for champion in self.state.champions if champion.id == name)

    def where(self, name):
        return cells.name(self[name].at)

    def tile(self, at):
        return next(tile for tile in self.state.tiles if tile.at == cell(at))


def cell(name):
    x, y = map(int, name.split(","))
    east, south = (each.step for each in cells.DIRECTIONS if each.letter in "es")
    return cells.ORIGIN + x * east + y * south


def contents(name):
    card = BOX.tiles[name]
    return {card.monster, card.chest, card.obstruction} - {""}


def card_of(shape, *things, deck=1):
    return next(
        name
        for name, card in BOX.tiles.items()
        if (card.shape, card.deck, contents(name)) == (shape, deck, set(things))
    )
