"""Making and importing the files of the library, once for each intent."""

import threading
from secrets import token_hex
from typing import Any

import msgspec

from underhall.dungeon import quest
from underhall.engine import catalogue, content, toml_text
from underhall.engine.errors import BadFile, look_up
from underhall.tables.workshop.messages import Added, NewWork, RandomDungeon
from underhall.workshop import arrivals, generate, kits, library
from underhall.workshop.box_import import Prefer
from underhall.workshop.library import Library

_IMPORTS_KEPT = 50


def create(shelf: Library, request: NewWork) -> str:
    """The id follows from the request and its intent, so a second one finds the file made."""
    game = look_up("game", request.game, catalogue.games()).id
    head: dict[str, Any] = {"format": quest.FORMAT, "game": game}
    if request.kind == "box":
        return shelf.add(library.box_id(game), toml_text.dumps(head))
    name, text = _beginning(request, head)
    ending = (
        library.revision(msgspec.json.encode(request).decode()) if request.intent else token_hex()
    )
    return shelf.add(f"{library.slug(name)}-{ending[:8]}", text)


def _beginning(request: NewWork, head: dict[str, Any]) -> tuple[str, str]:
    """A name for the new file, and its text."""
    kit = kits.kit(request.game)
    if request.random:
        made = dungeon(kit.game, request.random)
        return made.title, toml_text.dumps(made)
    if request.bundled:
        file = look_up("quest", request.bundled, kit.files)
        return request.bundled, content.read_text(file, content.MAX_TOML_BYTES)
    if request.kind == "campaign":
        return "campaign", toml_text.dumps(head | {"title": "A new campaign", "quests": []})
    goal = {"kind": "defeat-all", "text": "Defeat every monster"}
    blank = {"title": "A new quest", "start": "a", "goal": goal, "rooms": [], "doors": []}
    return "quest", toml_text.dumps(head | blank | ({} if request.board else {"map": "."}))


def dungeon(game: str, request: RandomDungeon) -> quest.Quest:
    return generate.generate(game, request.seed, request.size, request.difficulty)


class Importer:
    """Gives an intent that comes again the answer that it had."""

    def __init__(self, shelf: Library) -> None:
        self._shelf, self._lock = shelf, threading.Lock()
        self._answers: dict[str, Added] = {}

    def take_in(self, files: list[tuple[str, bytes]], prefer: Prefer, intent: str) -> Added:
        with self._lock:
            if intent in self._answers:
                return self._answers[intent]
            arrival = arrivals.take_in(self._shelf, files, prefer)
            if arrival.refusals and not arrival.works:
                raise BadFile("\n".join(arrival.refusals))
            first = next(iter(arrival.works.values()), "")
            added = Added(first, arrival.notes, arrival.refusals, arrival.clashes)
            if intent and not added.clashes:
                self._answers[intent] = added
            if len(self._answers) > _IMPORTS_KEPT:
                del self._answers[next(iter(self._answers))]
            return added
