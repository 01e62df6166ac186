"""Heroes' sheets, cards and the order of play."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from underhall.engine.scene import Card, Piece, Sheet, Track, View
from underhall.terminal import ink
from underhall.terminal.atlas import Atlas

_ORIGINS = {
    "printed": "Values as printed in the rulebook",
    "community": "Values from fans' records of the box",
    "original": "Values are Underhall's own",
    "yours": "Values from your own box file",
}
_TURNS = {"done": ("✓", "dim"), "now": ("▶", ink.ACCENT), "next": ("", "")}
_CARD_WIDTH = 72


def standing(view: View) -> Iterator[RenderableType]:
    if view.order:
        turns = [Text(_TURNS[t.status][0] + t.name, _TURNS[t.status][1]) for t in view.order]
        yield ink.Flow([ink.dim(f"{view.order_title}:"), *turns])
    if view.shared:
        yield ink.Flow([ink.fact(fact) for fact in view.shared])


def party(atlas: Atlas, everything: bool = False) -> RenderableType:
    """Only the hero who must decide shows values and cards, unless `everything` is asked for."""
    view = atlas.view
    deciding = view.prompt.seat if view.prompt else None
    return Group(*(sheet(atlas, s, everything or s.seat == deciding) for s in view.sheets))


def sheet(atlas: Atlas, hero: Sheet, full: bool) -> RenderableType:
    piece = atlas.pieces.get(hero.seat)
    placed = not (atlas.view.campaign and atlas.view.campaign.interlude)
    longest = max(len(each.card.name) for each in atlas.view.sheets)
    first = [Text(hero.card.name.ljust(longest), ink.ACCENT if hero.active else "bold")]
    if hero.out:
        first.append(ink.dim("out of play"))
    else:
        first += map(ink.meter, hero.meters)
        first += [ink.dim(f"at {atlas.place(piece.at)}")] if piece and placed else []
        first += map(ink.fact, hero.stats if full else ())
    rows: list[RenderableType] = [ink.Flow([*first, *map(ink.fact, hero.statuses)])]
    if full:
        rows += [ink.Flow([_track(track) for track in hero.tracks])] if hero.tracks else []
        for hand in hero.hands:
            if hand.cards:
                cards = [brief(card) for card in hand.cards]
                commas = [*(card + "," for card in cards[:-1]), cards[-1]]
                rows.append(ink.Flow([ink.dim(f"{hand.title}:"), *commas], " "))
    return ink.hanging([(atlas.token(piece) if piece else Text("  "), Group(*rows))])


def brief(card: Card) -> Text:
    notes = ", ".join(filter(None, [card.brief, card.tag]))
    return ink.joined([card.name, ink.dim(f"({notes})") if notes else ""])


def card_face(card: Card, width: int, piece: Piece | None = None, place: str = "") -> Panel:
    rows: list[RenderableType] = [Text(card.text or card.brief)] if card.text or card.brief else []
    facts = [*card.facts, *(piece.statuses if piece else ())]
    if piece and piece.health and all(fact.label != piece.health.label for fact in facts):
        rows.append(ink.meter(piece.health))
    if card.dice:
        rows.append(ink.dice(card.dice))
    if facts:
        rows.append(ink.Flow([ink.fact(fact) for fact in facts], "   "))
    rows.append(Text(_ORIGINS[card.origin], "dim italic"))
    title = ink.joined([Text(card.name, ink.ACCENT), card.kind, card.tag, place], " · ")
    return Panel(Group(*rows), title=title, title_align="left", width=min(width, _CARD_WIDTH))


def _track(track: Track) -> Text:
    places = "●" * track.cubes + "○" * (len(track.marks) - track.cubes)
    cubes = Text(places, ink.chip(track.colour).rpartition(" ")[2])
    return ink.joined([ink.fact(track.fact), cubes, ink.dim(track.note)])
