"""Imports a folder of real fan quests, and scores each against a model-labelled key.

The quests are other people's, so they are not in the project; the key names their files. Each
labelled thing is right, left sealed for a player, missed, or WRONG, as is anything invented.
A goal that is not understood counts as sealed only if winning rests on an `ask`.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import product
from pathlib import Path

from answer_key import labels, playing
from answer_key.labels import MISSED, RIGHT, VERDICTS, WRONG, Labels, Score
from answer_key.scoring import SORTS, Marking

from underhall.engine.errors import BadFile
from underhall.games.heroquest import box
from underhall.workshop import heroscribe, hqb
from underhall.workshop.imported import Imported

_MOST_WRONG = 0.02
_FEWEST_CORE_GOALS = 22
_PRESETS = ("house", "eu", "na")

Sheets = dict[str, list[Score]]


@cache
def _read(file: Path) -> list[Imported]:
    if file.suffix == ".hqb":
        return hqb.read(file.read_bytes(), file.name)
    return [heroscribe.read(file.read_bytes(), file.name)]


def imported(folder: Path, quest: Labels) -> Imported:
    every = _read(folder / quest.file)
    return next(each for each in every if quest.title in ("", each.quest.title))


def marked(folder: Path, quest: Labels) -> list[Score]:
    try:
        made = imported(folder, quest)
    except BadFile as error:
        lost = {"goals": [quest.goal] if quest.goal else [], "villains": quest.villains}
        lost |= {"finds": quest.finds, "events": quest.events}
        missed = [Score(sort, MISSED, "refused") for sort, facts in lost.items() for _ in facts]
        return [Score("refused", WRONG, str(error)), *missed]
    return list(Marking(made.quest, box.standard("na", "na"), quest).scores(folder / quest.file))


def _row(name: str, scores: Iterable[Score]) -> float:
    """Gives the share that is wrong."""
    counts = Counter(score.verdict for score in scores)
    total = counts.total() or 1
    cells = (f"{counts[each]:5} {counts[each] / total:6.1%}" for each in VERDICTS)
    print(f"{name:10}{counts.total():5}", *cells)
    return counts[WRONG] / total


def report(title: str, sheets: Sheets) -> bool:
    scores = [score for sheet in sheets.values() for score in sheet]
    print(f"\n{title}: {len(sheets)} quests")
    print(" " * 15, *(f"{verdict:>12}" for verdict in VERDICTS))
    for sort in SORTS:
        _row(sort, (score for score in scores if score.sort == sort))
    wrong = _row("all", (score for score in scores if score.sort in SORTS))
    _row("wanderers", (score for score in scores if score.sort == "wanderers"))
    others = Counter(score.sort for score in scores)
    cut_off = sum(any(each.sort == "unreachable" for each in sheet) for sheet in sheets.values())
    print(
        f"{others['refused']} refused; {others['secrets']} secrets told; "
        f"{others['unreachable']} monsters out of reach, in {cut_off} quests"
    )
    return wrong < _MOST_WRONG and not (others["secrets"] or others["refused"])


def core_goals_hold(sheets: Sheets) -> bool:
    goals = [score for sheet in sheets.values() for score in sheet if score.sort == "goals"]
    right = sum(score.verdict == RIGHT for score in goals)
    cheap = sum("won without" in score.what for score in goals)
    print(
        f"\nThe base game and Kellar's Keep: {right} of {len(goals)} have their real goal, "
        f"and {cheap} can be won without it"
    )
    return right >= _FEWEST_CORE_GOALS and not cheap


def list_misses(sheets: Sheets, verdicts: list[str]) -> None:
    for name, sheet in sheets.items():
        misses = [score for score in sheet if score.verdict.lower() in verdicts]
        lost = [score.what for score in misses if score.sort == "unreachable"]
        lines = [f"{s.verdict:7}{s.sort:10}{s.what}" for s in misses if s.sort != "unreachable"]
        lines += [f"out of reach: {', '.join(lost)}"] if lost else []
        if lines:
            print(name, *lines, sep="\n    ")


def bots_finish(folder: Path, quests: list[Labels], games: int) -> bool:
    """So many games of each quest under each set of rules."""
    endings = Counter[str]()
    for quest in quests:
        for preset, number in product(_PRESETS, range(games)):
            ending = playing.ending(imported(folder, quest).text, preset, number)
            endings[ending] += 1
            if ending not in (playing.WON, playing.DIED):
                print(f"{quest.name}, {preset} rules, game {number}: {ending}", flush=True)
    counts = ", ".join(f"{endings[each]} {each}" for each in playing.ENDINGS)
    print(f"{len(quests)} quests, {endings.total()} games: {counts}")
    return not (endings[playing.GAVE_UP] or endings[playing.UNFINISHED])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the quests' files are")
    parser.add_argument("--only", default="", help="a part of a quest's name")
    parser.add_argument("--misses", action="store_true", help="list all that is not right")
    parser.add_argument("--wrong", action="store_true", help="list only what is wrong")
    parser.add_argument("--held-out", action="store_true", help="score those too; do not tune then")
    parser.add_argument("--bots", type=int, metavar="GAMES", help="play them, and score nothing")
    asked = parser.parse_args()
    groups = {
        group: [
            quest
            for quest in labels.read(group)
            if asked.only.lower() in quest.name.lower() and not quest.sample
        ]
        for group in labels.GROUPS
        if asked.held_out or asked.bots or group != "held_out"
    }
    files = {quest.file for quests in groups.values() for quest in quests}
    if absent := sorted(file for file in files if not (asked.folder / file).is_file()):
        parser.error(f"{asked.folder} lacks {len(absent)} of the key's files, such as {absent[0]}")
    if asked.bots:
        every = [quest for quests in groups.values() for quest in quests]
        return 0 if bots_finish(asked.folder, every, asked.bots) else 1
    sheets = {
        group: {quest.name: marked(asked.folder, quest) for quest in quests}
        for group, quests in groups.items()
    }
    for each in sheets.values() if asked.misses or asked.wrong else ():
        list_misses(each, ["wrong", "missed", "sealed"] if asked.misses else ["wrong"])
    holds = report("Open to tuning", sheets["core"] | sheets["others"])
    if asked.held_out:
        holds &= report("Held out", sheets["held_out"])
    return 0 if core_goals_hold(sheets["core"]) and holds else 1


if __name__ == "__main__":
    sys.exit(main())
