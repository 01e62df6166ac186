from msgspec.structs import replace

from underhall.dungeon.grid import Square
from underhall.dungeon.quest import Quest
from underhall.engine.words import N_
from underhall.games.heroquest.box import CODED_TRAPS
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Check
from underhall.games.heroquest.rules import combat, dice, harm, search
from underhall.games.heroquest.state import Hero, Trap
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play, World

PROJECTILE_DICE = 2

_RULE = "heroquest.trap-work"


class TrapWork(HouseRule):
    option = "trap-work"
    title = N_("Trickier traps")
    help = N_(
        "Disarming is an action and a pit may stick. Some traps shoot, or hide from all but magic."
    )
    disarming_is_an_action = True

    def when_off(self, quest: Quest) -> Quest:
        traps = (
            replace(
                trap, kind="spear" if trap.kind in ("", *CODED_TRAPS) else trap.kind, magical=False
            )
            if trap.magical or trap.kind == "projectile"
            else trap
            for trap in quest.traps
        )
        return replace(quest, traps=tuple(traps))

    def finds(self, world: World, hero: Hero, trap: Trap) -> bool:
        return not trap.magical or world.has(hero, "sees-magic")

    def stays_armed(self, trap: Trap) -> bool:
        return not trap.squares or trap.kind == "projectile"

    def replaces_disarming(self, play: Play, hero: Hero, trap: Trap) -> bool:
        """For a pit, this test takes the place of the tool kit's own."""
        if trap.kind not in ("pit", "long-pit"):
            return False
        faces = play.world.box.tests["close-pit"]
        closed = dice.test(play, hero, Check.CLOSE_PIT, faces, rule=_RULE)
        trap.status, trap.fixed = ("gone", False) if closed else ("open", True)
        return True

    def disarmed(self, play: Play, hero: Hero, trap: Trap) -> None:
        if trap.at in play.world.chests and trap.at not in play.state.open_chests:
            search.empty_chest(play, hero, trap.at)

    def springs(self, play: Play, hero: Hero, trap: Trap, came: Square) -> bool:
        """With no arrow on the map, it is fired from straight ahead."""
        if trap.kind != "projectile":
            return False
        survey, victim = Survey(play.world, play.state), hero
        step = hero.at - came if survey.next_to(came, hero.at) else 1
        if trap.arrow is not None:
            step = (trap.arrow - trap.at) // sum(map(abs, survey.grid.apart(trap.at, trap.arrow)))
        for square in survey.floor.line(trap.at, step, survey.ground):
            victim = next((each for each in play.state.present() if each.at == square), victim)
            if square == trap.arrow:
                break
        skulls = dice.skulls(play, victim, PROJECTILE_DICE, Check.PROJECTILE, rule=_RULE)
        harm.wound(play, victim, combat.defend(play, victim, skulls, by="trap"), rule=_RULE)
        return True
