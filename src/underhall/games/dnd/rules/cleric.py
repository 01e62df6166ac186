"""The cleric's special actions: healing, and turning undead."""

from underhall.games.dnd.actions import Heal, PickUndead
from underhall.games.dnd.events import Tended, UndeadFaced
from underhall.games.dnd.questions import WhichUndead
from underhall.games.dnd.rules import dice, harm
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Hero, Monster
from underhall.games.dnd.world import Play, World


def heals(world: World, healer: Hero, neighbours: list[Hero]) -> list[Heal]:
    patients = [healer, *neighbours] if world.heal_self else neighbours
    return [
        Heal(hero.id, amount)
        for hero in patients
        for amount in range(1, min(healer.sp, world.most_hp(hero) - hero.hp) + 1)
    ]


def heal(play: Play, healer: Hero, patient: str, amount: int) -> None:
    play.record(Tended(healer.id, patient), rule="dnd.heal")
    harm.change_spell_points(play, healer, -amount, rule="dnd.heal")
    harm.heal(play, play.state.heroes[patient], amount, rule="dnd.heal")


def unturned(survey: Survey, hero: Hero) -> list[Monster]:
    cards = survey.world.box.monsters
    return [m for m in survey.monsters_with(hero) if cards[m.kind].undead and not m.misses_turn]


def turn_undead(play: Play, survey: Survey, hero: Hero) -> None:
    world, rule = play.world, "dnd.turn-undead"
    undead = unturned(survey, hero)
    if not world.turn_all_undead:
        answer = play.ask(hero.id, WhichUndead(), [PickUndead(monster.id) for monster in undead])
        undead = [play.state.monsters[answer.monster]]
    hardest = max(world.box.monsters[monster.kind].undead for monster in undead)
    skulls = dice.roll(
        play, hero, "turn-undead", lambda face: 1 if face < hardest else 0, rule=rule
    )
    play.record(UndeadFaced(hero.id, skulls), rule=rule)
    for monster in undead:
        if skulls >= world.box.monsters[monster.kind].undead:
            harm.daze(play, monster, rule=rule)
