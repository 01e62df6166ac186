"""Seeded, wild box files, and games that are played with them.

`python -m tests.mutating GAME FIRST LAST` plays many more than the test suite has time for.
"""

import contextlib
import json
import random
import sys
import tempfile
import traceback
from pathlib import Path

import msgspec
from msgspec import inspect as types

import underhall
from tests.support import faults_of, player
from underhall.engine import boxes


def toml(table):
    """Many times quicker than a writer that keeps a layout."""
    return "\n".join(f"{json.dumps(key)} = {_inline(value)}" for key, value in table.items())


def _inline(value):
    if isinstance(value, dict):
        return "{" + toml(value).replace("\n", ", ") + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return json.dumps(value)


_LEFT_ALONE = ("name", "icon", "origin", "rules")
"""`tests/dungeon/random_rules.py` makes up rules."""


class Mutator:
    def __init__(self, info, seed):
        self.info, self.pick = info, random.Random(seed)
        self.box = msgspec.to_builtins(boxes.standard(info))
        tables = types.type_info(type(boxes.standard(info))).fields
        self.fields = [each for each in tables if each.encode_name in self.box]
        self.written = {"format": 1, "game": info.id}

    def pile_up(self, tries):
        """Keeps each change that is accepted, so that the box grows ever stranger."""
        for number in range(tries):
            written = json.loads(json.dumps(self.written))
            self._change(written, f"new{number}")
            if not boxes.errors(self.info, toml(written)):
                self.written = written
        return toml(self.written)

    def _change(self, written, new):
        sizes = [len(v) if isinstance(v, dict) else 0 for v in self.box.values()]
        weights = dict(zip(self.box, sizes, strict=True))
        [field] = self.pick.choices(
            self.fields, [1 + weights[f.encode_name] ** 0.7 for f in self.fields]
        )
        table, shape = field.encode_name, field.type
        if not isinstance(getattr(shape, "value_type", None), types.StructType):
            written[table] = self._any(shape, self.box[table])
            return
        entries = written.setdefault(table, {})
        name = self.pick.choice([*self.box[table], *entries])
        old = self.box[table].get(name, {})
        if self.pick.random() < 0.25:
            entries[name := new] = {"like": self.pick.choice(list(self.box[table]))}
        values = [f for f in shape.value_type.fields if f.name not in _LEFT_ALONE]
        for each in self.pick.sample(values, min(len(values), self.pick.randint(1, 2))):
            value = self._any(each.type, old.get(each.encode_name))
            entries.setdefault(name, {})[each.encode_name] = value

    def _any(self, shape, old=None):
        pick = self.pick
        match shape:
            case types.Metadata(extra={"tables": tables, "also": also}):
                added = [name for table in tables for name in self.written.get(table, ())]
                return pick.choice([*also, *added, *(n for t in tables for n in self.box[t])])
            case types.Metadata(extra={"pattern": _}) | types.StrType():
                spaces = [f"{pick.choice('RSTUVWXYZ')}{pick.choice('123456789NE')}"] * 5
                words = ["", "bow", "rusts", "dagger", "fire", "wizard", "stores", "reach"]
                return pick.choice([*spaces, *words, "miss", "+0", "+1", "+9"])
            case types.Metadata(type=inner):
                return self._any(inner, old)
            case types.UnionType(types=[inner, _]):
                return pick.random() < 0.9 and self._any(inner, old)
            case types.IntType(ge=least, le=most):
                least, most = least or 0, 9 if most is None else most
                return pick.choice([least, least + 1, most, pick.randint(least, most)])
            case types.LiteralType(values=values):
                return pick.choice(values)
        return self._several(shape, old)

    def _several(self, shape, old):
        pick = self.pick
        match shape:
            case types.TupleType(item_types=items):
                return [self._any(each) for each in items]
            case types.VarTupleType(item_type=item, min_length=least, max_length=most):
                length = pick.choice([least or 0, 1, 2, 3, len(old or ()), most or 2])
                if old and pick.random() < 0.5:
                    return [self._any(item, o) if pick.random() < 0.4 else o for o in old]
                return [self._any(item) for _ in range(length)]
            case types.DictType(key_type=key, value_type=value):
                if old and pick.random() < 0.5:
                    name = pick.choice(list(old))
                    return {name: pick.random() < 0.7 and self._any(value, old[name])}
                return {self._any(key): self._any(value)}
            case types.StructType(fields=fields):
                return {
                    f.encode_name: self._any(f.type)
                    for f in fields
                    if (f.required and not old) or pick.random() < 0.25
                } | ({} if pick.random() < 0.5 else dict(old or {}))
        return pick.random() < 0.5


def play(info, path, seed, decisions):
    """Under any options, with the added heroes first. Gives the decisions that were made."""
    pick = random.Random(seed)
    options = {name: pick.choice(option.values) for name, option in info.options.items()}
    for name, option in info.options.items():
        if not all(options[need] for need in option.needs):
            options[name] = False
    scenario = pick.choice(list(info.scenarios.values()))
    able = [hero for hero in boxes.offered(info, path).heroes.values() if not hero.needs]
    pick.shuffle(able)
    party = [hero.id for hero in sorted(able, key=lambda hero: hero.id in info.heroes)]
    if len(party) < scenario.size[0]:
        return 0
    game = underhall.new_game(info.id, scenario.id, party[: scenario.size[1]], options, path, seed)
    bots = [player(name, seed) for name in ("heuristic", pick.choice(["heuristic", "curious"]))]
    made = 0
    while game.decision and made < decisions:
        seat, options = game.decision.seat, game.decision.options
        assert options, "a dead end"
        assert len(set(options)) == len(options)
        if made % 3 == 0:
            game.view(seat)
        if made % 20 == 0:
            with contextlib.suppress(underhall.IllegalMove):  # in the middle of an action
                game.toolbox()
        game.tell(game.choose(pick.choice(bots).choose(game)), seat)
        assert not (faults := faults_of(game)), faults
        made += 1
    game.imagine(game.seats[0], seed).view()
    game.save(path.with_suffix(".json"))
    assert underhall.load(path.with_suffix(".json")).view() == game.view()
    return made


if __name__ == "__main__":
    chosen, folder = underhall.games()[sys.argv[1]], Path(tempfile.mkdtemp(prefix="boxes-"))
    for each in range(int(sys.argv[2]), int(sys.argv[3]) + 1):
        file = folder / f"{each}.toml"
        file.write_text(Mutator(chosen, each).pile_up(20 + each % 5 * 40), "utf-8")
        for deal in range(each * 4, each * 4 + 4):
            try:
                print(file, deal, play(chosen, file, deal, 400), flush=True)
            except Exception:
                print(file, deal, traceback.format_exc(-3), flush=True)
