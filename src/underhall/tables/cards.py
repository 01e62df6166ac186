"""The tables as the home page lists them."""

from underhall.engine.errors import UnderhallError
from underhall.server.store import Store
from underhall.tables import limits
from underhall.tables.messages import TableCard


def cards(store: Store, skip: int = 0) -> list[TableCard]:
    """A page at a time, as each game must be opened to say how it stands."""
    return [_filled(store, TableCard(*row)) for row in store.index(skip, limits.TABLES_A_PAGE)]


def _filled(store: Store, card: TableCard) -> TableCard:
    try:
        view = store.read(card.id, history=False).game.view()
    except UnderhallError as error:
        card.problem = str(error)
    else:
        if view.campaign and view.campaign.title != view.title:
            card.title = f"{view.campaign.title}: {view.title}"
        card.party = ", ".join(sheet.card.name for sheet in view.sheets)
        card.over = view.ending is not None
        card.status = view.ending.title if view.ending else f"{view.goal} · {view.progress}"
    return card
