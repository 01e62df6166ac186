"""What is told rather than laid out: the story, the log, and how things ended."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from underhall.engine.scene import Campaign, Ending, Hand, Line, View
from underhall.engine.spans import say
from underhall.engine.words import N_, _, translate
from underhall.terminal import styled

_PROSE_WIDTH = 88
_CHAPTERS = {
    "done": ("✓", N_("won")),
    "now": ("▶", N_("the party is here")),
    "next": (" ", N_("to come")),
    "shut": (" ", N_("passed by")),
}


def story(view: View, width: int) -> Panel:
    rules = "; ".join(rule.title for rule in view.rules)
    paragraphs: list[Text | str] = [
        view.story,
        styled.spans(say("*Goal:* {goal}", goal=view.goal)),
        styled.dim(_("In play: {rules}", rules=rules) if rules else ""),
        styled.dim(view.note),
    ]
    return _page(view.title, width, styled.joined(paragraphs, "\n\n"))


def ending(end: Ending, width: int) -> Panel:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, column in enumerate(end.columns):
        table.add_column(Text(column), justify="right" if index else "left", overflow="fold")
    for row in end.rows:
        table.add_row(*map(Text, row))
    parts: list[RenderableType] = [Text(), table] if end.rows else []
    return _page(end.title, width, Text(end.text), *parts)


def chapters(campaign: Campaign) -> RenderableType:
    rows = []
    for each in campaign.chapters:
        sign, status = _CHAPTERS[each.status]
        notes = styled.dim(each.part), styled.dim(each.record or translate(status))
        rows.append((Text(sign, styled.ACCENT), styled.joined([each.title, *notes], " · ")))
    return Group(Text(campaign.title, "bold"), styled.hanging(rows))


def stall(wares: Hand) -> RenderableType:
    rows = [
        (Text(card.tag, "bold"), styled.joined([card.name, styled.dim(card.brief)], "  "))
        for card in wares.cards
    ]
    listed = styled.hanging(rows, right=True) if rows else Text(_("There is nothing to buy."))
    return Group(Text(wares.title, styled.ACCENT), listed)


def log(lines: Sequence[Line]) -> Iterator[RenderableType]:
    """An entry for each line with the sequels that follow it."""
    entries: list[list[Line]] = []
    for line in lines:
        if line.style == "sequel" and entries and entries[-1][0].style != "heading":
            entries[-1].append(line)
        elif line.text or line.dice or line.result:
            entries.append([line])
    for entry in entries:
        lead, words = entry[0], styled.joined(map(_retold, entry))
        if lead.style == "heading":
            yield Text(words.plain, "bold underline")
            continue
        if lead.style == "story":
            words.stylize("italic")
        yield styled.hanging([(Text("▪", styled.coloured(lead.colour)), words)])


def _retold(line: Line) -> Text:
    words = styled.spans(line.text)
    words.rstrip()
    if line.why:  # a reason is written to go on from what was done
        words.remove_suffix(".")
        words.append(f", {line.why}.", "italic")
    return styled.joined([words, styled.dice(line.dice), styled.spans(line.result)])


def _page(title: str, width: int, *parts: RenderableType) -> Panel:
    # The title is inside the frame, where a long one can wrap.
    body = Group(Text(title, styled.ACCENT), Text(), *parts)
    return Panel(body, width=min(width, _PROSE_WIDTH), border_style="dim")
