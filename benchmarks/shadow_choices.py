"""How often the heuristic takes, and passes up, the choices of Under the Shadow of the Dragon.

Half the games are duels and half are solo, with heroes picked at random.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence

import underhall
from underhall.engine.actions import Action
from underhall.engine.events import Event
from underhall.games.shadow import actions as a
from underhall.games.shadow import box
from underhall.games.shadow import events as e
from underhall.games.shadow import questions as q
from underhall.games.shadow.rules import encounters
from underhall.games.shadow.state import State
from underhall.games.shadow.world import World
from underhall.lab import running

BOX = box.standard()
BEASTS = ("minotaur", "yeti", "moray-eel")
TRAINERS = [name for name, card in BOX.counters.items() if card.kind == "trainer"]
SPENDING = {"shadow.market": "the market", "shadow.trainers": "trainers"}
CLOSE = (0.2, 0.8)
"""Between these chances of winning, whether to flee is a close question."""

Tally = Counter[str]


def play(number: int) -> Tally:
    """Each thing is counted once for its occasion: a game, a round or a fight with the dragon."""
    mode, size = ("solo", 1) if number % 2 else ("duel", 2)
    party = random.Random(number).sample(sorted(BOX.heroes), size)
    game = underhall.new_game("shadow", mode, party, seed=number)
    bot, tally = underhall.bot("heuristic", number), Tally()
    seen: set[tuple[str, object]] = {(mode, "game")}
    fights = 0
    while decision := game.decision:
        action = decision.action(bot.choose(game))
        turn = decision.seat, game.consult(lambda _world, state: state.round)
        if any(map(_is_a_lesson, decision.actions)):
            seen.add(("lesson offered", turn))
        if game.consult(_lesson_in_reach, decision.actions):
            seen.add(("lesson in reach", turn))
        if _is_a_lesson(action):
            seen.add(("lesson taken", turn))
        if action == a.ATTACK_DRAGON:
            fights += 1
            seen.add(("dragon fight", fights))
        if isinstance(decision.question, q.Drink | q.Flee):
            seen.add(("fight with a question", fights))
        if isinstance(decision.question, q.Flee) and CLOSE[0] < decision.question.chance < CLOSE[1]:
            seen.add(("fight with a close question", fights))
        if action == a.FLEE:
            seen.add(("fight fled", fights))
        if isinstance(action, a.Buy):
            tally[f"bought {action.card}"] += 1
        for event in game.choose(action.id):
            seen.update((what, "game") for what in _met(event, mode))
            tally.update(_counted(event, mode))
    return tally + Tally(what for what, _occasion in seen)


def _is_a_lesson(action: Action) -> bool:
    return isinstance(action, a.Meet) and action.counter in TRAINERS


def _lesson_in_reach(world: World, state: State, actions: Sequence[Action]) -> bool:
    """Whether the hero can pay for one, and is at its trainer or could walk there this turn."""
    return any(map(_is_a_lesson, actions)) or any(
        a.Move(counter.at) in actions and not encounters.refusal(world, state.hero, counter.id)
        for counter in state.counters
        if counter.id in TRAINERS
    )


def _met(event: Event, mode: str) -> Iterator[str]:
    match event:
        case e.GoodsDealt():
            yield f"market in {mode}"
        case e.Seen(how="drawn", counter=name):
            yield f"drawn {name}"
        case e.Tried(purpose="fight", about=name):
            yield f"fought {name}"


def _counted(event: Event, mode: str) -> Tally:
    match event:
        case e.GoldChanged(amount=amount) if amount < 0:
            return Tally({"spent": -amount, f"spent on {SPENDING.get(event.rule)}": -amount})
        case e.Seen(how="drawn"):
            return Tally([f"draw in {mode}"])
        case e.Did(what="cannot-earn" | "time-passes"):
            return Tally([f"free draw in {mode}"])
    return Tally()


def report(tally: Tally) -> None:
    rows = [
        ("Duels with a visit to the market", "market in duel", "duel"),
        ("Solo games with one", "market in solo", "solo"),
        *(
            (f"Games in which {n} is fought, once drawn", f"fought {n}", f"drawn {n}")
            for n in BEASTS
        ),
        ("Lessons taken, of turns with one in reach", "lesson taken", "lesson in reach"),
        ("Lessons taken, of turns at a trainer", "lesson taken", "lesson offered"),
        *((f"Gold spent on {what}", f"spent on {what}", "spent") for what in SPENDING.values()),
        ("Dragon fights with a question between blows", "fight with a question", "dragon fight"),
        ("Those with a close one", "fight with a close question", "dragon fight"),
        ("Those that are fled", "fight fled", "dragon fight"),
        ("Draws in duels that are not earned", "free draw in duel", "draw in duel"),
        ("Draws in solo games that are not earned", "free draw in solo", "draw in solo"),
    ]
    for title, part, whole in rows:
        share = tally[part] / max(1, tally[whole])
        print(f"{title}: {tally[part]:,} of {tally[whole]:,}, {share:.0%}")
    bought = Tally({name: tally[f"bought {name}"] for name, i in BOX.items.items() if i.price})
    print("Bought:", ", ".join(f"{name} {times}" for name, times in bought.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--jobs", type=int, default=running.cores())
    asked = parser.parse_args()
    report(sum(running.results(play, asked.games, asked.jobs), Tally()))


if __name__ == "__main__":
    main()
