"""`underhall tune`"""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict

from underhall.cli import common, files
from underhall.cli.common import Json, console, echo, heroes_of, pairs, print_json
from underhall.engine import content, writing
from underhall.engine.errors import BadFile
from underhall.engine.scene import count
from underhall.lab import running, simulate
from underhall.lab import tune as lab
from underhall.lab.ladder import Edit, Ladder
from underhall.workshop import kits

_GAMES = f"In each of up to {lab.TRIALS} trials; {lab.CONFIRMING} times as many confirm the result."


def tune(
    file: Annotated[Path, typer.Argument(help="A quest file.", readable=False)],
    output: common.Output,
    target: Annotated[float, typer.Option(help="The heroes' win rate, from 0 to 1.")] = 0.7,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help=_GAMES)] = 64,
    heroes: common.HeroesBot = "heuristic",
    dm: common.MastersBot = "heuristic",
    bot: common.SeatBots = None,
    party: common.Party = None,
    option: common.Options = None,
    box: common.Box = None,
    seed: common.Seed = 0,
    jobs: common.Jobs = None,
    scheduler: common.Scheduler = None,
    force: common.Force = False,
    as_json: Json = False,
) -> None:
    """Add or remove a quest's monsters and traps until bots win it at a target rate."""
    if not 0 <= target <= 1:
        raise typer.BadParameter("a win rate is from 0 to 1, such as 0.7", param_hint="--target")
    text = files.quest_text(file)
    if "quests" in content.parse_toml(text, file):
        raise BadFile(f"{file}: it is a campaign; tune its quests one at a time")
    kit = kits.kit_for(text, str(file))
    parts = kits.box_for(kit, None if box is None else Path(box))
    kit.read(file, parts)  # so that a refusal names the file as it was typed
    base = simulate.Plan(
        game=kit.game,
        scenario=str(file.absolute()),
        party=heroes_of(party),
        options=pairs("--option", option),
        box=box,
        heroes=heroes,
        dm=dm,
        seats=pairs("--bot", bot),
        seed=seed,
    )
    base.packed()  # refuses a bad party, option or bot before the search
    files.check([output], [file, box], force)
    ladder = Ladder(kit, text, parts, seed)
    messages = console(stderr=True)

    def wins(plan: simulate.Plan, many: int, rung: int) -> int:
        trying = f"{count(abs(rung), 'piece')} {'more' if rung > 0 else 'fewer'}"
        trying = trying if rung else "As written"
        played = simulate.results(plan, many, running.jobs_for(many, jobs), scheduler)
        with closing(played), messages.status(trying):
            won = sum(result.won for result in played)
        messages.print(f"{trying}: won {won:,} of {many:,}")
        return won

    tuned = lab.tune(ladder, base, target, games, wins)
    writing.write(output, tuned.text.encode(), replace=force)
    if as_json:
        found = {"target": target, "reached": tuned.after.allows(target), "file": str(output)}
        print_json(found | asdict(tuned.after) | {"before": tuned.before, "changes": tuned.changes})
        return
    for line in _told(tuned, target, output):
        echo(line)


def _told(tuned: lab.Tuned, target: float, output: Path) -> Iterator[str]:
    yield f"As written, bots won {_rate(tuned.before)}"
    for edit, times in Counter(tuned.changes).items():
        yield f"  {_change(edit)} ({times} times)" if times > 1 else f"  {_change(edit)}"
    changed = count(len(tuned.changes), "change") if tuned.changes else "no change"
    yield f"With {changed}, on fresh seeds, they won {_rate(tuned.after)}"
    if tuned.after.allows(target):
        yield f"The target of {target:.0%} is within that interval."
    else:
        fault = "easy" if tuned.after.win_rate > target else "hard"
        advice = "Tune the result again, or use more --games."
        if tuned.exhausted:
            advice = f"No more monsters can be {'added' if fault == 'easy' else 'removed'}."
        yield f"It missed the target of {target:.0%}: the quest is too {fault}. {advice}"
    yield f"Written to {output}"


def _change(edit: Edit) -> str:
    piece = f"{edit.kind} trap".strip() if edit.what == "trap" else edit.kind
    return f"{edit.room}: {edit.action} {piece}" + (f" at {list(edit.at)}" if edit.at else "")


def _rate(rate: lab.Rate) -> str:
    low, high = rate.interval
    return f"{rate.win_rate:.1%} of {rate.games:,} games (95% interval: {low:.1%} to {high:.1%})"
