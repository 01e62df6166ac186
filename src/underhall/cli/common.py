"""What several commands share: flags, and ways to print."""

from typing import Annotated

import msgspec
import typer
from rich.console import Console

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
GameId = Annotated[str, typer.Argument(help="An id from `underhall games`.")]
Scenario = Annotated[str | None, typer.Option(help="A scenario's id, or a quest file.")]
Party = Annotated[str | None, typer.Option(metavar="A,B", help="The heroes.")]
Options = Annotated[list[str] | None, typer.Option(metavar="ID=VALUE", help="Set an option.")]
Box = Annotated[str | None, typer.Option(metavar="FILE", help="A box file of your own values.")]
SeatBots = Annotated[list[str] | None, typer.Option(metavar="SEAT=BOT", help="One seat's bot.")]


def console(*, stderr: bool = False) -> Console:
    """Names from a user's files are never read as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(value: object) -> None:
    typer.echo(msgspec.json.format(msgspec.json.encode(value)).decode())


def heroes_of(party: str | None) -> list[str] | None:
    return None if party is None else [hero for hero in party.split(",") if hero.strip()]


def pairs(flag: str, given: list[str] | None) -> dict[str, str]:
    """The values of a repeatable `NAME=VALUE` flag."""
    found = {}
    for pair in given or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise typer.BadParameter(f"{pair!r} needs the form NAME=VALUE", param_hint=flag)
        found[name] = value
    return found
