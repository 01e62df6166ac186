"""The three extra classes. Their numbers and their gear are in the box."""

from collections.abc import Iterator

from underhall.dungeon.grid import Square
from underhall.engine.decision import Decision
from underhall.engine.scene import Choice, Fact
from underhall.games.heroquest.box import Gift
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.points import Attack, HouseRule, Modifier
from underhall.games.heroquest.questions import NameEnemy
from underhall.games.heroquest.rules import dice, harm, traps
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Monster, Turn
from underhall.games.heroquest.world import Play, World

RACIAL_ENEMIES = ("orc", "goblin", "fimir")


class _ExtraClass(HouseRule):
    option = "extra-classes"
    title = "Ranger, Cleric and Thief"
    help = "Three more heroes to choose from, each with powers of their own."


class Ranger(_ExtraClass):
    verbs = ("enemy",)

    def concerns(self, world: World) -> bool:
        return world.anyone_has("racial-enemy")

    def preparations(self, world: World, hero: Hero) -> Iterator[str]:
        if world.has(hero, "racial-enemy") and not hero.enemy:
            yield "enemy"

    def preparation(self, world: World, hero: Hero) -> Decision:
        return Decision(hero.id, tuple(f"enemy:{kind}" for kind in RACIAL_ENEMIES), NameEnemy())

    def act(self, play: Play, hero: Hero, verb: str, words: list[str]) -> None:
        hero.enemy, name = words[0], play.world.box.monsters[words[0]].name
        play.record(Did(hero.id, f"is sworn against every {name}."), rule="heroquest.ranger")

    def describe(self, survey: Survey, hero: Hero, verb: str, words: list[str]) -> Choice:
        card = survey.world.box.monsters[words[0]]
        return Choice(label=card.name, icon=card.icon)

    def statuses(self, world: World, hero: Hero) -> Iterator[Fact]:
        if hero.enemy:
            card = world.box.monsters[hero.enemy]
            yield Fact("Enemy", card.name, card.icon)

    def attack_dice(self, survey: Survey, attack: Attack) -> Iterator[Modifier]:
        if isinstance(attack.attacker, Hero) and attack.attacker.enemy == attack.target.kind:
            yield "racial enemy", 1
        yield from _trained(survey.world, attack, "racial-enemy")


class Cleric(_ExtraClass):
    def concerns(self, world: World) -> bool:
        return world.anyone_has("holy")

    def attack_dice(self, survey: Survey, attack: Attack) -> Iterator[Modifier]:
        if survey.world.has(attack.attacker, "holy") and survey.world.is_undead(attack.target):
            yield "against the undead", 1
        yield from _trained(survey.world, attack, "holy")

    def stops_attack(self, play: Play, attack: Attack) -> bool:
        world, cleric = play.world, attack.target
        if cleric.helpless or not (world.has(cleric, "holy") and world.is_undead(attack.attacker)):
            return False
        words = "tries to turn the undead", "It shrinks back, and its turn ends.", "It comes on."
        turned = dice.test(
            play, cleric, world.box.tests["turn-undead"], words, rule="heroquest.cleric"
        )
        if turned:
            harm.end_turn_of(play, attack.attacker)
        return turned


class Thief(_ExtraClass):
    def concerns(self, world: World) -> bool:
        return world.anyone_has("stealth")

    def splits_move(self, world: World, hero: Hero) -> bool:
        return world.has(hero, "stealth")

    def disarms(self, world: World, hero: Hero) -> bool:
        return world.has(hero, "stealth")

    def attack_dice(self, survey: Survey, attack: Attack) -> Iterator[Modifier]:
        if self.free_skulls(survey, attack):
            yield "from behind", 1

    def free_skulls(self, survey: Survey, attack: Attack) -> int:
        if not (
            survey.world.has(attack.attacker, "stealth") and isinstance(attack.target, Monster)
        ):
            return 0
        return int(survey.grid.apart(attack.start, attack.target.at) == attack.target.facing)

    def turn_begins(self, play: Play, turn: Turn, hero: Hero) -> None:
        """For a Thief who was carried in, or whose turn a trap ended on the threshold."""
        self.passed(play, turn, hero)

    def stepped(
        self, play: Play, turn: Turn, hero: Hero, came: Square, seen: list[Monster]
    ) -> None:
        if play.world.room(came) != play.world.room(hero.at) or came == hero.at:
            self.passed(play, turn, hero)

    def passed(self, play: Play, turn: Turn, hero: Hero) -> None:
        world = play.world
        if world.has(hero, "stealth") and not world.in_corridor(hero.at):
            room = world.layout.room_of(hero.at)
            traps.find(play, hero, room, floor_only=True, rule="heroquest.thief")

    def before_treasure(self, play: Play, hero: Hero) -> None:
        world, rule = play.world, "heroquest.thief"
        if not world.has(hero, "stealth") or world.in_corridor(hero.at):
            return
        room = world.layout.room_of(hero.at)
        traps.find(play, hero, room, rule=rule)
        taken = {figure.at for figure in play.state.figures()}
        for trap in list(play.state.traps):
            live = trap.status != "gone" and not trap.fixed and taken.isdisjoint(trap.squares)
            if live and room >> trap.at & 1:
                trap.status = "gone"
                play.record(Did(hero.id, "disarms a trap in passing."), rule=rule)
                for each in world.at[HouseRule.disarmed]:
                    each.disarmed(play, hero, trap)


def _trained(world: World, attack: Attack, gift: Gift) -> Iterator[Modifier]:
    """The class has two attack dice, and in EU those need no weapon."""
    if world.eu and not attack.item and world.has(attack.attacker, gift):
        yield "trained", 1
