"""A turn's options as things to click on the board, with their paths and odds."""

from collections.abc import Iterator
from copy import copy

from underhall.dungeon.drawing import door_target
from underhall.dungeon.grid import Mask, Square, mask, squares
from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.engine.scene import Choice, count
from underhall.games.heroquest.points import Attack
from underhall.games.heroquest.rules import combat, dice, doors, hero_turn, movement, spells, traps
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Monster, Turn
from underhall.games.heroquest.view import choices, names, wording

_BUTTONS = {
    "search:both": Choice(label="Search", icon="eyeball", detail="For traps and secret doors"),
    "search:traps": Choice(label="Traps", icon="eyeball", detail="Search for traps"),
    "search:doors": Choice(label="Secret doors", icon="secret-door", detail="Search for them"),
    "search:treasure": Choice(label="Treasure", icon="two-coins", detail="Search for treasure"),
    "leave": Choice(label="Leave by the stairs", icon="3d-stairs"),
    "wait": Choice(label="Wait", icon="hourglass", detail="Let turns pass while others are busy"),
    "end-turn": Choice(label="End turn", weight="main"),
    "done": Choice(label="End its turn", weight="main"),
}


class TurnChoices:
    def __init__(self, survey: Survey, turn: Turn, decision: Decision) -> None:
        self.survey, self.world, self.grid, self.turn = survey, survey.world, survey.grid, turn
        self.options, self.actor = decision.options, survey.state.figure(turn.actor)
        self.attacks = combat.attacks_now(survey, turn, self.actor)
        self.moves = mask(self.grid.named[o[5:]] for o in self.options if o.startswith("move:"))

    def all(self) -> list[Choice]:
        """One choice or more for each option, then the shortcuts that walk up to a target first."""
        found = []
        for option in self.options:
            for choice in self._choices(option):
                choice.option = option
                found.append(choice)
        found += self._charges()
        if self.turn.seat != DM:
            found += self._approaches({choice.target for choice in found})
        return found

    def _choices(self, option: str) -> list[Choice]:
        survey, world, actor = self.survey, self.world, self.actor
        verb, *words = option.split(":")
        if option in _BUTTONS:
            return [copy(_BUTTONS[option])]
        if verb == "move":
            return [self._walk(self.grid.named[words[0]])]
        if verb == "attack":
            return [choices.attack(survey, self.attacks[option])]
        if isinstance(actor, Monster):
            return [self._chaos_spell(*words)]
        match verb:
            case "jump":
                return self._jump(actor, self.grid.named[words[0]])
            case "phase":
                return [
                    Choice(
                        label="Pass through rock to here",
                        target=words[0],
                        weight="faint",
                    )
                ]
            case "open":
                return [self._door(actor, words[0])]
            case "talk":
                choice = self._errand(actor, survey.floor.beside(survey.state.people[words[0]]))
                choice.label, choice.target = "Talk", words[0]
                return [choice]
            case "disarm":
                detail = "The action" if world.disarming_is_an_action else "Once a turn"
                trap = next(t for t in survey.state.traps if t.at == self.grid.named[words[0]])
                target = names.trap_id(words[0])
                for block in squares(traps.loose_block(world, survey.state, trap)):
                    target = f"furniture:{self.grid.names[block]}"
                return [Choice(label="Disarm the trap", detail=detail, target=target)]
            case "cast":
                return self._spell(actor, *words)
            case "give":
                return [choices.gift(world, survey.state, actor, *words)]
            case "use":
                return [self._potion(actor, *words)]
        return [world.by_verb[verb].describe(survey, actor, verb, words)]

    def _walk(self, to: Square) -> Choice:
        survey, name, way = self.survey, self.grid.names[to], self.survey.way(self.actor, to)
        choice = Choice(option=f"move:{name}", label="Walk here", target=name)
        choice.path = [self.grid.points[square] for square in (self.actor.at, *way)]
        choice.detail = count(len(way), "square")
        if len(way) > self.turn.steps:
            choice.detail, choice.weight = "More than one turn", "unmarked"
        if survey.exit >> to & 1 and survey.state.achieved and self.turn.seat != DM:
            choice.label = "Leave by the stairs"
        trap = survey.state.trap_on(to)
        if trap and isinstance(self.actor, Hero) and self.actor.at not in trap.squares:
            choice.label, choice.detail, choice.weight = (
                "Step into the trap",
                "It will hurt",
                "faint",
            )
            choice.target = names.trap_id(self.grid.names[trap.at]) if to == trap.at else name
        return choice

    def _jump(self, hero: Hero, landing: Square) -> list[Choice]:
        leap = movement.jumps(self.survey, hero.at, self.turn.steps)[landing]
        path = [self.grid.points[square] for square in (hero.at, *leap.over, landing)]
        detail = f"{dice.chance(self.world, leap.faces):.0%} to clear the trap"
        target = self.grid.names[landing]
        return [Choice(label="Jump to here", detail=detail, target=target, path=path)]

    def _errand(self, hero: Hero, places: Mask) -> Choice:
        square = hero_turn.nearest_of(self.survey, self.turn, hero, places)
        way = (hero.at, *self.survey.way(hero, square))
        return Choice(path=[self.grid.points[each] for each in way])

    def _door(self, hero: Hero, door: str) -> Choice:
        state, choice = self.survey.state, self._errand(hero, self.world.layout.doors[door].sides)
        choice.label, choice.detail, choice.target = "Open the door", "Free", door_target(door)
        if door in state.locked:
            choice.label = "Try the party's keys"
        elif door in state.jammed and not self.turn.charging:
            chance = dice.chance(self.world, self.world.box.tests["jammed-door"])
            choice.label, choice.detail = "Force the door", f"The action · {chance:.0%} to succeed"
        return choice

    def _spell(self, hero: Hero, name: str, aim: str) -> list[Choice]:
        """On the card, and also on the foe, the door or the patient that it is aimed at."""
        world, spell = self.world, spells.known(self.world, hero)[name]
        label, detail = f"Cast {names.thing(world, name)}", wording.of_spell(spell)[0]
        if aim in world.layout.doors:
            target = door_target(aim)
            return [Choice(label=label, detail="Opens it", target=target, weight="unmarked")]
        card = names.card_id(hero.id, name)
        on_card = Choice(label=f"{label} on {names.name(world, aim)}", detail=detail, target=card)
        if spell.effect in spells.BOONS:
            on_card.weight = "faint"
            return [on_card]
        return [on_card, Choice(label=label, detail=detail, target=aim, weight="faint")]

    def _potion(self, hero: Hero, name: str, aim: str = "") -> Choice:
        item = self.world.box.items[name]
        choice = Choice(detail="No action", target=names.card_id(hero.id, name))
        choice.label = f"{'Drink' if item.type == 'potion' else 'Use'} {item.name}"
        if aim:
            choice.label = f"Use {item.name} on {names.name(self.world, aim)}"
        if aim in self.survey.state.monsters:
            choice.detail = "The action"
        return choice

    def _chaos_spell(self, name: str, hero: str = "", item: str = "") -> Choice:
        spell = self.world.box.chaos_spells[name]
        label = f"Cast {spell.name}" + (f" on {names.thing(self.world, item)}" if item else "")
        detail = wording.of_spell(spell)[1]
        return Choice(label=label, detail=detail, target=hero, icon=spell.icon)

    def _charges(self) -> Iterator[Choice]:
        """Walk to the square that gives the best attack, the nearest of those, and make it."""
        survey, actor = self.survey, self.actor
        if self.turn.acted or not survey.state.monsters:
            return
        best = dict(self.attacks)
        ways = {end: survey.way(actor, end) for end in squares(self.moves & ~survey.hazards)}
        for end in sorted(ways, key=lambda end: len(ways[end])):
            for attack in combat.attacks_from(survey, actor, end, moved=True):
                option = combat.option_of(attack)
                if self._force(attack) > self._force(best.get(option)):
                    best[option] = attack
        for option, attack in best.items():
            if attack.start != actor.at:
                choice = choices.attack(survey, attack)
                choice.label = choice.label.replace("Attack", "Move, then attack", 1)
                choice.option, choice.follow_up = f"move:{self.grid.names[attack.start]}", option
                choice.path = [self.grid.points[s] for s in (actor.at, *ways[attack.start])]
                yield choice

    def _force(self, attack: Attack | None) -> int:
        """Nobody walks anywhere in order to throw a weapon away."""
        if attack is None or combat.is_a_throw(self.world, attack):
            return 0
        pool = combat.attack_pool(self.survey, attack)
        return pool.dice + combat.free_skulls(self.survey, attack)

    def _approaches(self, targeted: set[str]) -> Iterator[Choice]:
        """Walk up to what is too far off to deal with now, or head for the stairs."""
        survey, state, beside = self.survey, self.survey.state, self.survey.floor.beside
        shut = survey.explored.chests & ~mask(state.opened)
        far = [
            (door_target(door.id), "Walk up to the door", door.sides)
            for door in doors.openable(survey)
        ]
        far += [
            (names.chest_id(self.grid.names[s]), "Walk up to the chest", beside(s))
            for s in squares(shut)
        ]
        far += [(name, "Walk up", beside(square)) for name, square in state.people.items()]
        if state.achieved or self.actor.id == self.world.goal.person:
            far.append(("", "Head for the stairs", survey.exit))
        spoken_for = {choice for choice in targeted if not choice.startswith("door:")} - {""}
        spoken_for |= {door_target(o[5:]) for o in self.options if o.startswith("open:")}
        for target, label, places in far:
            ends = list(squares(places & self.moves & ~survey.hazards))
            if ends and target not in spoken_for and not places >> self.actor.at & 1:
                choice = self._walk(
                    min(ends, key=lambda square: len(survey.way(self.actor, square)))
                )
                choice.label, choice.target, choice.weight = label, target, "faint"
                choice.icon = "" if target else "3d-stairs"
                yield choice
