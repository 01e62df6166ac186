"""From each version of what this game stores to the next. See `engine/storage/migration.py`."""

from underhall.engine.storage.migration import Migration, Moment, Plain

_CAUSES = {
    "The way out is won.": "escaped",
    "The crypt has claimed every champion.": "all-dead",
    "The referee has ruled that the way out is won.": "ruled-won",
    "The referee has ruled that the crypt wins.": "ruled-lost",
}
_REASONS = {
    "to shorten a dangerous fight": "SHORTEN_FIGHT",
    "saving the blast for worse": "SAVE_BLAST",
    "as the next blow could be fatal": "NEXT_BLOW_FATAL",
    "as the first blow could be fatal": "FIRST_BLOW_FATAL",
    "to let a fresher partner try": "FRESHER_PARTNER",
    "where it is least in the way": "LEAST_IN_THE_WAY",
    "to keep ways open": "KEEP_WAYS_OPEN",
    "to escape": "ESCAPE",
    "to meet up": "MEET",
    "who will need it": "PARTNER_NEEDS_IT",
    "hoping for a partner's gear": "AWAIT_GEAR",
    "as none of it will be wasted": "NONE_WASTED",
    "to gather what was dropped": "GATHER",
    "for an unguarded chest": "UNGUARDED_CHEST",
    "as the way out depends on it": "NEEDED_TO_ESCAPE",
    "though the way there costs Health": "DESPITE_TOLL",
    "with no other way left": "NO_OTHER_WAY",
    "for its chest": "GUARDED_CHEST",
    "to grow stronger": "GROW",
    "to open the way": "OPEN_WAY",
    "to win the way out": "WIN_EXIT",
}


def _words_become_ids(moment: Moment, setup: Plain) -> None:
    if outcome := moment.state.get("outcome"):
        outcome["cause"] = _CAUSES[outcome.pop("reason")]
    for event in moment.events:
        why = event.get("why")
        if isinstance(why, str) and why in _REASONS:
            event["why"] = {"name": _REASONS[why]}
        if event["type"] == "Grew":
            event["score"] = event["score"].lower()
        if event["type"] == "Refereed":
            event["card"] = _monsters(moment.state, setup).get(event["edit"].get("piece", ""), "")


def _monsters(state: Plain, setup: Plain) -> dict[str, str]:
    """The kind of monster on each tile, by its piece's id. A tile is stored as a list."""
    cards, kinds = setup["box"]["tiles"], {}
    for card, cell, *_rest in state["tiles"]:
        row, column = divmod(cell, 256)
        kinds[f"monster:{column - 128},{row - 128}"] = cards[card].get("monster", "")
    return kinds


def _keep_potions_in_fights(setup: Plain) -> None:
    setup["options"]["potions-in-fights"] = True


MIGRATIONS = (Migration(setup=_keep_potions_in_fights, moment=_words_become_ids),)
