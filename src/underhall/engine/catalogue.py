"""Finding the installed games, and starting or loading one from what a user typed."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from types import MappingProxyType

from underhall.engine import boxes, content, words
from underhall.engine.chance import Chance
from underhall.engine.errors import BadFile, UnderhallError, look_up, tidy_id, unknown
from underhall.engine.game import Game
from underhall.engine.options import settings
from underhall.engine.rules import GameInfo, HeroInfo, PartyTooLarge
from underhall.engine.storage import loading, saves
from underhall.engine.words import _


@cache
def games() -> Mapping[str, GameInfo]:
    """Every installed game, by id."""
    with words.speaking(words.ENGLISH):  # what a game builds as it is imported is kept
        found: list[GameInfo] = [point.load() for point in entry_points(group="underhall.games")]
    return MappingProxyType({info.id: info for info in sorted(found, key=_shelf_order)})


def _shelf_order(info: GameInfo) -> tuple[int, str]:
    return info.shelf, info.id


def game_of_box(text: str, name: str) -> GameInfo:
    """The game that a box file names."""
    named = str(content.parse_toml(text, name, ["game"]).get("game", ""))
    if not named:
        example = f'game = "{next(iter(games()))}"'
        raise BadFile(
            _("{file}: a box file names its game, as in `{example}`", file=name, example=example)
        )
    if named not in games():
        raise BadFile(f"{name}: game: {unknown('game', named, games())}")
    return games()[named]


def new_game(
    game: str,
    scenario: str | os.PathLike[str] | None = None,
    party: Sequence[str] | None = None,
    options: Mapping[str, object] | None = None,
    box: str | os.PathLike[str] | None = None,
    seed: int | None = None,
) -> Game:
    """Start a game. The same arguments and choices give the same game; no seed gives a new one."""
    info = look_up("game", game, games())
    if box is not None and not isinstance(box, str | os.PathLike):
        raise UnderhallError(_("a box is the path of a box file, not {given!r}", given=box))
    if seed is not None and not isinstance(seed, int):
        raise UnderhallError(_("a seed is a whole number, not {given!r}", given=seed))
    source = _scenario(info, scenario)
    bundled = info.scenarios.get(str(source), next(iter(info.scenarios.values())))
    offered = boxes.offered(info, box)
    heroes = _party(offered.heroes, bundled.party if party is None else party)
    chosen = settings(offered, options or {}, [offered.heroes[hero] for hero in heroes])
    parts = None if box is None else boxes.read(info, box, chosen)
    if not isinstance(source, Path):  # a file's own limit is known only once it is read
        _check_party_size(source, len(heroes), *bundled.size)
    try:
        if info.box and parts:
            setup = info.box.prepare(source, heroes, chosen, parts)
        else:
            setup = info.rules.prepare(source, heroes, chosen)
    except PartyTooLarge as refusal:
        if party is not None:
            raise
        return new_game(game, scenario, heroes[: refusal.most], options, box, seed)
    return Game.begin(info, setup, Chance.seeded(seed, "game"))


def load(path: str | os.PathLike[str]) -> Game:
    """Open a game that `Game.save` wrote."""
    return open_save(content.read_text(path, saves.MAX_BYTES), os.fspath(path))


def open_save(text: str, name: str) -> Game:
    return loading.restore(games(), loading.parse(text, name), name)


def _scenario(info: GameInfo, scenario: str | os.PathLike[str] | None) -> str | Path:
    if scenario is None:
        return next(iter(info.scenarios))
    if isinstance(scenario, os.PathLike):
        return Path(scenario)
    if tidy_id(scenario) in info.scenarios:
        return tidy_id(scenario)
    if isinstance(scenario, str):
        path = Path(scenario)
        if path.suffix or len(path.parts) > 1 or os.path.isfile(path):
            return path
    raise UnderhallError(unknown("scenario", scenario, info.scenarios))


def _party(known: Mapping[str, HeroInfo], party: Sequence[str]) -> list[str]:
    if isinstance(party, str) or not party:
        raise UnderhallError(
            _("a party is a list of heroes, from {heroes}", heroes=", ".join(known))
        )
    heroes = [look_up("hero", hero, known).id for hero in party]
    for hero in heroes:
        if heroes.count(hero) > 1:
            raise UnderhallError(_("{hero} is in the party twice", hero=hero))
    return heroes


def _check_party_size(scenario: str, size: int, fewest: int, most: int) -> None:
    if fewest <= size <= most:
        return
    if fewest == most:
        refusal = _(
            "{quest} takes a party of {most}, not of {size}", quest=scenario, most=most, size=size
        )
    else:
        refusal = _(
            "{quest} takes a party of {fewest} to {most}, not of {size}",
            quest=scenario,
            fewest=fewest,
            most=most,
            size=size,
        )
    raise UnderhallError(refusal)
