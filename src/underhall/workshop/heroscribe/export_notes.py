"""Puts into lettered notes what HeroScribe has no object for."""

from collections.abc import Iterable, Iterator, Sequence

from underhall.dungeon.kit import Palette, Part
from underhall.dungeon.quest import Answer, Door, Link, Posted, Quest
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.dungeon.script.wording import Wording
from underhall.engine.scene import Point
from underhall.engine.words import N_, _, listed, ngettext, sentences, translate
from underhall.workshop.heroscribe import ids
from underhall.workshop.heroscribe.drawing import Originals
from underhall.workshop.imported import VILLAIN
from underhall.workshop.printing.facts import own_scores
from underhall.workshop.prose.sentences import plain
from underhall.workshop.prose.site import MADE_UP_DOOR

_IN_A_CHEST = N_("This chest contains: {things}.")
_ON_A_SQUARE = N_("Here there is: {things}.")
_ON_A_SEARCH = N_("The hero finds: {things}.")

_WITH_AN_ICON = [*ids.LETTERS.values(), *ids.ARROWS.values()]


class Notes:
    def __init__(
        self, quest: Quest, palette: Palette, originals: Originals, words: Wording
    ) -> None:
        self._quest, self._palette, self._originals = quest, palette, originals
        self._words = words
        self._rooms = {mark: at for at, mark in reversed(quest.floor.items())}
        self.marks = [
            (letter, at)
            for letter, at in dict.fromkeys((rule.letter, rule.at) for rule in quest.rules)
            if at and (letter in _WITH_AN_ICON or originals.mark(letter, at))
        ]
        """The letters to draw: the quest's own, and then those that are given out here."""
        self._by_letter: dict[str, list[str]] = {letter: [] for letter, _at in self.marks}
        self._general = [_("Goal: {goal}.", goal=translate(quest.goal.text))]
        self._general += [_("Goal: {goal}.", goal=translate(goal.text)) for goal in quest.goals]
        self._add_rules()
        for at, text in self._about_the_map():
            self._add_with_a_new_letter(at, text)
        if quest.victory:
            self._general.append(_("When the quest is won: {note}", note=translate(quest.victory)))

    @property
    def texts(self) -> list[str]:
        """Those with no letter come first."""
        lettered = [
            f"{letter}: {sentences(*dict.fromkeys(self._by_letter[letter]))}"
            for letter in dict.fromkeys([*_WITH_AN_ICON, *self._by_letter])
            if self._by_letter.get(letter)
        ]
        return [*dict.fromkeys(self._general), *lettered]

    def _add_rules(self) -> None:
        quest, story = self._quest, plain(self._quest.story).replace('"', "")
        unlettered = [(chest.at, self._find(chest.contents, _IN_A_CHEST)) for chest in quest.chests]
        for rule in quest.rules:
            at = rule.at or self._where(rule.when)
            if self._originals.scenery(rule) or not (texts := self._rule(rule)):
                continue
            if rule.letter in self._by_letter and rule.letter not in ids.ARROWS.values():
                self._by_letter[rule.letter] += texts
            elif at is None or at in (quest.stairs, quest.entrance):
                self._general += [text for text in texts if text not in story]
            else:
                unlettered.append((at, sentences(*texts)))
        for at, text in unlettered:
            if text:
                self._add_with_a_new_letter(at, text)

    def _rule(self, rule: Rule) -> list[str]:
        """An imported rule is told in the sentences that it came from."""
        if rule.source:
            return rule.source.splitlines()
        if not rule.consequences:
            return []
        if not (rule.if_ or rule.else_ or rule.repeat) and all(map(_is_a_find, rule.then)):
            when = rule.when
            if when.searched and when == When(searched=when.searched):
                found = self._find(rule.then, _ON_A_SEARCH)
                return [_("On a search for treasure: {note}", note=found)]
            if when in (When(looted=when.looted), When(seen=when.seen)):
                return [self._find(rule.then, _IN_A_CHEST if when.looted else _ON_A_SQUARE)]
        return [self._words.rule(rule)]

    def _where(self, when: When) -> Point | None:
        """The square of a moment that comes in one place."""
        place = when.seen or when.entered or when.searched or when.looted or when.stopped
        if not isinstance(place, str):
            return place
        squares = [chest.at for chest in self._quest.chests if chest.id == place]
        return next(iter(squares), self._rooms.get(place))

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

    def _find(self, consequences: Sequence[Then], find: str) -> str:
        """What is said, and then in the sentence `find` whatever that does not name."""
        note = sentences(*(translate(then.say) for then in consequences if then.say))
        things = []
        for then in consequences:
            if then.gold and str(then.gold) not in note:
                things.append(ngettext("{n} gold coin", "{n} gold coins", then.gold))
            name = translate(then.key or "") or _names(self._palette.items, [then.give or ""])
            if name and name.lower() not in note.lower():
                things.append(name)
        parts = [note]
        if things:
            parts.append(translate(find, things=listed(things)))
        return sentences(*parts)

    def _answer(self, answer: Answer) -> str:
        cost = ngettext("It costs {n} gold coin.", "It costs {n} gold coins.", answer.price)
        follows = self._words.consequences(answer.then)
        return sentences(
            f"({translate(answer.text)})", cost if answer.price else "", follows and f"{follows}."
        )

    def _about_the_map(self) -> Iterator[tuple[Point, str]]:
        quest = self._quest
        # An imported quest's own notes tell of its villains and captives.
        is_told = any(rule.name == VILLAIN for rule in quest.rules)
        for monster in quest.monsters:
            was_drawn = self._originals.monster(monster) or self._originals.marks(monster.at)
            if not (is_told and was_drawn) and (text := self._monster(monster)):
                yield monster.at, text
        for person in (p for p in quest.people if not (is_told and self._originals.marks(p.at))):
            here = _("{person} is here.", person=translate(person.name))
            answers = map(self._answer, person.answers)
            yield person.at, sentences(here, translate(person.says), *answers)
        for room in quest.rooms:
            if room.note:
                yield self._rooms[room.mark], f"{translate(room.name)}. {translate(room.note)}"
        for lever in quest.levers:
            yield lever.at, _("The lever {name} is here.", name=translate(lever.name) or lever.id)
        for link in quest.links:
            if not (ids.icon_of("link", link.kind) or self._originals.marks(link.between[0])):
                text = _(
                    "A passage joins the two squares with this letter: {name}.", name=_link(link)
                )
                yield from ((at, text) for at in link.between)
        for tile in (each for each in quest.tiles if not ids.icon_of("tile", each.kind)):
            yield tile.at, _("This is {name}.", name=_names(self._palette.tiles, [tile.kind]))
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
        has_an_icon = ids.icon_of("monster", monster.kind) or self._originals.monster(monster)
        if has_an_icon and not facts:
            return ""
        return sentences(_("This is {name}.", name=kind), *facts)


def _is_a_find(then: Then) -> bool:
    return bool(then.say or then.key or (then.gold or 0) > 0 or (then.give and not then.on))


def _names(parts: list[Part], kinds: Iterable[str]) -> str:
    """A kind that the box lacks goes by its id."""
    names = {part.id: part.name for part in parts}
    return ", ".join(translate(names[kind]) if kind in names else kind for kind in kinds)


def _link(link: Link) -> str:
    return translate(link.name) or link.id or str(list(link.between[0]))


def _door(door: Door) -> Iterator[str]:
    if door.id and not door.id.startswith(MADE_UP_DOOR):
        yield _("This door is called {name}.", name=door.id)
    if door.jammed:
        yield _("This door is jammed.")
    if door.locked and door.key:
        yield _("This door is locked, and needs the {key}.", key=translate(door.key))
    elif door.locked:
        yield _("This door is locked, and needs the key.")
    if door.locks_behind:
        yield _("This door locks behind the party.")
