"""The migrations of what every game stores alike. The first takes a save of version 1 to 2."""

from underhall.engine.storage.migration import Migration, Moment, Plain


def _type_the_search_bots_reason(moment: Moment, _setup: Plain) -> None:
    for event in moment.events:
        if event.get("why") == "as that turned out best on looking ahead":
            event["why"] = {"name": "LOOKED_AHEAD"}


MIGRATIONS = (Migration(moment=_type_the_search_bots_reason),)
