"""The cleric's special actions: healing, and turning undead."""

from underhall.games.dnd.events import Tended, UndeadFaced
from underhall.games.dnd.questions import WhichUndead
from underhall.games.dnd.rules import harm, luck
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Hero, Monster
from underhall.games.dnd.world import Play, World


def heals(world: World, healer: Hero, neighbours: list[Hero]) -> list[str]:
    return [
        f"heal:{hero.id}:{amount}"
        for hero in (healer, *neighbours)
        for amount in range(1, min(healer.sp, world.most_hp(hero) - hero.hp) + 1)
    ]


def heal(play: Play, healer: Hero, patient: str, amount: str) -> None:
    play.record(Tended(healer.id, patient), rule="dnd.heal")
    harm.change_spell_points(play, healer, -int(amount), rule="dnd.heal")
    harm.heal(play, play.state.heroes[patient], int(amount), rule="dnd.heal")


def unturned(survey: Survey, hero: Hero) -> list[Monster]:
    cards = survey.world.box.monsters
    return [m for m in survey.monsters_with(hero) if cards[m.kind].undead and not m.misses_turn]


def turn_undead(play: Play, hero: Hero) -> None:
    world, rule = play.world, "dnd.turn-undead"
    undead = unturned(Survey(world, play.state), hero)
    if not world.turn_all_undead:
        answer = play.ask(hero.id, WhichUndead(), [f"face:{monster.id}" for monster in undead])
        undead = [play.state.monsters[answer.removeprefix("face:")]]
    hardest = max(world.box.monsters[monster.kind].undead for monster in undead)
    skulls = luck.roll(play, hero, "turn-undead", lambda face: face < hardest, rule=rule)
    play.record(UndeadFaced(hero.id, skulls), rule=rule)
    for monster in undead:
        if skulls >= world.box.monsters[monster.kind].undead:
            harm.daze(play, monster, rule=rule)
