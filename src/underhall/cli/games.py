"""`underhall games`"""

from rich.table import Table

from underhall.cli.common import Json, console, print_json
from underhall.engine import catalogue
from underhall.engine.rules import Value


def games(as_json: Json = False) -> None:
    """List the games with their scenarios, heroes and options."""
    listed = [info.listing() for info in catalogue.games().values()]
    if as_json:
        print_json({"games": listed})
        return
    out = console()
    for game in listed:
        out.print(f"{game.id}: {game.title}", style="bold")
        table = Table(show_header=False, box=None)
        table.add_column(style="dim")
        table.add_column(no_wrap=True)
        for scenario in game.scenarios:
            table.add_row("scenario", scenario.id, f"{scenario.title}. {scenario.summary}")
        for hero in game.heroes:
            table.add_row("hero", hero.id, f"{hero.name}: {hero.summary}")
        for option in game.options:
            values = "|".join(map(_spelled, option.values))
            default = f"Default: {_spelled(option.default)}."
            table.add_row("option", f"{option.id}={values}", f"{option.help} {default}")
        out.print(table)


def _spelled(value: Value) -> str:
    return value if isinstance(value, str) else "on" if value else "off"
