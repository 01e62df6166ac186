"""Each label takes the effects that bear it out. An effect that no label takes was invented."""

from collections.abc import Iterator
from pathlib import Path

from answer_key import goals, spoilers, villains
from answer_key.effects import Effect, Map, main_value
from answer_key.labels import MISSED, RIGHT, SEALED, WRONG, Event, Find, Labels, Placed, Score
from underhall.dungeon.access import Access
from underhall.dungeon.grid import EVERYWHERE, Mask
from underhall.dungeon.quest import Quest
from underhall.engine.errors import tidy_id
from underhall.games.heroquest.box import Box

SORTS = ("goals", "rewards", "villains", "finds", "events")
_BOOKKEEPING = {"say", "set", "add", "meet", "win", "key", "deed"}
"""These do nothing by themselves, or are judged with the goal or the secrets."""
_FILLERS = {"of", "the", "potion", "magic", "magical"}
_ALSO = {"trap": ["trap", "wound"], "lock": ["lock", "blind"]}
_USUAL_HEALING = (0, 4)


class Marking:
    def __init__(self, quest: Quest, box: Box, labels: Labels) -> None:
        self.map, self.box, self.labels = Map(quest), box, labels
        self.effects = self.map.effects()
        self.spare = list(self.effects)

    def scores(self, file: Path) -> Iterator[Score]:
        labels = self.labels
        if labels.goal:
            yield Score("goals", *goals.judge(self.map, labels.goal))
            yield from self._reward(labels.goal.reward, labels.goal.each)
        yield from villains.scores(self.map, self.box, labels, self._left_out)
        found = [self._find(find) for find in labels.finds]
        happened = [self._event(event) for event in labels.events]
        yield from map(self._exact, labels.finds, found)
        yield from map(self._true, labels.events, happened)
        yield from self._invented()
        yield from self._wanderers()
        for sentence in spoilers.told(self.map, self.effects, labels, file):
            yield Score("secrets", WRONG, sentence)
        within = Access(self.map.layout)
        for monster in self.map.quest.monsters:
            if not self.map.cover([monster.at]) & within.squares:
                yield Score("unreachable", WRONG, f"{monster.kind} {monster.at}")

    def _region(self, fact: Placed) -> Mask:
        points = () if fact.anywhere else self.labels.points(fact)
        return self.map.region(points) if points else EVERYWHERE

    def _spare(self, fact: Placed, *verbs: str) -> list[Effect]:
        region = self._region(fact)
        there = [each for each in self.spare if region == EVERYWHERE or each.where & region]
        return [each for each in there if each.verb in verbs]

    def _take(self, effects: list[Effect]) -> bool:
        self.spare = [each for each in self.spare if each not in effects]
        return bool(effects)

    def _left_out(self, fact: Placed) -> str:
        """Sealed if its note comes up where it belongs; or anywhere, if it has a word to go by."""
        region = self.map.region(self.labels.points(fact))
        cue = (fact.about or getattr(fact, "name", "")).lower()
        for note in (each for each in self.effects if each.then.sealed):
            if note.where & region or (cue and cue in " ".join(note.value.lower().split())):
                return SEALED
        return MISSED

    def _reward(self, reward: int, each_hero: bool) -> Iterator[Score]:
        party = self.map.quest.heroes
        paid = [e for e in self.spare if e.verb == "gold" and e.moments <= {"end", "left", "met"}]
        self._take(paid)
        total = sum(e.value * (party if e.rule.repeat == "each-figure" else 1) for e in paid)
        even_if_lost = any(m.end in ("lost", "either") for e in paid for m in e.rule.moments)
        if paid:
            true = total == reward * (party if each_hero else 1) and not even_if_lost
            yield Score("rewards", RIGHT if true else WRONG, f"{total} gold, for {reward}")
        elif reward:
            yield Score("rewards", self._left_out(Placed(about=str(reward))), f"{reward} gold")

    def _find(self, find: Find) -> bool:
        """Whether all of it is there."""
        given = self._spare(find, "gold", "give", "key")
        given = [each for each in given if each.comes_at(find.when) and not each.repeats]
        given = [e for e in given if all(m.for_ in (None, "treasure") for m in e.rule.moments)]
        purses, complete = [each for each in given if each.verb == "gold"], True
        if find.gold:
            whole = purses if sum(each.value for each in purses) == find.gold else []
            complete = self._take([e for e in purses if e.value == find.gold][:1] or whole)
        for item in find.items:
            fits = [each for each in given if each in self.spare and self._is_item(each, item)]
            by_hero = [each for each in fits if each.rule.if_ and "|" in item]
            complete &= self._take(by_hero or fits[:1]) or item.endswith("?")
        return complete and (bool(given) or self._draws_no_card(find))

    def _draws_no_card(self, find: Find) -> bool:
        region, goals = self._region(find), self.map.quest.goals
        sealed = self._left_out(find) == SEALED
        moments = [m for each in goals for m in each.when.any or [each.when]]
        return any(
            each.where & region and each.comes_at(find.when) and not each.standing
            for each in self.effects
            if not (sealed and each.verb == "say") and "sprung" not in each.moments
        ) or any(self.map.place_of(each) & region and not each.seen for each in moments)

    def _is_item(self, effect: Effect, label: str) -> bool:
        if effect.verb == "gold":
            return False
        words = set(tidy_id(effect.value).replace("'", "").split("-")) - _FILLERS
        card = self.box.items.get(effect.value) if effect.verb == "give" else None
        if card and card.type == "potion" and card.effect == "heal":
            words = {"healing"} if card.amount in _USUAL_HEALING else {"healing", str(card.amount)}
        if label.endswith("?") or label == "key":
            return set(label.rstrip("?").split()) <= words or effect.verb == "key"
        return effect.verb == "give" and any(set(e.split()) == words for e in label.split("|"))

    def _exact(self, find: Find, complete: bool) -> Score:
        what = " ".join(
            [find.letter or find.about, *filter(None, [str(find.gold or "")]), *find.items]
        )
        untrue = self._spare(find, "gold", "give") if self.labels.points(find) else []
        if self._take(untrue):
            return Score("finds", WRONG, f"{what}: {', '.join(map(str, untrue))}")
        return Score("finds", RIGHT if complete else self._left_out(find), what)

    def _event(self, event: Event) -> bool:
        complete = bool(event.does)
        for verbs in event.does:
            names = [name for verb in verbs.split("|") for name in _ALSO.get(verb, [verb])]
            fits = [each for each in self._spare(event, *names) if self._fits(event, each)]
            # In a corridor, the next note's door or trap may be near as well.
            if any(each.rule.letter == event.letter for each in fits):
                fits = [each for each in fits if each.rule.letter in ("", event.letter)]
            complete &= self._take(fits)
        return complete

    def _fits(self, event: Event, effect: Effect) -> bool:
        named = {effect.then.on, *map(main_value, effect.rule.moments)}
        if not effect.comes_at(event.when) or event.of not in ("", *named):
            return False
        if effect.verb == "immune":
            return effect.then.unless == tuple(filter(None, [event.unless]))
        if effect.verb == "trap":
            return (effect.value.damage or int(effect.value.kind == "needle")) == event.amount
        return effect.verb not in ("wound", "gold") or event.amount in (None, effect.value)

    def _true(self, event: Event, complete: bool) -> Score:
        what = f"{event.letter or event.about} {event.when}: {', '.join(event.does) or 'special'}"
        self._take(self._spare(event, *event.may))
        verbs = [verb for each in event.does for verb in each.split("|")]
        untrue = [each for each in self._spare(event, *verbs) if not each.from_the_map]
        if not complete and self.labels.points(event) and self._take(untrue):
            return Score("events", WRONG, f"{what}: {', '.join(map(str, untrue))}")
        return Score("events", RIGHT if complete else self._left_out(event), what)

    def _invented(self) -> Iterator[Score]:
        """Once for each rule or piece."""
        by_rule: dict[int, list[Effect]] = {}
        for effect in self.spare:
            if effect.verb not in _BOOKKEEPING and not effect.from_the_map:
                by_rule.setdefault(id(effect.rule), []).append(effect)
        for effects in by_rule.values():
            sort = "finds" if effects[0].verb in ("gold", "give") else "events"
            yield Score(sort, WRONG, f"invented: {', '.join(map(str, effects))}")

    def _wanderers(self) -> Iterator[Score]:
        wanted, kind = self.labels.wandering, self.map.quest.wandering
        if wanted is None:
            return
        if (kind,) * self.map.quest.wanderers == wanted:
            verdict = RIGHT
        elif (verdict := self._left_out(Placed(about="wandering monster"))) == MISSED:
            verdict = MISSED if kind in wanted else WRONG
        yield Score("wanderers", verdict, f"{kind}, for {', '.join(wanted) or 'none'}")
