"""The campaign of an import: one that came with its quests, or a new one of those that came."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from typing import Any

from underhall.dungeon.kit import CAMPAIGN_FORMAT, MAX_CHAPTERS
from underhall.engine import toml_text
from underhall.engine.text import printable
from underhall.engine.words import _, ngettext
from underhall.workshop import arrivals, library, uses
from underhall.workshop.arrivals import Arrival, Remarks
from underhall.workshop.library import Library

NEW = "\0"
"""Begins the name of a campaign that an import makes, as it can begin no file's."""

_ID_SUFFIX = re.compile(r"-[0-9a-f]{6,8}$")
"""What the library adds to the name of a file that is made in it."""
_LONGEST_TITLE = 100


def new_campaigns(
    quests: Sequence[Arrival], works: Mapping[str, str], given: Sequence[str]
) -> list[Arrival]:
    """One for each game that has several of these quests, or more if they are too many for one.

    `given` has the names of the files that came.
    """
    games: dict[str, dict[str, Arrival]] = {}
    for quest in quests:
        games.setdefault(quest.game, {}).setdefault(quest.text, quest)  # a copy counts once
    runs = [
        list(unique.values())[start : start + MAX_CHAPTERS]
        for unique in games.values()
        if len(unique) > 1
        for start in range(0, len(unique), MAX_CHAPTERS)
    ]
    campaigns = []
    for number, chapters in enumerate(runs, 1):
        title = _title(chapters, given)
        if len(runs) > 1:
            title = _("{title}, part {number}", title=title, number=number)
        table = {
            "format": CAMPAIGN_FORMAT,
            "game": chapters[0].game,
            "title": title,
            "quests": [f"{works[each.name]}.toml" for each in chapters],
        }
        name = f"{NEW}{number}"
        campaigns.append(Arrival(name, library.slug(title), toml_text.dumps(table), table))
    return campaigns


def _title(chapters: Sequence[Arrival], given: Sequence[str]) -> str:
    """That of the one file which held them all, or else of the first quest."""
    holders = [name for name in given if all(q.name.startswith(f"{name}/") for q in chapters)]
    words = printable(arrivals.stem_of(holders[0])).replace("_", " ").split() if holders else []
    title = " ".join(words) or ngettext(
        "{title}, and {n} more",
        "{title}, and {n} more",
        len(chapters) - 1,
        title=chapters[0].title[:70],
    )
    return title[:_LONGEST_TITLE]


def relinked(
    shelf: Library,
    campaign: Arrival,
    quests: Sequence[Arrival],
    works: Mapping[str, str],
    remarks: Remarks,
) -> Arrival:
    """With each quest called what the library calls it."""
    renamed = {}
    for name, path in uses.quest_files(campaign.table).items():
        quest = _quest_for(campaign, path, quests)
        if quest and quest.name in works:
            renamed[name] = f"{works[quest.name]}.toml"
        elif shelf.find(path.removesuffix(".toml")):
            renamed[name] = path
        elif shelf.find(arrivals.slug_of(path)):
            renamed[name] = f"{arrivals.slug_of(path)}.toml"
        else:
            remarks.warnings.append(
                _(
                    "“{title}” needs {file}, which did not come with it.",
                    title=campaign.title,
                    file=path,
                )
            )
    return campaign._replace(text=with_quests_renamed(campaign.text, campaign.table, renamed))


def with_quests_renamed(text: str, table: Mapping[str, Any], renamed: Mapping[str, str]) -> str:
    if all(name == new for name, new in renamed.items()):
        return text
    names = [renamed.get(str(name), name) for name in table["quests"]]
    return library.rewritten(text, {**table, "quests": names})


def _quest_for(campaign: Arrival, path: str, quests: Sequence[Arrival]) -> Arrival | None:
    """The quest at that path, or else the only one with that name.

    The name may lack the library's suffix, as a download is often named for its quest's title.
    """
    beside, slug = posixpath.join(posixpath.dirname(campaign.name), path), arrivals.slug_of(path)
    for matches in (
        [each for each in quests if each.name == beside],
        [each for each in quests if each.slug == slug],
        [each for each in quests if each.slug == _ID_SUFFIX.sub("", slug)],
    ):
        if len(matches) == 1:
            return matches[0]
    return None
