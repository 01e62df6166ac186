"""The dungeon master's notes: all that a quest says, as sentences under headings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from underhall.dungeon.grid import Grid
from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Chest, Person, Quest, Room
from underhall.dungeon.script.vocabulary import Then
from underhall.engine.scene import Point
from underhall.engine.words import _, sentences, translate
from underhall.workshop import lettering
from underhall.workshop.printing import lines
from underhall.workshop.printing.facts import (
    Facts,
    door_squares,
    of_a_hidden_piece,
    of_link,
    of_store,
    of_tile,
    square,
)
from underhall.workshop.printing.lines import Line
from underhall.workshop.printing.notes import Note, goal_squares, notes_of
from underhall.workshop.printing.tokens import room_numbers


class Passage(NamedTuple):
    tag: str
    """The letter or the number that it has on the map."""
    title: str
    aloud: str
    lines: list[Line]


def _in_order(letter: str) -> tuple[int, str]:
    return len(letter), letter


class Briefing:
    def __init__(self, quest: Quest, palette: Palette) -> None:
        self._quest, self._rows, self._numbers = quest, quest.rows, room_numbers(quest)
        self._facts = Facts(quest, palette)
        self._notes = notes_of(quest)
        self._grid = Grid(len(self._rows[0]), len(self._rows))

    @property
    def setting_up(self) -> list[Line]:
        return [self._start(), *self.party, *self._special_rules(), *self._campaign()]

    @property
    def goals(self) -> list[Line]:
        return [lines.of_goal(self._facts.wording, goal) for goal in self._quest.goals]

    @property
    def rooms(self) -> Iterator[Passage]:
        pieces = defaultdict[str, list[Line]](list)
        for (x, y), line in (*self._on_the_map(), *self._props()):
            pieces[self._rows[y][x]].append(line)
        for goal, (x, y) in goal_squares(self._quest):
            line = Line(_("Further goal"), f"{translate(goal.text)}.")
            if line not in pieces[self._rows[y][x]]:
                pieces[self._rows[y][x]].append(line)
        letters = defaultdict[str, list[str]](list)
        for each in self._notes:
            for x, y in () if lettering.is_bare(each.rule) else each.squares:
                letters[self._rows[y][x]].append(each.letter)
        unnamed = defaultdict[str, list[str]](list)
        for monster in self._quest.monsters:
            if not (monster.name or monster.waits):
                x, y = monster.at
                unnamed[self._rows[y][x]].append(monster.kind)
        for room in self._quest.rooms:
            own = [*self._of_the_room(room, unnamed[room.mark]), *pieces[room.mark]]
            if tags := sorted(set(letters[room.mark]), key=_in_order):
                own.append(Line(_("Notes"), f"{', '.join(tags)}."))
            tag = str(self._numbers[room.mark])
            name, note = translate(room.name), translate(room.note)
            if room.sealed and note:
                yield Passage(tag, name, "", [Line("", sealed=note), *own])
            else:
                yield Passage(tag, name, note, own)

    @property
    def notes(self) -> Iterator[Passage]:
        """The rules that have a letter. Those that say the same under one letter are told once."""
        by_letter, words = defaultdict[str, list[Note]](list), self._facts.wording
        for note in self._notes:
            if note.letter and not lettering.is_bare(note.rule):
                by_letter[note.letter].append(note)
        for tag in sorted(by_letter, key=_in_order):
            notes = by_letter[tag]
            points = dict.fromkeys(at for note in notes for at in note.squares)
            title = _("At {squares}", squares=" ".join(map(square, points))) if points else ""
            yield Passage(tag, title, "", lines.of_rules(words, [note.rule for note in notes]))

    @property
    def bare_marks(self) -> list[str]:
        """The letters and arrows on the map that no note explains."""
        explained = {note.letter for note in self._notes if not lettering.is_bare(note.rule)}
        return sorted({note.letter for note in self._notes} - explained - {""})

    @property
    def events(self) -> list[Line]:
        """The rules that have no place."""
        rules = [note.rule for note in self._notes if not note.letter]
        return [
            line for r in rules if r.consequences for line in lines.of_rule(self._facts.wording, r)
        ]

    def _start(self) -> Line:
        quest = self._quest
        start = next(translate(room.name) for room in quest.rooms if room.mark == quest.start)
        number = self._numbers[quest.start]
        return Line(_("Start"), _("Room {number}, {name}.", number=number, name=start))

    @property
    def party(self) -> Iterator[Line]:
        """The players know all of this."""
        quest, facts = self._quest, self._facts
        if quest.purse:
            party = _("Up to {heroes}, with {gold} gold.", heroes=quest.heroes, gold=quest.purse)
        else:
            party = _("Up to {heroes}.", heroes=quest.heroes)
        yield Line(_("Party"), party)
        if quest.level > 1:
            yield Line(_("Level"), f"{quest.level}.")
        for gear in quest.gear:
            if gear.items:
                brings = _("Brings {items}.", items=facts.counted("items", gear.items))
                yield Line(facts.name("heroes", gear.hero), brings)

    def _special_rules(self) -> Iterator[Line]:
        quest, goal, facts = self._quest, self._quest.goal, self._facts
        if quest.wandering:
            count = "" if quest.wanderers == 1 else f"{quest.wanderers} × "
            wanderers = f"{count}{facts.name('monsters', quest.wandering)}."
            yield Line(_("Wandering monster"), wanderers)
        if goal.weapon:
            harmed = _("Is harmed only by {weapon}.", weapon=facts.name("items", goal.weapon))
            yield Line(facts.villains[goal.monster], harmed)
        if goal.door:
            yield Line(_("To win"), facts.open_doors((goal.door,)))
        if quest.entrance:
            yield Line(_("Entrance"), _("At {square}.", square=square(quest.entrance)))
        if goal.exit and goal.doorway:
            yield Line(_("Way out"), _("The door at {square}.", square=square(goal.exit)))
        elif goal.exit:
            yield Line(_("Way out"), _("The stairs at {square}.", square=square(goal.exit)))
        if goal.restart:
            yield Line(
                _("On failure"), _("Heroes who still live start again with what they carry.")
            )

    def _campaign(self) -> Iterator[Line]:
        quest = self._quest
        if quest.needs_reputation:
            least, most = quest.needs_reputation
            yield Line(
                _("Reputation"), _("Offered from {least} to {most}.", least=least, most=most)
            )
        if quest.store and quest.store.kind != "none":
            yield Line(_("Store afterwards"), sentences(*of_store(quest.store)))

    def _of_the_room(self, room: Room, unnamed: list[str]) -> Iterator[Line]:
        if kinds := [*room.monsters, *unnamed]:
            yield Line(_("Monsters"), f"{self._facts.counted('monsters', kinds)}.")
        if room.walled_off:
            yield Line(_("Walled off"), _("Some or all of it cannot be reached."))

    def _on_the_map(self) -> Iterator[tuple[Point, Line]]:
        quest, facts = self._quest, self._facts
        for monster in quest.monsters:
            if text := sentences(*facts.of_monster(monster)):
                name = translate(monster.name) or facts.name("monsters", monster.kind)
                yield monster.at, Line(f"{name} {square(monster.at)}", text)
        for person in quest.people:
            yield from ((person.at, line) for line in self._person(person))
        for piece in quest.furniture:
            if piece.passable:
                name = facts.name("furniture", piece.kind)
                yield piece.at, Line(f"{name} {square(piece.at)}", _("Figures can get past it."))
        for chest in quest.chests:
            yield chest.at, self._chest(chest)
        for trap in quest.traps:
            label = _("Trap {square}", square=square(trap.at))
            yield trap.at, Line(label, sentences(*facts.of_trap(trap)))
        for door in quest.doors:
            if text := sentences(*facts.of_door(door)):
                line = Line(_("Door {squares}", squares=door_squares(door)), text)
                yield from ((side, line) for side in door.between if self._grid.holds(side))

    def _props(self) -> Iterator[tuple[Point, Line]]:
        quest, facts = self._quest, self._facts
        for lever in quest.levers:
            name = translate(lever.name) or _("Lever")
            text = sentences(_("A lever."), *of_a_hidden_piece(lever))
            yield lever.at, Line(f"{name} {square(lever.at)}", text)
        for link in quest.links:
            for end, other in (link.between, link.between[::-1]):
                text = sentences(*of_link(link, other), *of_a_hidden_piece(link))
                yield end, Line(f"{facts.link_name(link)} {square(end)}", text)
        for tile in quest.tiles:
            if text := sentences(*of_tile(tile), *of_a_hidden_piece(tile)):
                yield tile.at, Line(f"{facts.tile_name(tile)} {square(tile.at)}", text)

    def _person(self, person: Person) -> Iterator[Line]:
        label = f"{translate(person.name)} {square(person.at)}"
        yield Line(label, sentences(*self._facts.of_person(person)), translate(person.says))
        for answer in person.answers:
            label = _("Answer “{answer}”", answer=translate(answer.text))
            yield self._line(label, answer.then, *self._facts.of_answer(answer, person))

    def _chest(self, chest: Chest) -> Line:
        label = _("Chest {square}", square=square(chest.at))
        filling = [
            _("See note {letter}.", letter=note.letter)
            for note in self._notes
            if any(moment.looted in (chest.at, chest.id) for moment in note.rule.moments)
        ]
        see = dict.fromkeys(filling)
        line = self._line(label, chest.contents, *see)
        return Line(label, _("Draw a card.")) if line == Line(label) else line

    def _line(self, label: str, consequences: Sequence[Then], *opening: str) -> Line:
        return lines.of_consequences(self._facts.wording, label, consequences, *opening)
