"""The whole scene, and the hero boards."""

from itertools import pairwise

from underhall.engine.decision import Decision
from underhall.engine.scene import (
    Card,
    Ending,
    Fact,
    Hand,
    Sheet,
    Track,
    Turn,
    View,
    count,
)
from underhall.games.shadow.box import SKILLS, tales
from underhall.games.shadow.land import LAIR
from underhall.games.shadow.questions import Drink, LoseCube
from underhall.games.shadow.rules import items, movement, tasks
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.view import board, cards, guidance, prompt
from underhall.games.shadow.world import SOLO_TURNS, World

_NOTE = "The map and nearly all the numbers are Underhall's own, and will differ from a real box."
_LAST_GOAL = "Slay the dragon in the turns that are left, or live through them for a Minor Victory"


def view(world: World, state: State, seat: str | None, decision: Decision | None) -> View:
    tale = tales()[world.setup.mode]
    return View(
        title=tale.title,
        story=tale.story,
        note=_NOTE,
        goal=tale.goal if state.last_turns is None else _LAST_GOAL,
        progress=_progress(world, state),
        board=board.board(world, world.land(state)),
        pieces=list(board.pieces(world, state, seat)),
        sheets=[_sheet(world, state, hero, decision) for hero in state.heroes],
        order_title="Turns",
        order=[] if world.solo else [_turn(world, state, hero) for hero in state.heroes],
        prompt=prompt.prompt(world, state, seat, decision) if decision else None,
        ending=_ending(world, state),
    )


def add_seat(world: World, state: State, scene: View, seat: str, decision: Decision | None) -> None:
    if any(seat in counter.seen_by for counter in state.counters):
        scene.pieces = list(board.pieces(world, state, seat))
    if decision:
        scene.prompt = prompt.prompt(world, state, seat, decision)


def _progress(world: World, state: State) -> str:
    parts = [f"Turn {state.round} of {SOLO_TURNS}" if world.solo else f"Round {state.round}"]
    if state.last_turns:
        parts = [f"{count(state.last_turns, 'turn')} left"]
    parts = parts * bool(state.round) + [f"{len(state.bag)} in the bag"]
    return " · ".join(parts + ["Storm"] * state.storm)


def _sheet(world: World, state: State, hero: Hero, decision: Decision | None) -> Sheet:
    stats = [
        Fact("Movement", str(movement.allowance(world, state, hero)), icon="footprint"),
        Fact("Gold", str(hero.gold), icon="two-coins"),
    ]
    if artificial := world.artificial_health(hero):
        stats.append(Fact("Artificial health", str(artificial), icon="round-shield"))
    statuses = [] if hero.out else list(board.statuses(hero))
    asked = decision.question if decision and decision.seat == hero.id else None
    facing_the_dragon = hero.at == LAIR and isinstance(asked, LoseCube | Drink)
    if not (hero.out or state.outcome or facing_the_dragon):
        step = guidance.next_step(world, state, hero)
        statuses.insert(0, Fact("Next", step.text, icon="round-star"))
    held = f"Items, {len(items.in_slots(world, hero))} of {items.SLOTS}"
    hands = [
        Hand(held, [cards.item(world, name) for name in hero.items]),
        Hand("Tasks", [_task(world, state, hero, task) for task in hero.tasks]),
    ]
    return Sheet(
        seat=hero.id,
        colour=world.box.heroes[hero.id].colour,
        card=cards.hero(world, hero),
        stats=stats,
        meters=[board.health(world, hero)],
        tracks=[_track(world, hero, skill) for skill in SKILLS],
        statuses=statuses,
        hands=hands,
        active=hero is state.hero,
        out=hero.out,
    )


def _track(world: World, hero: Hero, skill: str) -> Track:
    look, dice = cards.SKILL_FACTS[skill], world.box.dice_by_cubes
    marks = [str(then) if then > before else "" for before, then in pairwise(dice)]
    fact, cubes = Fact(look.label, str(hero.skills[skill]), look.icon), hero.cubes[skill]
    return Track(fact, look.value, cubes, marks, f"{dice[cubes]} dice")


def _task(world: World, state: State, hero: Hero, task: str) -> Card:
    card, space = cards.counter(world, task), tasks.next_stop(world, state, hero, task)
    card.id, card.tag = cards.card_id(task), space
    card.facts = [Fact("Next", space or "Its artifact is still in the bag")]
    return card


def _turn(world: World, state: State, hero: Hero) -> Turn:
    card = world.box.heroes[hero.id]
    turn = Turn(hero.id, card.name, card.icon, card.colour, "done" if hero.out else "next")
    turn.status = "now" if hero is state.hero and not hero.out else turn.status
    return turn


def _ending(world: World, state: State) -> Ending | None:
    if state.outcome is None:
        return None
    title, _, text = state.outcome.reason.rpartition(": ")
    for winner in state.outcome.winners if len(state.heroes) > 1 else ():
        title += f" for {world.box.heroes[winner].name}"  # the loser reads it too
    return Ending(
        winners=list(state.outcome.winners),
        title=f"{title or 'The dragon wins'} in round {state.round}",
        text=text,
        columns=["Hero", "Fights won", "Tasks done", "Deaths", "Weapon"],
        rows=[
            [
                world.box.heroes[hero.id].name,
                *map(str, (hero.victories, hero.errands, hero.deaths + hero.out)),
                world.box.items[weapon].name if (weapon := world.magic_weapon(hero)) else "None",
            ]
            for hero in state.heroes
        ],
    )
