"""The games that play quest files."""

from pathlib import Path
from typing import Any

from underhall.dungeon.kit import Kit
from underhall.engine import boxes, catalogue, content
from underhall.engine.errors import BadFile, UnderhallError, bad_file, look_up, no_such
from underhall.engine.problems import Place, Problem
from underhall.engine.words import _, either


def kits() -> dict[str, Kit[Any]]:
    return {name: info.kit for name, info in catalogue.games().items() if isinstance(info.kit, Kit)}


def kit(game: str) -> Kit[Any]:
    info = look_up("game", game, catalogue.games())
    if info.id not in kits():
        raise UnderhallError(
            _(
                "{game} has no quest files; choose from {games}",
                game=info.id,
                games=", ".join(kits()),
            )
        )
    return kits()[info.id]


def kit_for(text: str, name: str) -> Kit[Any]:
    """That of the game which a quest file names."""
    return named_kit(content.parse_toml(text, name, ["game"]).get("game", ""), name)


def named_kit(game: object, name: str) -> Kit[Any]:
    """`game` is what the file called `name` gives for it."""
    if not game:
        nameless = Place("game").problem("it must name its game: {games}", games=either([*kits()]))
        raise bad_file(name, nameless)
    if not (isinstance(game, str) and game in kits()):
        raise bad_file(name, Problem(Place("game"), no_such("game with quests", game, kits())))
    return kits()[game]


def box_for(kit: Kit[Any], box: Path | None) -> Any:
    """The game's box, with a user's box file laid over it if there is one."""
    if box is None:
        return kit.standard()
    return boxes.read(catalogue.games()[kit.game], box)


def box_for_editing(kit: Kit[Any], box: Path | None) -> Any:
    """As `box_for`, but a box file with errors is passed over. The checker reports those."""
    try:
        return box_for(kit, box)
    except BadFile:
        return kit.standard()
