"""Puts into lettered notes what HeroScribe has no object for."""

from collections.abc import Iterable, Iterator

from underhall.dungeon.kit import Palette, Part
from underhall.dungeon.quest import Door, Effect, Posted, Quest
from underhall.engine.scene import Point
from underhall.engine.words import N_, _, listed, ngettext, sentences, translate
from underhall.workshop import lettering
from underhall.workshop.heroscribe import finds, ids
from underhall.workshop.heroscribe.drawing import Originals
from underhall.workshop.printing.facts import own_scores

_IN_A_CHEST = N_("This chest contains: {things}.")
_ON_A_SQUARE = N_("Here there is: {things}.")
_ON_A_SEARCH = N_("The hero finds: {things}.")
_AS_A_REWARD = N_("The party gets: {things}.")

_WITH_AN_ICON = [*ids.LETTERS.values(), *ids.ARROWS.values()]


class Notes:
    def __init__(self, quest: Quest, palette: Palette, originals: Originals) -> None:
        self._quest, self._palette, self._originals = quest, palette, originals
        self.marks = [
            (note.letter, note.at)
            for note in quest.notes
            if note.letter in _WITH_AN_ICON or originals.mark(note.letter, note.at)
        ]
        """The letters to draw: the quest's own, and then those that are given out here."""
        self._by_letter: dict[str, list[str]] = {letter: [] for letter, _at in self.marks}
        self._general = [_("Goal: {goal}.", goal=translate(quest.goal.text))]
        self._add_chests_and_notes()
        for at, text in self._about_the_map():
            self._add_with_a_new_letter(at, text)
        self._general += self._events()

    @property
    def texts(self) -> list[str]:
        """Those with no letter come first."""
        lettered = [
            f"{letter}: {sentences(*dict.fromkeys(self._by_letter[letter]))}"
            for letter in dict.fromkeys([*_WITH_AN_ICON, *self._by_letter])
            if self._by_letter.get(letter)
        ]
        return self._general + lettered

    def _add_chests_and_notes(self) -> None:
        quest, unlettered = self._quest, []
        chest_marks = lettering.chest_marks(quest)
        for chest in quest.chests:
            if text := self._effect(chest, _IN_A_CHEST):
                mark = chest_marks.get(chest.at)
                if mark and mark.letter in self._by_letter:
                    self._by_letter[mark.letter].append(text)
                else:
                    unlettered.append((chest.at, text))
        for note in quest.notes:
            text = self._effect(note, _ON_A_SQUARE)
            if not text or self._originals.scenery(note):
                continue
            if note.letter in self._by_letter and note.letter not in ids.ARROWS.values():
                self._by_letter[note.letter].append(text)
            elif note.at in (quest.stairs, quest.entrance):
                self._general.append(text)
            else:
                unlettered.append((note.at, text))
        for at, text in unlettered:
            self._add_with_a_new_letter(at, text)

    def _add_with_a_new_letter(self, at: Point, text: str) -> None:
        """The same text shares a letter. Once the letters run out, a note names its square."""
        same = [letter for letter, texts in self._by_letter.items() if texts == [text]]
        # "1-2" and "2-12" stand for die rolls.
        spare = [k for k in ids.LETTERS.values() if k not in self._by_letter and "-" not in k]
        if letters := same + spare:
            self.marks.append((letters[0], at))
            self._by_letter[letters[0]] = [text]
        else:
            column, row = at[0] + 1, at[1] + 1
            self._general.append(
                _("At column {column}, row {row}: {note}", column=column, row=row, note=text)
            )

    def _effect(self, effect: Effect, find: str) -> str:
        """Its own note, and then in the sentence `find` whatever that does not name."""
        note = translate(effect.note)
        things = []
        if effect.gold > 0 and str(effect.gold) not in note:
            things.append(ngettext("{n} gold coin", "{n} gold coins", effect.gold))
        names = [translate(effect.key), _names(self._palette.items, [effect.item])]
        things += [name for name in names if name and name.lower() not in note.lower()]
        parts = [note]
        if things:
            parts.append(translate(find, things=listed(things)))
        if effect.gold < 0:
            cost = -effect.gold
            parts.append(ngettext("It costs {n} gold coin.", "It costs {n} gold coins.", cost))
        if effect.open:
            parts.append(_("These doors open: {doors}.", doors=", ".join(effect.open)))
        if effect.monsters:
            monsters = _names(self._palette.monsters, effect.monsters)
            parts.append(_("At the start appear: {monsters}.", monsters=monsters))
        if effect.sealed and finds.is_plain(sentences(*parts), self._palette.items):
            parts.append(_("Keep this from the heroes."))  # or an import would read it out
        return sentences(*parts)

    def _about_the_map(self) -> Iterator[tuple[Point, str]]:
        quest, rows = self._quest, self._quest.rows
        for monster in quest.monsters:
            if text := self._monster(monster):
                yield monster.at, text
        for person in quest.people:
            here = _("{person} is here.", person=translate(person.name))
            answers = [
                sentences(f"({translate(answer.text)})", self._effect(answer, _AS_A_REWARD))
                for answer in person.answers
            ]
            yield person.at, sentences(here, translate(person.says), *answers)
        for room in quest.rooms:
            at = next((row.index(room.mark), y) for y, row in enumerate(rows) if room.mark in row)
            if room.note:
                yield at, f"{translate(room.name)}. {translate(room.note)}"
            if room.treasure and (text := self._effect(room.treasure, _ON_A_SEARCH)):
                yield at, _("On a search for treasure: {note}", note=text)
        for door in quest.doors:
            if text := sentences(*_door(door)):
                yield door.between[0], text

    def _monster(self, monster: Posted) -> str:
        """Empty if its icon says it all."""
        facts = list(own_scores(monster))
        if monster.spells:
            facts.append(_("Casts {spells}.", spells=_names(self._palette.spells, monster.spells)))
        if monster.archer:
            facts.append(_("An archer."))
        kind = _names(self._palette.monsters, [monster.kind])
        if monster.name:
            name = translate(monster.name)
            return sentences(_("This is {name}, {kind}.", name=name, kind=kind), *facts)
        has_an_icon = monster.kind in ids.MONSTERS.values() or self._originals.monster(monster)
        if has_an_icon and not facts:
            return ""
        return sentences(_("This is {name}.", name=kind), *facts)

    def _events(self) -> Iterator[str]:
        villains = {monster.id: translate(monster.name) for monster in self._quest.monsters}
        for trigger in self._quest.triggers:
            causes = [_("When {name} opens", name=name) for name in trigger.opened]
            causes += [_("When {name} falls", name=villains[name]) for name in trigger.slain]
            once = _("Only the first of these counts.") if len(causes) > 1 else ""
            yield f"{' · '.join(causes)}: {sentences(once, self._effect(trigger, _AS_A_REWARD))}"
        if self._quest.victory:
            yield _("When the quest is won: {note}", note=translate(self._quest.victory))


def _names(parts: list[Part], kinds: Iterable[str]) -> str:
    """A kind that the box lacks goes by its id."""
    names = {part.id: part.name for part in parts}
    return ", ".join(translate(names[kind]) if kind in names else kind for kind in kinds)


def _door(door: Door) -> Iterator[str]:
    if door.id:
        yield _("This door is called {name}.", name=door.id)
    if door.jammed:
        yield _("This door is jammed.")
    if door.locked and door.key:
        yield _("This door is locked, and needs the {key}.", key=translate(door.key))
    elif door.locked:
        yield _("This door is locked, and needs the key.")
    if door.locks_behind:
        yield _("This door locks behind the party.")
