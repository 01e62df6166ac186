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

NEW = "/"
"""The name of the campaign that an import makes, which no file has."""

_ID_SUFFIX = re.compile(r"-[0-9a-f]{6,8}$")
"""What the library adds to the name of a file that is made in it."""
_LONGEST_TITLE = 120


def new_campaign(
    quests: Sequence[Arrival], works: Mapping[str, str], given: Sequence[str], remarks: Remarks
) -> Arrival | None:
    """Of these quests, if they can make one. `given` has the names of the files that came."""
    unique: dict[str, Arrival] = {}
    for quest in quests:
        unique.setdefault(quest.text, quest)
    chapters = list(unique.values())
    if len(chapters) < 2:
        return None
    if len({each.game for each in chapters}) > 1:
        remarks.warnings.append(_("The quests are for different games, so they make no campaign."))
        return None
    if len(chapters) > MAX_CHAPTERS:
        remarks.warnings.append(
            _("A campaign holds up to {most} quests, so these make none.", most=MAX_CHAPTERS)
        )
        return None
    title = _title(chapters, given)
    table = {
        "format": CAMPAIGN_FORMAT,
        "game": chapters[0].game,
        "title": title,
        "quests": [f"{works[each.name]}.toml" for each in chapters],
    }
    return Arrival(NEW, library.slug(title), toml_text.dumps(table), table)


def _title(chapters: Sequence[Arrival], given: Sequence[str]) -> str:
    """That of the one file which held them all, or else of the first quest."""
    holders = [name for name in given if all(q.name.startswith(f"{name}/") for q in chapters)]
    words = printable(arrivals.stem_of(holders[0])).replace("_", " ").split() if holders else []
    title = " ".join(words) or ngettext(
        "{title}, and {n} more",
        "{title}, and {n} more",
        len(chapters) - 1,
        title=chapters[0].title[:80],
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
