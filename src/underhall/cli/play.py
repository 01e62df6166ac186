"""`underhall play`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from underhall.bots import usual_players
from underhall.cli import common
from underhall.cli.common import console, heroes_of, pairs
from underhall.engine import catalogue
from underhall.engine.errors import BadFile, look_up
from underhall.engine.game import Game
from underhall.engine.rules import DM
from underhall.terminal.keeping import Keeper
from underhall.terminal.screen import Screen, prepare_input, printable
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
) -> None:
    """Play in the terminal. Every move is saved."""
    from underhall.terminal.sitting import Sitting  # the other commands need none of the drawing

    options, players = pairs("--option", option), pairs("--bot", bot)
    if resume is None:
        playing = catalogue.new_game(game, scenario, heroes_of(party), options, box, seed)
    elif options or (scenario, party, box, seed) != (None,) * 4:
        message = "a save has its own scenario, party, options, box and seed"
        raise typer.BadParameter(message, param_hint="--resume")
    else:
        playing = _resumed(game, resume)
    seating = Seating(playing, ({} if dm is None else {DM: dm}) | players, ask_all)
    if real_dice and resume is None:
        playing = seating.game = playing.afresh(real_dice=seating.people)
    playing.use_real_dice(seating.people if real_dice else ())
    keeper = Keeper(playing, save, resume)
    prepare_input()
    if not Sitting(seating, keeper, Screen(console()), Screen(console(stderr=True))).run():
        raise BadFile("the game could not be saved")
    if playing.decision is not None:
        command = _resuming(seating, keeper, ask_all)
        typer.echo(printable(f"The game is saved. To go on with it:\n  {command}"), err=True)


def _resumed(game: str, path: Path) -> Game:
    wanted, saved = look_up("game", game, catalogue.games()), catalogue.load(path)
    if saved.info.id != wanted.id:
        raise BadFile(
            f"{path} is a game of {saved.info.id}, not of {wanted.id}; "
            f"use: underhall play {saved.info.id} --resume {shlex.quote(str(path))}"
        )
    return saved


def _resuming(seating: Seating, keeper: Keeper, ask_all: bool) -> str:
    """A save does not say who sits where, so the command does."""
    words = ["underhall", "play", seating.game.info.id, "--resume", str(keeper.path)]
    usual = usual_players(seating.game)
    for seat, who in seating.players.items():
        if who != usual[seat]:
            words += ["--dm", who] if seat == DM else ["--bot", f"{seat}={who}"]
    words += ["--real-dice"] * bool(seating.game.position.real_dice)
    return shlex.join(words + ["--ask-all"] * ask_all)
