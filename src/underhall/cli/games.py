"""`underhall games`"""

from rich.table import Table

from underhall.cli.common import Box, Json, console, print_json
from underhall.engine import boxes, catalogue, content
from underhall.engine.rules import Listing, Value
from underhall.engine.words import _, sentences


def games(box: Box = None, as_json: Json = False) -> None:
    """List the games with their scenarios, heroes and options."""
    if box is None:
        listed = [info.listing() for info in catalogue.games().values()]
    else:
        listed = [_with_box(box)]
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
            table.add_row(_("scenario"), scenario.id, f"{scenario.title}. {scenario.summary}")
        for hero in game.heroes:
            table.add_row(_("hero"), hero.id, f"{hero.name}: {hero.summary}")
        for option in game.options:
            values = "|".join(map(_spelled, option.values))
            default = _("Default: {value}.", value=_spelled(option.default))
            table.add_row(_("option"), f"{option.id}={values}", sentences(option.help, default))
        out.print(table)


def _with_box(path: str) -> Listing:
    """Only the file's own game, with its heroes and its house rules."""
    info = catalogue.game_of_box(content.read_text(path, boxes.MAX_BYTES), path)
    return info.listing(boxes.read(info, path))


def _spelled(value: Value) -> str:
    """As it is typed after `--option`."""
    if isinstance(value, str):
        return value
    return "on" if value else "off"
