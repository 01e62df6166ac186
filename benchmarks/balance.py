"""Win rates between bots, each against the band that it should lie in. Fails if one does not.

It also counts the heroes' decisions that come with no monster on the board.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, count
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

import underhall
from underhall.engine.rules import DM
from underhall.lab import paired, running, simulate
from underhall.lab.simulate import Plan, Result, Summary

_RANDOM_MARGIN = 0.2
_FIRST_RELEASE = Path(__file__).parents[1] / "tests" / "fixtures" / "release-quests"
_YARDSTICK_GAMES = 100


class Row(NamedTuple):
    title: str
    summary: Summary
    low: float = 0
    high: float = 1
    holds: bool = True
    """Whatever else is asked of these games."""


def play(plan: Plan, games: int) -> list[Result]:
    return list(running.games(simulate.play, plan, games, running.cores()))


def summary(*played: list[Result]) -> Summary:
    results = [result for each in played for result in each]
    return simulate.summarise({seat for r in results for seat in r.winners or ()}, results)


class QuestGame(NamedTuple):
    result: Result
    rounds: int
    """Of the last try."""
    decisions: int
    """The heroes' own."""
    idle: int
    """Those of them that came with no monster on the board."""


def quest_game(plan: Plan, number: int) -> QuestGame:
    (game, seated), everyones, decisions, idle = plan.start(number), 0, 0, 0
    while game.decision and everyones < plan.step_limit:
        if game.decision.seat != DM:
            decisions += 1
            idle += game.consult(lambda _world, state: not state.monsters)
        game.choose(seated[game.decision.seat].choose(game))
        everyones += 1
    result = Result(game.outcome.winners if game.outcome else None, everyones)
    return QuestGame(result, game.consult(lambda _world, state: state.round), decisions, idle)


def watch(game: str, scenario: str, games: int) -> list[QuestGame]:
    plan = Plan(game=game, scenario=scenario)
    return list(running.games(quest_game, plan, games, running.cores()))


def first_release(game: str, games: int) -> Iterator[list[QuestGame]]:
    """Each of its quests, with the gear that it gave, under today's rules and bots."""
    for file in sorted(_FIRST_RELEASE.glob(f"{game}-*.toml")):
        yield watch(game, str(file), games)


def mean_idle(*quests: list[QuestGame]) -> float:
    """Each quest counts as much as any other, however often it was played."""
    return fmean(fmean(game.idle for game in games) for games in quests)


def pace(*quests: list[QuestGame]) -> str:
    rounds = fmean(fmean(game.rounds for game in games) for games in quests)
    decisions = fmean(fmean(game.decisions for game in games) for games in quests)
    idle = mean_idle(*quests)
    return f"{rounds:.0f} rounds, {idle:.0f} idle of {decisions:.0f} ({idle / decisions:.0%})"


def quest_row(title: str, quests: list[list[QuestGame]], low: float = 0, high: float = 1) -> Row:
    results = [game.result for games in quests for game in games]
    return Row(f"{title}: {pace(*quests)}", summary(results), low, high)


def idle_rows(game: str, today: list[list[QuestGame]]) -> Iterator[Row]:
    """A game must have a third fewer idle decisions than on the first release's quests."""
    before = list(first_release(game, _YARDSTICK_GAMES))
    yield quest_row("The first release's quests", before)
    change = mean_idle(*today) / mean_idle(*before) - 1
    yield quest_row(f"Today's, {change:+.1%} idle", today)._replace(holds=change <= -1 / 3)


def dnd() -> Iterator[Row]:
    first, *later, campaign = underhall.games()["dnd"].scenarios.values()
    watched = [watch("dnd", first.id, 1000)]
    yield quest_row(first.title, watched, 0.85, 1)
    played = play(Plan(game="dnd", heroes="random"), 1000)
    yield Row(f"{first.title}, random", summary(played), 0, 0.2)
    for adventure in later:
        watched.append(watch("dnd", adventure.id, 500))
        yield quest_row(adventure.title, watched[-1:], 0.5, 0.95 if adventure.sequel else 0.7)
    yield from idle_rows("dnd", watched)
    for title, options in (
        ("easy dungeon master", {"difficulty": "easy"}),
        ("hard dungeon master", {"difficulty": "hard"}),
        ("extra gear", {"extra-gear": "on"}),
    ):
        pooled = [play(Plan(game="dnd", scenario=a.id, options=options), 50) for a in later]
        yield Row(f"Those ten, {title}", summary(*pooled))
    yield Row(campaign.title, summary(play(Plan(game="dnd", scenario=campaign.id), 50)))


def heroquest() -> Iterator[Row]:
    *quests, campaign = underhall.games()["heroquest"].scenarios.values()
    watched = []
    for quest in quests:
        watched.append(watch("heroquest", quest.id, 500))
        yield quest_row(quest.title, watched[-1:], 0.5, 0.95)
    yield from idle_rows("heroquest", watched)
    yield Row(campaign.title, summary(play(Plan(game="heroquest", scenario=campaign.id), 50)))


class CryptGame(NamedTuple):
    result: Result
    fell_to: str
    """The monster that killed the first champion, if one did."""
    never_fleeing: Result | None
    """If the bot fled, how the game went on from its first flight had it always fought on."""


def crypt_game(plan: Plan, number: int) -> CryptGame:
    (game, seated), decisions, never_fleeing = plan.start(number), 0, None
    while game.decision and decisions < plan.step_limit:
        option = seated[game.decision.seat].choose(game)
        if option == "flee" and never_fleeing is None:
            never_fleeing = finish_without_fleeing(game.copy(), decisions, plan.step_limit)
        game.choose(option)
        decisions += 1
    result = Result(game.outcome.winners if game.outcome else None, decisions)
    return CryptGame(result, game.consult(lambda _, s: s.champions[0].fell_to), never_fleeing)


def finish_without_fleeing(game: underhall.Game, decisions: int, limit: int) -> Result:
    bot = underhall.bot("heuristic")
    while game.decision and decisions < limit:
        option = bot.choose(game)
        game.choose("attack" if option == "flee" else option)
        decisions += 1
    return Result(game.outcome.winners if game.outcome else None, decisions)


def crypt_choices(solo: list[CryptGame], chaos: list[Result]) -> Iterator[Row]:
    """Whether fleeing pays, the danger is spread, and Chaos Mode is a third shorter."""
    fled = [(game.result, game.never_fleeing) for game in solo if game.never_fleeing]
    gained = sum(real.won and not other.won for real, other in fled)
    lost = sum(other.won and not real.won for real, other in fled)
    low, high = paired.interval(gained, lost, len(solo))
    gain = f"{(gained - lost) / len(solo):+.1%} ({low:+.1%} to {high:+.1%})"
    title = f"Solo, never fleeing. Fleeing, in {len(fled)} games, gains {gain}"
    yield Row(title, summary([game.never_fleeing or game.result for game in solo]), holds=low > 0)

    ends = [game.fell_to for game in solo if not game.result.won]
    for monster, _count in Counter(filter(None, ends)).most_common(3):
        its_wins = [Result((end,) if end == monster else (), 0) for end in ends]
        yield Row(f"Lost solo games, won by the {monster}", summary(its_wins), 0, 0.5)

    solo_results = [game.result for game in solo]
    yield chaos_length("all games", chaos, solo_results)
    # An early death is short too, so the games that were won are also compared alone.
    yield chaos_length("won games", [r for r in chaos if r.won], [r for r in solo_results if r.won])


def chaos_length(which: str, chaos: list[Result], solo: list[Result]) -> Row:
    short, long = (fmean(result.decisions for result in mode) for mode in (chaos, solo))
    title = f"Chaos, {which}: {short:.1f} decisions against solo's {long:.1f}"
    return Row(title, summary(chaos), holds=short <= long * 2 / 3)


def crypt() -> Iterator[Row]:
    """Every champion, or pair, plays as many games, so a pooled rate is the mean over them."""
    champions = underhall.games()["crypt"].heroes

    def plans(mode: str, size: int, bot: str) -> list[Plan]:
        parties = enumerate(combinations(champions, size))
        return [
            Plan(game="crypt", scenario=mode, party=[*p], heroes=bot, seed=n) for n, p in parties
        ]

    def pooled(mode: str, size: int, bot: str, games: int) -> list[Result]:
        return [result for plan in plans(mode, size, bot) for result in play(plan, games)]

    watched = [
        list(running.games(crypt_game, plan, 700, running.cores()))
        for plan in plans("solo", 1, "heuristic")
    ]
    solo = [[game.result for game in games] for games in watched]
    yield Row("Crypt solo, heuristic", summary(*solo), 0.45, 0.75)
    for champion, played in zip(champions.values(), solo, strict=True):
        yield Row(f"  {champion.name}", summary(played), 0.3, 0.9)
    yield Row("Crypt co-op, heuristic", summary(pooled("co-op", 2, "heuristic", 200)), 0.45, 0.75)
    chaos = pooled("chaos", 1, "heuristic", 500)
    yield Row("Crypt chaos, heuristic", summary(chaos), 0.1, 0.45)
    ceiling = summary(*solo).win_rate - _RANDOM_MARGIN
    yield Row("Crypt solo, random", summary(pooled("solo", 1, "random", 150)), 0, ceiling)
    yield Row("Crypt co-op, random", summary(pooled("co-op", 2, "random", 60)))
    yield Row("Crypt chaos, random", summary(pooled("chaos", 1, "random", 150)))
    yield from crypt_choices([game for games in watched for game in games], chaos)


def duel(plan: Plan, number: int) -> tuple[Result, int]:
    """Its result, and how many rounds it took."""
    game, decisions = simulate.played_out(plan, number)
    rounds = game.consult(lambda _world, state: state.round)
    return Result(game.outcome.winners if game.outcome else None, decisions), rounds


def shadow() -> Iterator[Row]:
    """Every pair of heroes duels as often, so a hero's rate is against the whole field."""
    heroes = underhall.games()["shadow"].heroes
    pairs = [*combinations(heroes, 2)] * 31
    plans = [Plan(game="shadow", party=[*pair]) for pair in pairs]
    with ProcessPoolExecutor(running.cores()) as pool:
        played, lengths = zip(*pool.map(duel, plans, count(), chunksize=8), strict=True)
    rounds = median(lengths)
    title = f"Shadow duels, median {rounds:g} rounds"
    yield Row(title, summary([*played]), holds=20 <= rounds <= 50)
    for name, hero in heroes.items():
        own = [r for pair, r in zip(pairs, played, strict=True) if name in pair and r.winners]
        won = [r if r.winners == (name,) else Result((), r.decisions) for r in own]
        yield Row(f"  {hero.name}", summary(won), 0.35, 0.65)
    alone = [Plan(game="shadow", scenario="solo", party=[h], seed=n) for n, h in enumerate(heroes)]
    solo = [play(plan, 200) for plan in alone]
    yield Row("Shadow solo", summary(*solo), 0.3, 0.7)
    for hero, games in zip(heroes.values(), solo, strict=True):
        yield Row(f"  {hero.name}", summary(games), 0.3, 0.7)


def main() -> None:
    table = Table("Bot games", "Played", "Won", "95% interval", "Unfinished", "Band", "")
    failed = False
    games = {"dnd": dnd, "heroquest": heroquest, "crypt": crypt, "shadow": shadow}
    rows = (row for name in sys.argv[1:] or games for row in games[name]())
    for title, result, low, high, holds in rows:
        within = low <= result.win_rate <= high and not result.unfinished and holds
        if not within:
            failed = True
        table.add_row(
            title,
            str(result.games),
            f"{result.win_rate:.1%}",
            "{:.1%}-{:.1%}".format(*result.interval),
            str(result.unfinished),
            f"{low:.0%}-{high:.0%}",
            "ok" if within else "OUT",
        )
    Console(width=140).print(table)
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
