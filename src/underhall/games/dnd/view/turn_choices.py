"""A turn's options as things to click on the board, with their paths and odds."""

from collections.abc import Iterator, Sequence
from copy import copy

from underhall.dungeon.drawing import door_target
from underhall.dungeon.grid import Mask, Square, mask, squares
from underhall.engine.decision import Decision
from underhall.engine.scene import Choice, Point, count
from underhall.games.dnd.box import SPECIAL, Attack
from underhall.games.dnd.rules import combat, doors, hero_turn, magic
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Figure, Hero, Monster, Turn
from underhall.games.dnd.view import cards, names
from underhall.games.dnd.view.choices import attack_choice, change_choice, item_choice

_BUTTONS = {
    "search": Choice(option="search", label="Search for traps", icon="eyeball", detail="1 action"),
    "turn-undead": Choice(
        option="turn-undead", label="Turn undead", icon="death-skull", detail="1 action"
    ),
    "wait": Choice(
        option="wait",
        label="Wait",
        icon="hourglass",
        detail="Let turns pass while the others are busy",
    ),
    "end-turn": Choice(option="end-turn", label="End turn", weight="main"),
    "done": Choice(option="done", label="End its turn", weight="main"),
}
_ERRANDS = {"open": "Open the door", "chest": "Open the chest", "disable": "Disable the trap"}


def turn_choices(survey: Survey, decision: Decision) -> list[Choice]:
    """One choice or more for each option, then the shortcuts that walk up to a target first."""
    turn = survey.state.turn
    if turn is None:
        doors = [(option, door_target(option.removeprefix("open:"))) for option in decision.options]
        return [Choice(option=o, label=_ERRANDS["open"], target=door) for o, door in doors]
    board = _Board(survey, turn, decision)
    choices = [choice for option in decision.options for choice in board.choices(option)]
    if isinstance(board.actor, Hero):
        choices += board.charges(board.actor)
        choices += board.approaches({choice.target for choice in choices})
    else:
        choices += board.rushes(board.actor)
    return choices


class _Board:
    def __init__(self, survey: Survey, turn: Turn, decision: Decision) -> None:
        self.survey, self.world, self.turn, self.options = (
            survey,
            survey.world,
            turn,
            set(decision.options),
        )
        self.actor = survey.state.figure(turn.actor)
        self.reach = survey.reach_in(turn, self.actor)

    def choices(self, option: str) -> list[Choice]:
        world, state, actor = self.world, self.survey.state, self.actor
        verb, *words = option.split(":")
        match verb, actor:
            case "move", _:
                return [self._walk(world.grid.named[words[0]])]
            case "attack", Monster() as monster:
                hero = state.heroes[words[0]]
                attack = combat.monster_attack(self.survey, monster, monster.at, hero)
                assert attack is not None
                return [
                    attack_choice(self.survey, self.actor, option, attack, "", hero, monster.at)
                ]
            case "attack-all", Monster() as monster:
                attack = combat.room_attack(self.survey, monster)
                assert attack is not None
                dice = cards.unrolled(world, (*attack.dice, SPECIAL))
                return [Choice(option=option, label="Chill every hero in the room", dice=dice)]
            case "attack" | "power", _:
                attack = world.box.items[words[1]].attack
                assert attack is not None
                return [
                    attack_choice(
                        self.survey,
                        self.actor,
                        option,
                        attack,
                        words[1],
                        state.monsters[words[0]],
                        actor.at,
                    )
                ]
            case "open" | "chest" | "disable", Hero() as hero:
                return [self._errand(hero, option, verb, words[0])]
            case "use" | "cast", _:
                return [item_choice(world, actor.id, option)]
            case "equip" | "give" | "trade", _:
                return [change_choice(world, option)]
            case "heal", _:
                label = f"Heal {names.name(world, words[0])} by {words[1]}"
                detail = f"1 action · {count(int(words[1]), 'spell point')}"
                return [Choice(option=option, label=label, detail=detail, target=words[0])]
            case "call", _:
                label = f"Ask {names.name(world, words[0])} to use an item"
                usable = magic.uses(self.survey, state.heroes[words[0]])
                targets = dict.fromkeys(names.card_id(use.split(":")[1]) for use in usable)
                return [
                    Choice(option=option, label=label, target=t, weight="faint") for t in targets
                ]
        return [copy(_BUTTONS[option])]

    def charges(self, hero: Hero) -> Iterator[Choice]:
        """Walk to the nearest square that gives an attack, or a sneak attack, and make it."""
        turn, survey = self.turn, self.survey
        if not self.world.allows(turn, "combat"):
            return
        near = self.reach.within(turn.actions - 1)
        ways = sorted(map(self._way, squares(near & survey.free & ~survey.traps)), key=len)
        ends = mask(way[-1] for way in ways)
        within_reach = survey.floor.step(ends)
        for name, attack, cost in self.world.kit(hero).attacks:
            for monster in (
                survey.state.monsters.values() if cost <= hero.sp and not attack.slow else ()
            ):
                if not (attack.ranged or within_reach >> monster.at & 1):
                    continue
                option = f"attack:{monster.id}:{name}"
                hits = [way for way in ways if survey.can_hit(attack, way[-1], monster)]
                sneaks = [
                    way for way in hits if monster.at in way and monster.id not in turn.sneaked
                ]
                if hits and option not in self.options and hits[0] not in sneaks:
                    yield self._charge(option, attack, name, monster, hits[0])
                if sneaks:
                    yield self._charge(option, attack, name, monster, sneaks[0])

    def rushes(self, monster: Monster) -> Iterator[Choice]:
        """Walk a monster to the nearest square that gives an attack on a hero, and make it."""
        if not self.turn.actions or "attack" in self.turn.taken:
            return
        near = self.reach.within(self.turn.actions - 1) & self.reach.free
        ways = sorted(map(self._way, squares(near)), key=len)
        for hero in self.survey.state.living():
            option = f"attack:{hero.id}"
            for way in ways if option not in self.options else ():
                if attack := combat.monster_attack(self.survey, monster, way[-1], hero):
                    yield self._charge(option, attack, "", hero, way)
                    break

    def approaches(self, targeted: set[str]) -> Iterator[Choice]:
        """Walk up to a door or a chest that is too far off to open this turn."""
        survey, world = self.survey, self.world
        far: list[tuple[str, str, Mask]] = [
            *((door_target(d.id), "the door", d.sides) for d in doors.openable(survey)),
            *(
                (names.chest_id(world, s), "the chest", survey.floor.beside(s))
                for s in squares(survey.chests)
            ),
        ]
        for target, what, places in far:
            open_to = [
                square
                for square in squares(places & ~survey.traps)
                if f"move:{world.grid.names[square]}" in self.options
            ]
            if open_to and target not in targeted and not places >> self.actor.at & 1:
                choice = self._walk(min(open_to, key=lambda square: len(self._way(square))))
                choice.label, choice.target, choice.weight = f"Walk up to {what}", target, "faint"
                yield choice

    def _way(self, to: Square) -> list[Square]:
        if self.reach.cost(to) is None and isinstance(self.actor, Hero):
            return [self.actor.at, *self.survey.long_way(self.actor, to)]
        return [self.actor.at, *(square for leg in self.reach.route(to) for square in leg)]

    def _points(self, way: Sequence[Square]) -> list[Point]:
        return [self.world.grid.points[square] for square in way]

    def _walk(self, to: Square) -> Choice:
        name, cost = self.world.grid.names[to], self.reach.cost(to)
        choice = Choice(option=f"move:{name}", label="Walk here", target=name)
        choice.path = self._points(self._way(to))
        if cost is None:
            choice.detail = "More than one turn"
        else:
            choice.detail = count(cost, "action") if cost else "The rest of this move"
        choice.weight = "unmarked" if cost is None else "faint" if cost > 1 else "plain"
        if self.survey.traps >> to & 1 and isinstance(self.actor, Hero):
            choice.label, choice.weight = "Step on the trap", "faint"
            choice.detail, choice.target = "It will spring", names.trap_id(self.world, to)
        return choice

    def _errand(self, hero: Hero, option: str, verb: str, where: str) -> Choice:
        square = hero_turn.errand_square(self.survey, hero, self.reach, verb, where)
        cost = (self.reach.cost(square) or 0) + 1
        choice = Choice(option=option, label=_ERRANDS[verb], detail=count(cost, "action"))
        choice.path = self._points(self._way(square))
        if verb == "open":
            choice.target = door_target(where)
            choice.detail += " · initiative is dealt again"
            if where in self.survey.state.locks:
                choice.label = "Unlock the door"
        elif verb == "chest":
            choice.target = names.chest_id(self.world, square)
        else:
            sides = self.world.box.dice["disable"].faces
            choice.target = names.trap_id(self.world, square)
            choice.detail += f" · {sum(sides) / len(sides):.0%} to succeed"
        return choice

    def _charge(
        self, option: str, attack: Attack, item: str, foe: Figure, way: list[Square]
    ) -> Choice:
        sneak = foe.at in way and isinstance(foe, Monster)
        choice = attack_choice(
            self.survey, self.actor, option, attack, item, foe, way[-1], [foe.id] * sneak
        )
        choice.label = choice.label.replace(
            "Attack", f"{'Sneak' if sneak else 'Move'}, then attack", 1
        )
        choice.option, choice.follow_up = f"move:{self.world.grid.names[way[-1]]}", option
        choice.path, choice.weight = self._points(way), "faint"
        return choice
