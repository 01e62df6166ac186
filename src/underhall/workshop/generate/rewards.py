"""What there is to find: the key, the prize, chests, treasure and people."""

from msgspec.structs import replace

from underhall.dungeon.quest import Answer, Chest, Effect, Person
from underhall.engine.scene import Point
from underhall.workshop.generate.draft import KEY_CHEST, Draft
from underhall.workshop.generate.luck import Luck
from underhall.workshop.generate.plan import Cramped, Zone

_BRIBE = 60


def hide_the_key(draft: Draft, luck: Luck) -> None:
    tale, zone, place = draft.tale, draft.plan.key_room, luck.pick(draft.recipe.key_places)
    key = tale.words["key"]
    if place == "chest":
        draft.chests.append(Chest(_needed(draft, luck, zone), id=KEY_CHEST, key=key))
    elif place == "search":
        draft.treasure[zone] = Effect(key=key, note=tale.phrase("key-found"))
    draft.has_keeper = place == "keeper"
    draft.notes[zone].append(tale.phrase(f"key-{place}"))
    lock = draft.plan.lock
    draft.notes[lock.near].append(tale.phrase("locked-door", way=_way(*lock.between)))


def set_the_prize(draft: Draft, luck: Luck) -> None:
    tale, sanctum = draft.tale, draft.plan.sanctum
    draft.notes[sanctum].append(tale.fill(tale.errand.sanctum))
    if tale.goal == "find":
        draft.chests.append(Chest(_needed(draft, luck, sanctum), item=tale.prize))
    elif tale.goal == "escort":
        at = _needed(draft, luck, sanctum)
        draft.people.append(Person(draft.recipe.captive, at, tale.words["captive"]))


def scatter_treasure(draft: Draft, luck: Luck) -> None:
    """Dead ends come first, so that a detour pays."""
    plan, gold = draft.plan, draft.recipe.gold
    rooms = luck.shuffled(plan.having("room", "antechamber", "lair"))
    rooms.sort(key=lambda zone: len(zone.neighbours) > 1)
    hoards = plan.having("nook") + [plan.sanctum] * (draft.tale.goal not in ("find", "open"))
    finds = luck.shuffled(draft.recipe.finds)
    for zone in hoards + rooms * 2:
        if len(draft.chests) < draft.size.chests and (at := _corner(draft, luck, zone)):
            coins = luck.between(gold[0] // 10, gold[1] // 10) * 10 if gold else 0
            item = finds.pop() if finds and zone.role == "nook" else ""
            draft.chests.append(Chest(at, gold=coins, item=item))
    bare = [zone for zone in hoards + rooms if zone not in draft.treasure]
    bare = [zone for zone in bare if not any(chest.at in zone.squares for chest in draft.chests)]
    for number, zone in enumerate(bare[: 1 + len(rooms) // 3] if gold else []):
        if number % 2:
            coins = luck.between(3, 9) * 10
            draft.treasure[zone] = Effect(gold=coins, note=draft.tale.phrase("coins"))
        else:
            draft.treasure[zone] = Effect(item=finds.pop(), note=draft.tale.phrase("cache"))


def add_an_informant(draft: Draft, luck: Luck) -> None:
    plan, tale, informants = draft.plan, draft.tale, draft.recipe.informants
    depth = plan.start.distances()
    rooms = sorted(
        (z for z in plan.having("room") if z is not plan.key_room), key=depth.__getitem__
    )
    if informants and not luck.one_in(3) and (at := _corner(draft, luck, luck.pick(rooms[:3]))):
        kind, name = luck.pick(sorted(informants)), tale.words["informant"]
        kind_word = Answer(text="Promise to help", note=tale.phrase("tip"), reputation=1)
        hard_word = Answer(text="Demand payment", note=tale.phrase("paid"), reputation=-1)
        answers = (
            replace(kind_word, deed=f"Helped {name}"),
            replace(hard_word, deed=f"Fleeced {name}", gold=_BRIBE),
        )
        draft.people.append(Person(kind, at, name, tale.fill(informants[kind]), answers))


def _corner(draft: Draft, luck: Luck, zone: Zone) -> Point | None:
    space = draft.spaces[zone]
    squares = sorted(
        luck.shuffled(space.free), key=lambda at: -2 * space.walls(at) - space.depth(at)
    )
    return next((at for at in squares if space.block([at], visited=True)), None)


def _needed(draft: Draft, luck: Luck, zone: Zone) -> Point:
    if at := _corner(draft, luck, zone):
        return at
    raise Cramped


def _way(near: Point, far: Point) -> str:
    if near[0] == far[0]:
        return "north" if far[1] < near[1] else "south"
    return "west" if far[0] < near[0] else "east"
