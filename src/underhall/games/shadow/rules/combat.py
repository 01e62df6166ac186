"""Fighting an enemy."""

from underhall.games.shadow.box import GRAY, SKILLS, Counter
from underhall.games.shadow.events import Did
from underhall.games.shadow.land import LAIR
from underhall.games.shadow.questions import PASS, Refight
from underhall.games.shadow.rules import bag, counters, health, movement, rewards, spells, trials
from underhall.games.shadow.rules.trials import Trial
from underhall.games.shadow.state import FIGHT, Hero, Placed, State, sorted_in
from underhall.games.shadow.world import Play, World

LIGHTNING = "lightning"

_RULE = "shadow.fight"


def ways(world: World, state: State, hero: Hero, enemy: Counter) -> dict[str, Trial]:
    """By the skills that may be used against it."""
    return {skill: _way(world, state, hero, enemy, skill) for skill in _skills(hero, enemy)}


def _way(world: World, state: State, hero: Hero, enemy: Counter, skill: str) -> Trial:
    if enemy.unaided:
        return trials.unaided(world, hero, skill)
    if GRAY in enemy.spots:
        modifier = enemy.spots[GRAY] + world.has(hero, "spirits")
        return _armed(world, state, hero, skill, modifier, _skills(hero, enemy))
    return _armed(world, state, hero, skill, enemy.spots[skill])


def _skills(hero: Hero, enemy: Counter) -> tuple[str, ...]:
    if enemy.unaided:
        return SKILLS
    if GRAY in enemy.spots:
        fewest = min(hero.cubes.values())
        return tuple([skill for skill in SKILLS if hero.cubes[skill] == fewest])
    return tuple([skill for skill in SKILLS if skill in enemy.spots])


def by_lightning(world: World, state: State, hero: Hero, enemy: Counter) -> Trial:
    bonus = GRAY in enemy.spots and world.has(hero, "spirits")
    return _armed(world, state, hero, "magic", max(enemy.spots.values()) + bonus)


def options(world: World, state: State, hero: Hero, enemies: list[Placed]) -> list[str]:
    found = []
    for counter in enemies:
        card = world.box.counters[counter.id]
        skills = [*_skills(hero, card)]
        if "magic" not in skills and hero.health > 1 and spells.ready(state, hero, LIGHTNING):
            skills.append(LIGHTNING)
        found += [f"fight:{counter.id}:{skill}" for skill in skills]
        sneaks = card.ordinary and world.has(hero, "nimble") and "slip" not in state.now.once
        found += [f"slip:{counter.id}"] * (sneaks and counters.bars(world, state, hero, counter))
    return found


def slip(play: Play, hero: Hero, name: str) -> None:
    world, turn = play.world, play.state.now
    turn.once += ("slip",)
    words = f"tries to slip past: {world.box.counters[name].name}"
    trial = trials.peaceful(world, hero, "ranged")
    if trials.attempt(play, hero, trial, words, rule="shadow.powers"):
        turn.slipped += (name,)
        turn.cornered &= counters.beset(world, play.state, hero)
    else:
        turn.cornered = True


def fight(play: Play, hero: Hero, name: str, way: str) -> None:
    world, state, turn = play.world, play.state, play.state.now
    counter, card = state.face_up(name), world.box.counters[name]
    assert counter is not None
    turn.steps = 0
    if way == LIGHTNING:
        if not spells.cast(play, hero, LIGHTNING):
            return
        health.hurt(play, hero, rule="shadow.spells")
    turn.once += (counters.FOUGHT,)
    turn.stage, turn.cornered = max(turn.stage, FIGHT), False

    def trial() -> Trial:
        if way == LIGHTNING:
            return by_lightning(world, state, hero, card)
        return _way(world, state, hero, card, way)

    words = f"fights: {card.name}"
    while not trials.attempt(play, hero, tried := trial(), words, rule=_RULE, against=name):
        if not (world.has(hero, "stubborn") and _refights(play, hero, name, trial())):
            _lose(play, hero, card)
            return
    _win(play, hero, counter, tried.skill)


def _armed(
    world: World,
    state: State,
    hero: Hero,
    skill: str,
    modifier: int,
    among: tuple[str, ...] = SKILLS,
) -> Trial:
    """However many weapons suit the skill, only one is used."""
    modifier += skill in [world.box.items[name].skill for name in hero.items]
    unseen = hero is state.hero and state.turn is not None and state.turn.invisible
    return trials.skilled(world, hero, skill, modifier + (unseen and skill == "melee"), among)


def _refights(play: Play, hero: Hero, enemy: str, trial: Trial) -> bool:
    if hero.health <= 1:
        return False
    if play.ask(hero.id, Refight(enemy, trial.chance), ["refight", PASS]) == PASS:
        return False
    health.hurt(play, hero, rule="shadow.powers")
    return True


def _lose(play: Play, hero: Hero, enemy: Counter) -> None:
    if enemy.penalty == "led":
        hero.led = True
        play.record(Did(hero.id, "is caught by its gaze."), rule="shadow.basilisk")
    elif enemy.penalty == "health" or not rewards.lose_cube(play, hero):
        health.wound(play, hero, rule=_RULE)


def _win(play: Play, hero: Hero, counter: Placed, skill: str) -> None:
    state, card = play.state, play.world.box.counters[counter.id]
    hero.victories += 1
    if card.item:
        counters.flip(play, hero, counter)
        return
    state.counters.remove(counter)
    colours = list(SKILLS) if GRAY in card.spots else [skill]
    for _ in range(card.cubes):
        taken = rewards.gain_cube(play, hero, colours)
        colours = [each for each in colours if each != taken] or colours
    rewards.earn(play, hero, card.gold, rule=_RULE)
    bag.draw(play, hero)
    state.bag = sorted_in(state.bag, counter.id)
    if counter.id == "dragon-man":
        movement.carry(play, hero, LAIR, "presses on to", rule="shadow.dragon-man")
