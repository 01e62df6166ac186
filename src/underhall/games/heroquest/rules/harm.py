"""Body points, conditions and death."""

from underhall.dungeon.actions import Use
from underhall.dungeon.events import Died, Healed, Hurt, Used
from underhall.dungeon.grid import has
from underhall.dungeon.script import running
from underhall.dungeon.script.plot import expire
from underhall.games.heroquest.actions import CastSpell
from underhall.games.heroquest.events import Affected, Cast, Did
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Check, Doing
from underhall.games.heroquest.questions import Dying
from underhall.games.heroquest.rules import dice, gear, rewards, track
from underhall.games.heroquest.state import Condition, Figure, Hero, Monster, State, without
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play

_DEATH = "heroquest.death"


def is_in_play(state: State, figure: Figure) -> bool:
    """A rule may take a figure off the board at almost any moment."""
    if isinstance(figure, Monster):
        return figure.id in state.monsters
    return bool(figure.body) and not figure.gone


def wound(
    play: Play,
    figure: Figure,
    damage: int,
    *,
    rule: str,
    by: Figure | None = None,
    means: tuple[str, ...] = ("trap",),
) -> None:
    if damage <= 0 or not is_in_play(play.state, figure):
        return
    if running.shrugs_off(play, figure, means, rule=rule):
        return
    if changed := running.now(play, "wounding", figure, by, amount=damage, means=means):
        damage = changed.amount if is_in_play(play.state, figure) else 0
    lost = min(damage, figure.body)
    if not lost:
        return
    figure.body -= lost
    expire(figure, "wound")
    running.later(play, "wounded", figure, by, amount=lost, means=means)
    figure.lose(Condition.ROCK_SKIN)
    play.state.alert()
    play.record(Hurt(figure.id, lost), rule=rule)
    if isinstance(figure, Hero):
        figure.suffered += lost
        if not figure.body and not _try_to_save(play, figure):
            fall(play, figure, by)
        return
    if figure.tracked:
        track.tick(play.world, play.state, figure)
    if isinstance(by, Hero):
        by.dealt += lost
        if not figure.body:
            by.kills += 1
    if not figure.body:
        slay(play, figure, by, means)


def crush(play: Play, figure: Figure, *, rule: str) -> None:
    """No potion helps against this."""
    if isinstance(figure, Hero):
        fall(play, figure)
    else:
        wound(play, figure, figure.body, rule=rule)


def heal(play: Play, figure: Figure, amount: int, *, rule: str) -> None:
    if gained := min(amount, play.world.most_body(figure) - figure.body):
        figure.body += gained
        play.record(Healed(figure.id, gained), rule=rule)


def drink_healing(play: Play, hero: Hero, name: str) -> None:
    item = play.world.box.items[name]
    rule, amount = (
        "heroquest.potion" if item.type == "potion" else "heroquest.artifact",
        item.amount,
    )
    play.record(Used(hero.id, name), rule=rule)
    if item.once_a_quest:
        play.state.drained += (name,)
    else:
        gear.remove(play, hero, name)
    if not amount:
        amount = dice.shown_d6(play, hero, Check.HEAL, rule=rule)
    heal(play, hero, amount, rule=rule)
    running.later(play, "used", hero, thing=name)


def give_condition(play: Play, figure: Figure, condition: Condition, *, rule: str) -> None:
    figure.gain(condition)
    play.record(Affected(figure.id, condition), rule=rule)


def end_turn_of(play: Play, figure: Figure) -> None:
    """Nothing more can be done in it. The flow of play closes it."""
    if turn := play.state.turn_of(figure):
        turn.over = True


def dies_of_a_lost_mind(play: Play, hero: Hero, *, rule: str) -> bool:
    """In EU a hero with no mind points is out. A follower is no hero, and is spared."""
    world = play.world
    if not world.eu or world.plays("survive-gas") or hero.is_follower or world.mind(hero):
        return False
    play.record(Did(hero.id, Doing.LOSES_MIND), rule=rule)
    fall(play, hero)
    return True


def fall(play: Play, hero: Hero, by: Figure | None = None) -> None:
    """In NA a friend in the room takes the goods, or failing that a monster. Otherwise they lie."""
    world, state = play.world, play.state
    hero.body, hero.conditions = 0, ()
    play.record(Died(hero.id), rule=_DEATH)
    running.later(play, "slain", hero, by)
    end_turn_of(play, hero)
    goods = tuple(name for name in hero.items if not world.box.items[name].own)
    hero.items = hero.held = hero.found = ()
    if not goods:
        return
    survey = Survey(world, state)
    area = survey.area(hero.at)
    heirs = [other for other in state.party() if has(area, other.at)]
    if not (heirs or world.eu):
        state.lost_artifacts += tuple(name for name in goods if world.box.items[name].is_artifact)
    if heirs and not world.eu:
        for name in goods:
            gear.gain(play, heirs[0], name, rule=_DEATH)
    elif area & survey.monsters and not world.eu:
        play.record(Did(hero.id, Doing.IS_ROBBED), rule=_DEATH)
    else:
        state.dropped.append((hero.at, goods))


def _try_to_save(play: Play, hero: Hero) -> bool:
    """A potion saves a dying hero, and in NA so does a spell if the hero has yet to act."""
    world = play.world
    names = gear.having(world, hero, "heal")
    cures: list[Use | CastSpell] = [Use(n) for n in names if not gear.is_drained(play.state, n)]
    if not (world.eu or hero.acted):
        spells = dict.fromkeys(hero.spells)
        cures += [CastSpell(name) for name in spells if world.box.spells[name].effect == "heal"]
    if not cures:
        return False
    cure = play.ask(hero.id, Dying(), cures)
    if isinstance(cure, Use):
        drink_healing(play, hero, cure.item)
    else:
        hero.spells, hero.acted = without(hero.spells, cure.spell), True
        play.record(Cast(hero.id, cure.spell, hero.id), rule=_DEATH)
        heal(play, hero, world.box.spells[cure.spell].amount, rule=_DEATH)
    return True


def slay(play: Play, monster: Monster, by: Figure | None, means: tuple[str, ...] = ()) -> None:
    state = play.state
    del state.monsters[monster.id]
    state.slain += (monster.id,)
    play.record(Died(monster.id), rule=_DEATH)
    running.later(play, "slain", monster, by, means=means)
    running.monster_gone(play)
    end_turn_of(play, monster)
    for rule in play.world.at[HouseRule.monster_died]:
        rule.monster_died(play, monster)
    if party := state.party():
        finder = by if isinstance(by, Hero) and by in party else party[0]
        for name in state.plot.set_aside.pop(monster.id, ()):  # what it has stolen
            gear.gain(play, finder, name, rule=_DEATH)
        rewards.after_a_kill(play, monster)
