"""Thousands of games over every scenario, party and option, checked after each action.

Fails on a crash, a dead end, a game that does not end, or a card or figure lost or doubled.
"""

import argparse
import random
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import underhall
from underhall import Game
from underhall.engine.options import in_the_lab
from underhall.engine.rules import CAMPAIGN
from underhall.lab import running
from underhall.lab.simulate import STEP_LIMIT

STYLES = "heuristic", "random", "mixed"
RANDOM_DECISIONS = 600
"""Random play would never end some games, so after these the heuristic takes over."""
RANDOM_SHARE = 0.3
"""Of a mixed player's choices."""
GAMES_TO_A_CAMPAIGN = 250


class Broken(Exception):
    """Something that must always hold does not."""


class Played(NamedTuple):
    decisions: int
    failure: str = ""


def set_up(game_id: str, number: int) -> Game:
    info, pick = underhall.games()[game_id], random.Random(number)
    options = {name: pick.choice(option.values) for name, option in info.options.items()}
    options |= {need: True for o in info.options.values() if options[o.id] for need in o.needs}
    scenario = pick.choice([each for each in info.scenarios.values() if each.id != CAMPAIGN])
    if number % GAMES_TO_A_CAMPAIGN == GAMES_TO_A_CAMPAIGN - 1:
        scenario = info.scenarios.get(CAMPAIGN, scenario)
    if options.get("tries") == "unlimited":  # a hopeless party would rightly go on for ever
        del options["tries"]
    heroes = [name for name, hero in info.heroes.items() if options.get(hero.needs, True)]
    party = pick.sample(heroes, min(len(heroes), pick.randint(*scenario.size)))
    return underhall.new_game(game_id, scenario.id, party, in_the_lab(info, options), seed=number)


def player(number: int) -> Callable[[Game, int], str]:
    """A mixed player's random choice takes each verb as often, so that rare rules come up."""
    style, pick = STYLES[number % len(STYLES)], random.Random(-number)
    heuristic = underhall.bot("heuristic", number)

    def choose(game: Game, made: int) -> str:
        assert game.decision is not None
        options = game.decision.options
        if style == "random" and made < RANDOM_DECISIONS:
            return pick.choice(options)
        if style == "mixed" and made < RANDOM_DECISIONS and pick.random() < RANDOM_SHARE:
            verb = pick.choice(sorted({option.partition(":")[0] for option in options}))
            return pick.choice([each for each in options if each.partition(":")[0] == verb])
        return heuristic.choose(game)

    return choose


def monsters_met(_world: object, state: Any) -> set[tuple[int, str]]:
    """HeroQuest's state cannot say how many there should be, but none may drop out of it."""
    fled = [each.id for each in state.fled]
    names = (*state.monsters, *state.slain, *fled, *state.plot.secret.away)
    return {(len(state.attempts), name) for name in names}


def play(game_id: str, number: int) -> Played:
    made, met = 0, set[tuple[int, str]]()
    try:
        game, choose = set_up(game_id, number), player(number)
        while (decision := game.decision) is not None:
            if not 0 < len(decision.options) == len(set(decision.options)):
                raise Broken(f"{decision.seat} is offered {decision.options}")
            if made == STEP_LIMIT:
                raise Broken("it does not end")
            game.choose(choose(game, made))
            made += 1
            if game.position.journal:  # an action is half run
                continue
            if faults := game.consult(game.info.rules.faults):
                raise Broken("; ".join(faults))
            if game_id == "heroquest":
                before, met = met, game.consult(monsters_met)
                if lost := {each for each in before - met if _under_way(game, each[0])}:
                    raise Broken(f"lost: {lost}")
        if not game.view().ending or not game.log(last=50):
            raise Broken("it has no ending to show")
    except Exception:
        return Played(made, f"decision {made}: {traceback.format_exc(limit=-4)}")
    return Played(made)


def _under_way(game: Game, attempt: int) -> bool:
    return game.consult(lambda _, state: len(state.attempts) == attempt and not state.camp)


def _play_from(game_id: str, first: int, number: int) -> Played:
    return play(game_id, first + number)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="GAME", default=list(underhall.games()))
    parser.add_argument("--games", type=int, default=10_000, help="of each")
    parser.add_argument("--first", type=int, default=0, help="the first game's number")
    parser.add_argument("--jobs", type=int, default=running.cores())
    asked, failed = parser.parse_args(), Counter[str]()
    for game_id in asked.ids:
        decisions, each = 0, partial(_play_from, game_id, asked.first)
        results = running.results(each, asked.games, asked.jobs)
        for number, played in enumerate(results, asked.first):
            decisions += played.decisions
            if played.failure:
                failed[game_id] += 1
                print(f"{game_id}, game {number}, {played.failure}", flush=True)
        total = f"{asked.games:,} games, {decisions:,} decisions, {failed[game_id]} failed"
        print(f"{game_id}: {total}", flush=True)
    return 1 if failed.total() else 0


if __name__ == "__main__":
    sys.exit(main())
