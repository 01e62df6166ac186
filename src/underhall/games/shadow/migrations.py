"""From each stored schema to the next. Schema 1 held English, and a turn's flags as words."""

from underhall.engine.storage.migration import Migration, Moment, Plain

_HERO_FIELDS = {"misses": "turns_to_miss", "victories": "fights_won", "errands": "tasks_done"}
_TURN_FLAGS = {
    "draw": ("has_drawn", True),
    "fight": ("has_fought", True),
    "slip": ("has_tried_to_slip", True),
    "wander": ("may_wander", False),
    "pray": ("may_wander", False),
}
_PLACE_STAGE = 2
_CAUSES = {
    "Major Victory": "dragon-slain",
    "Minor Victory": "rival-outlived",
    "Victory": "ruled-victory",
    "The dragon has killed every hero.": "all-killed",
    "Both heroes are dead.": "both-dead",
    "The 45 turns are up.": "out-of-time",
    "The referee has ruled that the dragon wins.": "ruled-defeat",
}

# In these sentences, `{counters}` and `{items}` stand for a name from that table of the box.
_DID = {
    "waits.": "waits",
    "waits for the smith.": "waits-for-smith",
    "stands as if turned to stone.": "petrified",
    "is caught by its gaze.": "caught-by-gaze",
    "ends the day in the desert.": "in-desert",
    "rests at home.": "rests",
    "prays.": "prays",
    "is robbed by the dragon.": "robbed",
    "is found worthy without a trial.": "worthy",
    "is invisible for this turn.": "invisible",
    "offers the rest to the rival.": "offers-rest",
    "has a house at {space}.": "has-house",
    "has the {items} mended, and will miss a turn.": "mends",
    "is saved by the {items}.": "saved-by",
    "visits: {counters}.": "visits",
    "takes on a task: {counters}.": "accepts-task",
    "gives up a task: {counters}.": "drops-task",
    "finds: {counters}.": "finds-artifact",
    "completes a task: {counters}.": "completes-task",
}
_TRIED = {
    "fights: {counters}": "fight",
    "strikes at the dragon": "dragon",
    "stands against the dragon": "withstand",
    "takes the trial: {counters}": "counter",
    "casts {items}": "spell",
    "tries to slip past: {counters}": "slip",
    "picks a pocket": "steal",
    "looks for the way into {space}": "hidden",
}
_TOLD = {
    "It is laid face down at {space}.": "Laid",
    "{counters} flees into the bag.": "Fled",
    "Burnt: {items}.": "Burnt",
}
_WHY = {
    "on the last point of health": "LAST_HEALTH",
    "to look before stepping there": "LOOK_THERE",
    "to look before going on": "LOOK_AHEAD",
    "as the fight here needs no move": "NO_MOVE_NEEDED",
    "as the odds will not get much better": "ODDS_ARE_GOOD",
    "to get back to full health": "FULL_HEALTH",
    "to get back some health": "SOME_HEALTH",
    "as staying alive is enough to win": "STAY_ALIVE",
    "as it is in the way": "IN_THE_WAY",
    "as the best of the odds": "BEST_ODDS",
    "rather than risk the fight": "AVOID_FIGHT",
    "to face the dragon in sound armour": "SOUND_ARMOUR",
    "to rest at home": "TO_REST",
    "to face the dragon": "TO_DRAGON",
    "to get past the Dragon Man in time": "TO_DRAGON_MAN",
    "to turn a counter over": "TO_TURN_OVER",
    "heading for: {counters}": "TO_COUNTER",
    "to get on with a task": "TO_TASK",
    "to pick up: {items}": "TO_ITEM",
    "to get to the market": "TO_MARKET",
}
_ROLLED = {
    "watches the sky": "storm",
    "looks in the Bag of Gold": "bag-of-gold",
    "urges the Camel on": "camel",
    "works the teleporter": "teleporter",
    "picks through the rubbish": "rubbish",
    "wanders the labyrinth": "labyrinth",
    "hopes for the best": "visit",
}
_SUCCESSES = ("The storm is over.", "A coin!", "It goes.", "A find!", "It works.")
_HOW = {
    "goes to": "walk",
    "jumps to": "jump",
    "flies to": "fly",
    "comes through to": "hidden",
    "appears at": "teleporter",
    "comes out at": "labyrinth",
    "is flung to": "cerberos",
    "is ferried to": "ferry",
    "presses on to": "lair",
    "has an heir, who sets out from": "heir",
    "is now at": "referee",
    "turns a counter over:": "turned",
    "peeks at": "peeked",
    "draws from the bag:": "drawn",
    "left behind": "dropped",
    "back in the market": "returned",
    "lost to the dragon": "dragon",
    "stolen": "stolen",
    "used up": "forged",
    "drunk": "drunk",
    "broken": "broken",
    "studied for the next trial": "studied",
}


def _to_schema_2(moment: Moment, setup: Plain) -> None:
    _state(moment.state)
    for event in moment.events:
        _event(event, moment, setup["box"])
        why = event.get("why")
        if isinstance(why, str) and (found := _read(why, _WHY, setup["box"])):
            event["why"] = {"name": found[0], "about": found[1]}
    if _begins_with_a_draw(moment):
        moment.state["draw_owed"] = True


def _begins_with_a_draw(moment: Moment) -> bool:
    """In schema 1 a turn could begin with a draw. One that is under way is to be finished."""
    rules = {entry[2] for entry in moment.journal}
    for_a_task = any(event["rule"] == "shadow.tasks" for event in moment.events)
    return "shadow.bag" in rules and "shadow.turn" not in rules and not for_a_task


def _state(state: Plain) -> None:
    state.pop("dry", 0)
    for hero in state["heroes"]:
        hero |= {new: hero.pop(old, 0) for old, new in _HERO_FIELDS.items()}
    if turn := state.get("turn"):
        turn["must_fight"] = turn.pop("cornered", False)
        once = turn.pop("once", [])
        turn.update(_TURN_FLAGS[word] for word in once if word in _TURN_FLAGS)
        # A teleporter is the turn's place, but whoever has just reached the market may still shop.
        if "teleport" in once and state["heroes"][state.get("current", 0)]["at"] != "S1":
            turn["stage"] = max(turn.get("stage", 0), _PLACE_STAGE)
    if outcome := state.get("outcome"):
        outcome["cause"] = _CAUSES[outcome.pop("reason").partition(":")[0]]


def _event(event: Plain, moment: Moment, box: Plain) -> None:
    match event["type"]:
        case "Did":
            event |= _did(event.pop("words"), event.pop("visited", ""), moment, box)
        case "Told":
            event |= _told(event.pop("text"), box)
        case "Tried":
            purpose, about = _known(event.pop("words"), _TRIED, box)
            against, spell = event.pop("against", ""), event.pop("spell", "")
            event |= {"purpose": purpose, "about": against or spell or about}
        case "Rolled":
            event["purpose"] = _ROLLED[event.pop("words")]
            event["succeeded"] = event.pop("result") in _SUCCESSES
        case "Moved" | "Seen" | "Lost":
            event["how"] = _HOW[event["how"]]
        case "Ended":
            event["cause"] = _CAUSES.get(event.pop("title")) or _cause_of_defeat(moment)


def _did(words: str, visited: str, moment: Moment, box: Plain) -> Plain:
    if words.startswith("looks over the market: "):  # the journal has the ids
        draws = [entry for entry in moment.journal if entry[0] == "draw"]
        goods = [entry[3] for entry in draws if entry[2] == "shadow.market"]
        return {"type": "GoodsDealt", "goods": goods}
    if words.startswith("raises "):
        _raises, skill, _to, value = words.removesuffix(".").split()
        return {"type": "SkillRaised", "skill": skill, "value": int(value)}
    what, about = _known(words, _DID, box)
    return {"what": what, "about": visited or about}


def _told(text: str, box: Plain) -> Plain:
    if text == "The rival has 4 more turns.":
        return {"type": "LastTurnsBegan", "turns": 4}
    if text == "The dragon is too slow to strike back.":
        return {"type": "DragonMissed"}
    for counter, card in box["counters"].items():
        if text == f"{card['name']} is at {card.get('at')}.":
            return {"type": "Appeared", "counter": counter}
    kind, about = _known(text, _TOLD, box)
    return {"type": kind, {"Laid": "space", "Fled": "counter", "Burnt": "item"}[kind]: about}


def _cause_of_defeat(moment: Moment) -> str:
    """The event said only that the dragon had won."""
    if any(event.get("edit", {}).get("tool") == "end" for event in moment.events):
        return "ruled-defeat"
    if any(event["type"] == "DragonWoke" for event in moment.events):
        return "all-killed"
    return "out-of-time" if moment.state.get("last_turns") is None else "both-dead"


def _read(text: str, sentences: dict[str, str], box: Plain) -> tuple[str, str] | None:
    """What a sentence stands for, and the id of what it names."""
    for sentence, meaning in sentences.items():
        before, _brace, rest = sentence.partition("{")
        table, _brace, after = rest.partition("}")
        if not table and text == sentence:
            return meaning, ""
        if table and text.startswith(before) and text.endswith(after):
            name = text.removeprefix(before).removesuffix(after)
            if table == "space":
                return meaning, name
            for key, card in box[table].items():
                if card["name"] == name:
                    return meaning, key
    return None


def _known(text: str, sentences: dict[str, str], box: Plain) -> tuple[str, str]:
    found = _read(text, sentences, box)
    if found is None:
        raise KeyError(text)
    return found


MIGRATIONS = (Migration(moment=_to_schema_2),)
