"""What sets a monster apart from its card: its numbers, its spells and its immunities."""

import re
from collections.abc import Iterator

from underhall.dungeon.points import distance
from underhall.dungeon.script.vocabulary import EVERYTHING, Then, When
from underhall.engine.scene import Point
from underhall.workshop.imported import VILLAIN
from underhall.workshop.prose import cast, subjects
from underhall.workshop.prose.language import group
from underhall.workshop.prose.work import Match, Sentence, Work

_SCORES = ("move", "attack", "defend", "body", "mind")
_HIGHEST = 20
_MOST_SPELLS = 24


def read(work: Work) -> None:
    for sentence in work.sentences:
        if sentence.who:
            _same_as(work, sentence)
            _numbers(work, sentence)
        if sentence.who and all(map(work.site.monster, sentence.who)):
            _spells(work, sentence)
            _archers(work, sentence)
    _immunities(work)


def _same_as(work: Work, sentence: Sentence) -> None:
    """It becomes one of that kind, as the editions give each kind different numbers."""
    match = work.find("same-as", sentence)
    kind = work.stock.monsters.first(match["kind"]) if match else ""
    if match and kind and all(map(work.site.monster, sentence.who)):
        for at in sentence.who:
            work.site.change(at, kind=kind)
        work.use(sentence, match, became=VILLAIN)


def _numbers(work: Work, sentence: Sentence) -> None:
    readings = (list(read(work, sentence)) for read in (_table, _numbers_first, _scores))
    said = next(filter(None, readings), None) or []
    matches = [match for _score, _number, match in said]
    others = [m for phrase in ("immune", "spell-list") if (m := work.find(phrase, sentence))]
    if not (said and work.is_sure(sentence, *matches, *others)):
        return
    changes = {at: _changes(work, at, said) for at in sentence.who}
    if all(each is not None for each in changes.values()):
        for at, each in changes.items():
            work.site.change(at, **(each or {}))
        work.use(sentence, *matches, became=VILLAIN)


def _changes(work: Work, at: Point, said: list[tuple[str, int, Match]]) -> dict[str, int] | None:
    """None if a number is out of bounds, or if the figure has been given another already."""
    monster, changes = work.site.monster(at), dict[str, int]()
    for score, number, match in said:
        if monster is None and score != "body":
            continue  # a captive moves and defends like any follower
        base = work.stock.score(monster.kind, score) if monster and group(match, "extra") else 0
        value = changes[score] = changes.get(score, base + number)
        is_new = getattr(monster, score, None) in (None, value) and value == base + number
        if not (is_new and int(score == "body") <= value <= _HIGHEST):
            return None
    return changes


def _scores(work: Work, sentence: Sentence) -> Iterator[tuple[str, int, Match]]:
    is_about_heroes = work.find("hero", sentence) and not work.find("subject", sentence)
    for score in () if is_about_heroes else _SCORES:
        if match := work.find(f"score-{score}", sentence):
            yield score, work.language.number(group(match, "n") or "1"), match


def _numbers_first(work: Work, sentence: Sentence) -> Iterator[tuple[str, int, Match]]:
    """In "8 Move 4 Attack", each number belongs to the word after it."""
    row = work.find("row-of-numbers-first", sentence)
    if row is None or (work.find("hero", sentence) and not work.find("subject", sentence)):
        return
    for pair in work.language.find_all("number-and-heading", row["row"]):
        for score in _SCORES:
            if work.language.find(f"heading-{score}", pair["heading"]):
                yield score, work.language.number(pair["n"]), row


def _table(work: Work, sentence: Sentence) -> Iterator[tuple[str, int, Match]]:
    """A row of headings, and then a row of numbers."""
    if match := work.find("table-of-scores", sentence):
        headings = [
            (found.start(), score)
            for score in _SCORES
            if (found := work.language.find(f"heading-{score}", match["headings"]))
        ]
        numbers = re.findall(r"\d+", match["numbers"])
        if len(headings) == len(numbers):
            for (_at, score), number in zip(sorted(headings), numbers, strict=True):
                yield score, int(number), match


def _spells(work: Work, sentence: Sentence) -> None:
    match = work.find("spell-list", sentence)
    if not (match and work.is_sure(sentence, match)):
        return
    language, spells, are_all_known = work.language, list[str](), True
    for part in language.parts(match["spells"]):
        times = language.find("times", part)
        spell = work.stock.spells.called(language.without("times", part))
        spells += [spell] * (language.number(times["n"]) if times else 1) if spell else []
        are_all_known &= bool(spell)
    again = work.first("cast-again", sentence.following[:2])
    if again and len(spells) == 1:
        spells *= language.number(again[1]["n"])
        work.use(*again, became=VILLAIN)
    if not spells:
        return
    for at in sentence.who:
        refuge = _refuge(work, at) if "escape" in spells else None
        known = [spell for spell in spells if spell != "escape" or refuge]
        are_all_known &= known == spells
        work.site.change(at, spells=tuple(known[:_MOST_SPELLS]), escape=refuge)
    work.use(sentence, *[match][:are_all_known], became=VILLAIN)
    for other in work.sentences:
        if other.who == sentence.who and (talk := work.find("spell-talk", other)):
            work.use(other, talk)


def _refuge(work: Work, at: Point) -> Point | None:
    """Where the spell Escape takes a villain."""
    monster, said = work.site.monster(at), work.first("refuge", work.sentences)
    if not (said and monster and monster.name):
        return None
    marks = work.site.marks.get(group(said[1], "mark").upper()) or cast.spare_marks(work)
    others = [mark for mark in marks if distance(mark, at) > 1]
    if len(others) != 1:
        return None
    work.use(*said, became=VILLAIN)
    return others[0]


def _archers(work: Work, sentence: Sentence) -> None:
    match = work.find("archers", sentence)
    monsters = [each for at in sentence.who if (each := work.site.monster(at))]
    can_shoot = all(work.stock.score(each.kind, "shoots") for each in monsters)
    if match and can_shoot and work.is_sure(sentence, match):
        for at in sentence.who:
            work.site.change(at, archer=True)
        work.use(sentence, match, became=VILLAIN)


def _immunities(work: Work) -> None:
    """Several sentences may add up to one: "No weapon harms him. Only the Spirit Blade can."."""
    said: dict[tuple[Point, str], tuple[set[str], list[Sentence]]] = {}
    for sentence in work.sentences:
        match = work.find("immune", sentence)
        if not (match and work.is_sure(sentence, match)):
            continue
        who = sentence.who
        if words := group(match, "who"):
            who = subjects.figures(work, words, sentence.note, _last_subject(sentence))
        weapon = work.stock.items.called(work.language.without("article", group(match, "weapon")))
        if not (who and all(map(work.site.monster, who))) or (
            group(match, "weapon") and not weapon
        ):
            continue
        if not weapon and work.first("weak-spot", sentence.following):
            continue  # some way to harm it is told that would be lost
        means = next((each for each in ("fire", "spell") if group(match, each)), EVERYTHING)
        work.use(sentence, match)
        for at in who:
            weapons, source = said.setdefault((at, means), (set(), []))
            weapons.update(filter(None, [weapon]))
            source.append(sentence)
    for (at, means), (weapons, source) in said.items():
        immune = Then(immune=means, on=work.site.called(at), unless=tuple(sorted(weapons)))
        work.add_for(When(start=True), [immune], *source)


def _last_subject(sentence: Sentence) -> list[Point]:
    before = reversed([*sentence.preceding, sentence])
    return next((each.who for each in before if each.who), [])
