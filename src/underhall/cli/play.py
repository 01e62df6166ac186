"""`underhall play`"""

from pathlib import Path
from typing import Annotated

import typer

from underhall.cli import common, files
from underhall.cli.common import console, heroes_of, pairs
from underhall.engine import catalogue
from underhall.engine.errors import BadFile, look_up
from underhall.engine.game import Game
from underhall.engine.rules import DM
from underhall.terminal import resuming
from underhall.terminal.keeping import Keeper
from underhall.terminal.screen import Screen, prepare_input
from underhall.terminal.seating import Seating


def play(
    game: common.GameId,
    scenario: common.Scenario = None,
    party: common.Party = None,
    option: common.Options = None,
    box: common.Box = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    bot: common.SeatBots = None,
    dm: Annotated[
        str | None,
        typer.Option(metavar="BOT|person", help="The dungeon master.", show_default="heuristic"),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file to keep the game in.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option("--resume", "--load", metavar="FILE", help="Go on with a save.")
    ] = None,
    ask_all: Annotated[
        bool, typer.Option("--ask-all", help="Ask even the small questions that start turned off.")
    ] = False,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Ask people what their own dice show.")
    ] = False,
    force: common.Force = False,
) -> None:
    """Play in the terminal. Every move is saved."""
    from underhall.terminal.sitting import Sitting  # the other commands need none of the drawing

    options, players = pairs("--option", option), pairs("--bot", bot)
    if dm is not None:
        players = {DM: dm} | players
    screen = Screen(console())
    prepare_input()
    if resume is None:
        playing = catalogue.new_game(game, scenario, heroes_of(party), options, box, seed)
    elif options or (scenario, party, box, seed) != (None,) * 4:
        message = "a save has its own scenario, party, options, box and seed"
        raise typer.BadParameter(message, param_hint="--resume")
    else:
        playing = _resumed(game, resume)
        players |= resuming.missing_players(playing, players, screen)
    seating = Seating(playing, players, ask_all)
    if real_dice and resume is None:
        playing = seating.game = playing.afresh(real_dice=seating.people)
    playing.use_real_dice(seating.people if real_dice else ())
    playing.players = seating.players
    if force:
        files.check([save], [scenario, box], force)
    keeper = Keeper(playing, save, save if force and save else resume)
    if not Sitting(seating, keeper, screen, Screen(console(stderr=True))).run():
        raise BadFile("the game could not be saved")
    if playing.decision is not None:
        command = _resuming(playing, keeper, ask_all)
        common.echo(f"The game is saved. To go on with it:\n  {command}", stderr=True)


def _resumed(game: str, path: Path) -> Game:
    wanted, saved = look_up("game", game, catalogue.games()), catalogue.load(path)
    if saved.info.id != wanted.id:
        command = resuming.command("underhall", "play", saved.info.id, "--resume", str(path))
        raise BadFile(f"{path} is a game of {saved.info.id}, not of {wanted.id}; use: {command}")
    return saved


def _resuming(game: Game, keeper: Keeper, ask_all: bool) -> str:
    words = ["underhall", "play", game.info.id, "--resume", str(keeper.path)]
    if game.position.real_dice:
        words.append("--real-dice")
    if ask_all:
        words.append("--ask-all")
    return resuming.command(*words)
