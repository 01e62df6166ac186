"""The dungeon master's notes: all that a quest says, as sentences under headings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from underhall.dungeon.grid import Grid
from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Chest, Door, Effect, Person, Posted, Quest, Room, Trap, Trigger
from underhall.engine.scene import Point
from underhall.workshop import lettering
from underhall.workshop.printing.tokens import letter, numbers

_SCORES = ("move", "attack", "defend", "body", "mind")
_MOMENTS = {
    "seen": "when it is seen",
    "entered": "when a hero steps there",
    "searched": "when its room is searched for treasure",
    "never": "for you alone until the quest is over",
    "chest": "when the chest is opened",
}


class Line(NamedTuple):
    lead: str
    text: str = ""
    aloud: str = ""
    """To be read out."""
    sealed: str = ""
    """For the dungeon master to read first."""


class Passage(NamedTuple):
    tag: str
    title: str
    aloud: str
    lines: list[Line]


class Briefing:
    def __init__(self, quest: Quest, palette: Palette) -> None:
        self._quest, self._rows, self._numbers = quest, quest.rows, numbers(quest)
        self._chest_marks = lettering.chest_marks(quest)
        self._grid = Grid(len(self._rows[0]), len(self._rows))
        self._names = {
            section: {part.id: part.name for part in getattr(palette, section)}
            for section in ("heroes", "furniture", "monsters", "traps", "items", "people", "spells")
        }
        self._called = {each.id: f"the door {_between(each)}" for each in quest.doors}
        self._called |= {each.id: f"the chest at {_at(each.at)}" for each in quest.chests}
        self._called |= {each.id: each.name for each in quest.monsters}

    @property
    def setting_up(self) -> Iterator[Line]:
        quest, goal = self._quest, self._quest.goal
        start = next(room for room in quest.rooms if room.mark == quest.start)
        yield Line("Start", f"Room {self._numbers[start.mark]}, {start.name}.")
        yield Line(
            "Party",
            f"Up to {quest.heroes}" + f", with {quest.purse} gold" * bool(quest.purse) + ".",
        )
        if quest.level > 1:
            yield Line("Level", f"{quest.level}.")
        for gear in (each for each in quest.gear if each.items):
            yield Line(
                self._names["heroes"][gear.hero], f"Brings {self._list('items', gear.items)}."
            )
        if quest.wandering:
            yield Line("Wandering monster", f"{self._names['monsters'][quest.wandering]}.")
        if goal.weapon:
            weapon = self._names["items"][goal.weapon]
            yield Line(self._called[goal.monster], f"Is harmed only by {weapon}.")
        if goal.door:
            yield Line("To win", f"Open {self._called[goal.door]}.")
        if quest.entrance:
            yield Line("Entrance", f"At {_at(quest.entrance)}.")
        if goal.exit:
            yield Line("Way out", f"The stairs at {_at(goal.exit)}.")
        if goal.restart:
            yield Line("On failure", "Heroes who still live start again with what they carry.")
        if quest.needs_reputation:
            yield Line("Reputation", "Offered from {} to {}.".format(*quest.needs_reputation))
        if (store := quest.store) and store.kind != "none":
            facts = [store.name, store.kind.replace("-", " ").capitalize()]
            facts += [f"{store.cards} cards"] * bool(store.cards) + ["A test finds it"] * store.test
            yield Line("Store afterwards", _sentences(facts))

    @property
    def rooms(self) -> Iterator[Passage]:
        lines = defaultdict[str, list[Line]](list)
        for (x, y), line in self._on_the_map():
            lines[self._rows[y][x]].append(line)
        posted = defaultdict[str, list[str]](list)
        for monster in self._quest.monsters:
            posted[self._rows[monster.at[1]][monster.at[0]]] += [monster.kind] * (not monster.name)
        for room in self._quest.rooms:
            own = [*self._of_the_room(room, posted[room.mark]), *lines[room.mark]]
            tag = str(self._numbers[room.mark])
            if room.sealed and room.note:
                yield Passage(tag, room.name, "", [Line("", sealed=room.note), *own])
            else:
                yield Passage(tag, room.name, room.note, own)

    @property
    def notes(self) -> Iterator[Passage]:
        """Marks that say the same share a passage. A chest's letter has the chest's words."""
        places = defaultdict[tuple[str, str, Line], list[Point]](list)
        for chest in self._quest.chests:
            if mark := self._chest_marks.get(chest.at):
                places[mark.letter, "chest", self._line("", chest)].append(chest.at)
        for note in self._quest.notes:
            if (line := self._line("", note)) != Line(""):
                places[letter(note), note.when, line].append(note.at)
        for (tag, when, line), points in sorted(places.items(), key=lambda each: each[0][0]):
            title = f"At {' '.join(map(_at, points))}, {_MOMENTS[when]}"
            lines = [line._replace(aloud="")] if line.text or line.sealed else []
            yield Passage(tag, title, line.aloud, lines)

    @property
    def bare_marks(self) -> list[str]:
        """The letters and arrows on the map that no note explains."""
        explained = {passage.tag for passage in self.notes}
        return sorted({letter(note) for note in self._quest.notes} - explained)

    @property
    def triggers(self) -> list[Line]:
        return [self._line(self._cause(t), t) for t in self._quest.triggers]

    def _of_the_room(self, room: Room, posted: list[str]) -> Iterator[Line]:
        if kinds := [*room.monsters, *posted]:
            yield Line("Monsters", f"{self._list('monsters', kinds)}.")
        if room.walled_off:
            yield Line("Walled off", "Some or all of it cannot be reached.")
        if room.treasure:
            yield self._line("Treasure", room.treasure)

    def _on_the_map(self) -> Iterator[tuple[Point, Line]]:
        quest = self._quest
        yield from ((each.at, line) for each in quest.monsters for line in self._villain(each))
        yield from ((each.at, line) for each in quest.people for line in self._person(each))
        for piece in (each for each in quest.furniture if each.passable):
            name = self._names["furniture"][piece.kind]
            yield piece.at, Line(f"{name} {_at(piece.at)}", "Figures can get past it.")
        for chest in quest.chests:
            yield chest.at, self._chest(chest)
        yield from ((trap.at, self._trap(trap)) for trap in quest.traps)
        for door in quest.doors:
            facts = ["Secret"] * door.secret + ["Jammed"] * door.jammed + ["Found open"] * door.ajar
            facts += [
                f"Locked; it takes {f'the {door.key}' if door.key else 'any key'}"
            ] * door.locked
            facts += ["It shuts for good once every living hero is through"] * door.locks_behind
            facts += ["It leads nowhere, and never opens"] * door.blind
            for side in filter(self._grid.holds, door.between) if facts else ():
                yield side, Line(f"Door {_between(door)}", _sentences(facts))

    def _villain(self, monster: Posted) -> Iterator[Line]:
        scores = [(name, getattr(monster, name)) for name in _SCORES]
        own = ", ".join(f"{name} {score}" for name, score in scores if score is not None)
        facts = [f"Has {own}"] * bool(own) + ["An archer"] * monster.archer
        facts += [f"Casts {self._list('spells', monster.spells)}"] * bool(monster.spells)
        facts += [f"Escapes to {_at(monster.escape)}"] if monster.escape else []
        facts += ["Leaves loot"] * monster.loot
        kind = self._names["monsters"][monster.kind]
        if monster.name:
            yield Line(f"{monster.name} {_at(monster.at)}", _sentences([kind, *facts]))
        elif facts:
            yield Line(f"{kind} {_at(monster.at)}", _sentences(facts))

    def _person(self, person: Person) -> Iterator[Line]:
        facts = [self._names["people"][person.kind]] + ["Comes along once seen"] * (
            not person.answers
        )
        yield Line(f"{person.name} {_at(person.at)}", _sentences(facts), person.says)
        for answer in person.answers:
            facts = [f"{person.name} comes along"] * answer.follows
            if answer.needs_reputation:
                facts.append("Needs a reputation from {} to {}".format(*answer.needs_reputation))
            text = f"{_sentences(facts)} {self._outcome(answer)}".strip()
            yield self._line(f"Answer “{answer.text}”", answer)._replace(text=text)

    def _chest(self, chest: Chest) -> Line:
        lead = f"Chest {_at(chest.at)}"
        if mark := self._chest_marks.get(chest.at):
            return Line(lead, f"See note {mark.letter}.")
        line = self._line(lead, chest)
        return Line(lead, "Draw a card.") if line == Line(lead) else line

    def _line(self, lead: str, effect: Effect) -> Line:
        if effect.sealed:
            return Line(lead, self._outcome(effect), sealed=effect.note)
        return Line(lead, self._outcome(effect), effect.note)

    def _trap(self, trap: Trap) -> Line:
        facts = [self._names["traps"].get(trap.kind, "Of any kind")]
        facts += ["Magical"] * trap.magical + ["Never rolled for"] * trap.pinned
        facts += [f"Its arrow is at {_at(trap.arrow)}"] if trap.arrow else []
        facts += [f"Damage {trap.damage}"] * bool(trap.damage)
        return Line(f"Trap {_at(trap.at)}", _sentences(facts))

    def _cause(self, trigger: Trigger) -> str:
        causes = [f"{self._called[name]} opens" for name in trigger.opened]
        causes += [f"{self._called[name]} is slain" for name in trigger.slain]
        return f"When {' or '.join(causes)}"

    def _outcome(self, effect: Effect) -> str:
        facts = [f"{effect.gold} gold" if effect.gold > 0 else f"Costs {-effect.gold} gold"]
        facts = facts * bool(effect.gold) + [self._names["items"].get(effect.item, "")]
        facts += [f"Key: {effect.key}"] * bool(effect.key)
        facts += [f"Reputation {effect.reputation:+}: {effect.deed}"] * bool(effect.deed)
        facts += [f"Open {', '.join(self._called[door] for door in effect.open)}"] * bool(
            effect.open
        )
        if effect.monsters:
            facts.append(f"Put in the start room: {self._list('monsters', effect.monsters)}")
        return _sentences(facts)

    def _list(self, section: str, ids: Iterable[str]) -> str:
        names = self._names[section]
        return ", ".join(names[name] + f" ×{n}" * (n > 1) for name, n in Counter(ids).items())


def _at(point: Point) -> str:
    return f"[{point[0]},\N{NO-BREAK SPACE}{point[1]}]"


def _between(door: Door) -> str:
    return "/".join(map(_at, door.between))


def _sentences(facts: Iterable[str]) -> str:
    return " ".join(f"{fact}." for fact in facts if fact)
