"""The three extra classes. Their numbers and their gear are in the box."""

from collections.abc import Iterator

from underhall.dungeon.grid import Square, has, only
from underhall.engine.actions import Action
from underhall.engine.decision import Decision, decide
from underhall.engine.words import N_
from underhall.games.heroquest.actions import ChooseEnemy
from underhall.games.heroquest.box import Gift
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.hooks import Attack, HouseRule
from underhall.games.heroquest.kinds import Check, Doing, Factor, Modifier
from underhall.games.heroquest.questions import NameEnemy
from underhall.games.heroquest.rules import dice, harm, traps
from underhall.games.heroquest.state import Hero, Monster, Preparation, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play, World

RACIAL_ENEMIES = ("orc", "goblin", "fimir")
TRAINED_DICE = 2
"""The attack of a Ranger or a Cleric, unless the weapon has more."""


class _ExtraClass(HouseRule):
    option = "extra-classes"
    title = N_("Ranger, Cleric and Thief")
    help = N_("Three more heroes to choose from, each with powers of their own.")


class Ranger(_ExtraClass):
    def concerns(self, world: World) -> bool:
        return world.anyone_has("racial-enemy")

    def preparations(self, world: World, hero: Hero) -> Iterator[Preparation]:
        if world.has(hero, "racial-enemy") and not hero.enemy:
            yield Preparation.ENEMY

    def offer_preparation(self, hero: Hero, what: Preparation) -> Decision | None:
        if what != Preparation.ENEMY:
            return None
        return decide(hero.id, map(ChooseEnemy, RACIAL_ENEMIES), NameEnemy())

    def prepare(self, play: Play, hero: Hero, action: Action) -> None:
        if isinstance(action, ChooseEnemy):
            hero.enemy = action.kind
            event = Did(hero.id, Doing.CHOOSES_ENEMY, monster=action.kind)
            play.record(event, rule="heroquest.ranger")

    def attack_dice(self, survey: Survey, attack: Attack) -> Iterator[Modifier]:
        if isinstance(attack.attacker, Hero) and attack.attacker.enemy == attack.target.kind:
            yield Modifier(Factor.RACIAL_ENEMY, 1)
        yield from _trained(survey.world, attack, "racial-enemy")


class Cleric(_ExtraClass):
    def concerns(self, world: World) -> bool:
        return world.anyone_has("holy")

    def attack_dice(self, survey: Survey, attack: Attack) -> Iterator[Modifier]:
        if survey.world.has(attack.attacker, "holy") and survey.world.is_undead(attack.target):
            yield Modifier(Factor.UNDEAD, 1)
        yield from _trained(survey.world, attack, "holy")

    def stops_attack(self, play: Play, attack: Attack) -> bool:
        world, cleric = play.world, attack.target
        if cleric.helpless or not (world.has(cleric, "holy") and world.is_undead(attack.attacker)):
            return False
        faces = world.box.tests["turn-undead"]
        turned = dice.test(play, cleric, Check.TURN_UNDEAD, faces, rule="heroquest.cleric")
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
            yield Modifier(Factor.FROM_BEHIND, 1)

    def free_skulls(self, survey: Survey, attack: Attack) -> int:
        target = attack.target
        if not (survey.world.has(attack.attacker, "stealth") and isinstance(target, Monster)):
            return 0
        return 1 if survey.grid.apart(attack.start, target.at) == target.facing else 0

    def turn_begins(self, play: Play, turn: Turn, hero: Hero) -> None:
        """For a Thief who was carried in, or whose turn ended on the threshold."""
        self.passed(play, turn, hero)

    def stops_before(self, play: Play, hero: Hero, square: Square) -> bool:
        """A trap just inside the door is seen from the doorway, and then so are the others."""
        world, rule = play.world, "heroquest.thief"
        if not world.has(hero, "stealth") or world.in_corridor(square):
            return False
        if not traps.find(play, hero, only(square), floor_only=True, rule=rule):
            return False
        traps.find(play, hero, world.layout.room_of(square), floor_only=True, rule=rule)
        return True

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
            if live and has(room, trap.at):
                trap.status = "gone"
                play.record(Did(hero.id, Doing.DISARMS_IN_PASSING), rule=rule)
                for each in world.at[HouseRule.disarmed]:
                    each.disarmed(play, hero, trap)


def _trained(world: World, attack: Attack, gift: Gift) -> Iterator[Modifier]:
    if world.has(attack.attacker, gift):
        weapon_dice = world.box.items[attack.item].attack if attack.item else 1
        if weapon_dice < TRAINED_DICE:
            yield Modifier(Factor.TRAINING, TRAINED_DICE - weapon_dice)
