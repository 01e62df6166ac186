"""The migrations of what every game stores alike. The first takes a save of version 1 to 2."""

from underhall.engine.storage.migration import Migration, Moment, Plain


def _drop_the_engines_words(moment: Moment, _setup: Plain) -> None:
    for event in moment.events:
        if event.get("why") == "as that turned out best on looking ahead":
            event["why"] = {"name": "LOOKED_AHEAD"}
        if event["type"] == "Refereed":
            names = event.pop("names")
            if event["edit"]["tool"] in ("health", "gold"):
                event["before"] = int(names[1])


MIGRATIONS = (Migration(moment=_drop_the_engines_words),)
