"""What is told rather than laid out: the story, the log, and how things ended."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from underhall.engine.scene import Campaign, Ending, Hand, Line, View
from underhall.terminal import ink

_PROSE_WIDTH = 88
_CHAPTERS = {"done": "won", "now": "the party is here", "next": "to come", "shut": "passed by"}


def story(view: View, width: int) -> Panel:
    rules = "; ".join(rule.title for rule in view.rules)
    paragraphs: list[Text | str] = [
        view.story,
        Text.assemble(("Goal: ", "bold"), view.goal),
        ink.dim(f"In play: {rules}" if rules else ""),
        ink.dim(view.note),
    ]
    return _page(view.title, width, ink.joined(paragraphs, "\n\n"))


def ending(end: Ending, width: int) -> Panel:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, column in enumerate(end.columns):
        table.add_column(Text(column), justify="right" if index else "left", overflow="fold")
    for row in end.rows:
        table.add_row(*map(Text, row))
    return _page(end.title, width, Text(end.text), *((Text(), table) if end.rows else ()))


def trail(campaign: Campaign) -> RenderableType:
    rows = [
        (
            Text({"done": "✓", "now": "▶"}.get(each.status, " "), ink.ACCENT),
            ink.joined(
                [each.title, ink.dim(each.part), ink.dim(each.record or _CHAPTERS[each.status])],
                " · ",
            ),
        )
        for each in campaign.chapters
    ]
    return Group(Text(campaign.title, "bold"), ink.hanging(rows))


def stall(wares: Hand) -> RenderableType:
    rows = [
        (Text(card.tag, "bold"), ink.joined([card.name, ink.dim(card.brief)], "  "))
        for card in wares.cards
    ]
    listed = ink.hanging(rows, right=True) if rows else Text("There is nothing to buy.")
    return Group(Text(wares.title, ink.ACCENT), listed)


def log(lines: Sequence[Line]) -> Iterator[RenderableType]:
    """An entry for each line with the sequels that follow it."""
    entries: list[list[Line]] = []
    for line in lines:
        if line.style == "sequel" and entries and entries[-1][0].style != "heading":
            entries[-1].append(line)
        elif line.text or line.dice or line.result:
            entries.append([line])
    for entry in entries:
        lead, words = entry[0], ink.joined(map(_retold, entry))
        if lead.style == "heading":
            yield Text(words.plain, "bold underline")
            continue
        if lead.style == "story":
            words.stylize("italic")
        yield ink.hanging([(Text("▪", ink.chip(lead.colour).rpartition(" ")[2]), words)])


def _retold(line: Line) -> Text:
    words = ink.spans(line.text)
    words.rstrip()
    if line.why:
        words.remove_suffix(".")
        words.append(f", {line.why}.", "italic")
    return ink.joined([words, ink.dice(line.dice), ink.spans(line.result)])


def _page(title: str, width: int, *parts: RenderableType) -> Panel:
    # The title is inside the frame, where a long one can wrap.
    body = Group(Text(title, ink.ACCENT), Text(), *parts)
    return Panel(body, width=min(width, _PROSE_WIDTH), border_style="dim")
