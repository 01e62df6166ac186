"""Cards and dice."""

from underhall.engine.content import Component
from underhall.engine.dice import Die
from underhall.engine.scene import Card, Face, Fact, card_of, percent
from underhall.games.shadow.box import D6, SKILLS
from underhall.games.shadow.rules import dragon
from underhall.games.shadow.rules.trials import KEPT, Trial
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.view import wording
from underhall.games.shadow.world import World

FOE = "#b3281e"
SKILL_FACTS = {
    "melee": Fact("Melee", "#e0614f", icon="crossed-swords"),
    "ranged": Fact("Ranged", "#5fb86a", icon="arrow-flights"),
    "magic": Fact("Magic", "#6aa6ee", icon="magic-swirl"),
}
"""The value of each is its colour."""

_IVORY, _SET_ASIDE = "#efe6cf", "#5a5248"


def faces(dice: tuple[int, ...]) -> list[Face]:
    return [Face(f"Die: {face}", _IVORY, text=str(face)) for face in dice]


def whole_die(_world: World, _die: str) -> Die:
    return Die("six-sided", dict(zip(D6, faces(D6), strict=True)))


def trial_faces(dice: tuple[int, ...], skill: str) -> list[Face]:
    """The two that count come first, in the skill's colour."""
    colour = SKILL_FACTS[skill].value if skill in SKILL_FACTS else _IVORY
    kept, rest = sorted(dice)[:KEPT], sorted(dice)[KEPT:]
    return [Face(f"Die: {face}", colour, text=str(face)) for face in kept] + [
        Face(f"Die set aside: {face}", _SET_ASIDE, text=str(face)) for face in rest
    ]


def odds(trial: Trial) -> str:
    return f"{percent(trial.chance)}: {trial.target} or less on {trial.dice} dice"


def card_id(name: str) -> str:
    return f"card:{name}"


def item(world: World, name: str) -> Card:
    part = world.box.items[name]
    card = card_of(part, card_id(name), part.type.replace("-", " ").title(), "")
    card.text, card.brief = wording.item(world.box, name), wording.brief(part)
    card.facts = [Fact("Price", f"{part.price} gold")] * bool(part.price)
    return card


def counter(world: World, name: str) -> Card:
    part = world.box.counters[name]
    kind = "Landmark" if part.kind == "fixture" else part.kind.title()
    return card_of(part, name, kind, wording.counter(world.box, name))


def face_down(name: str, may_keep_a_scroll: bool) -> Card:
    text = "An enemy or a task. A hero who comes here stops to turn it over."
    if may_keep_a_scroll:
        text = (
            "An enemy, a task or the keeper of a scroll. A hero who comes here stops to turn it "
            "over."
        )
    return card_of(
        Component(name="Face-down counter", icon="help", origin="printed"), name, "PA", text
    )


def hero(world: World, holder: Hero) -> Card:
    part = world.box.heroes[holder.id]
    card = card_of(part, holder.id, "Heir" if holder.deaths else "Hero", wording.POWERS[part.power])
    card.facts = [
        Fact(skill.title(), f"{holder.skills[skill]}, printed {part.skills[skill]}")
        for skill in SKILLS
    ]
    card.facts += [Fact("Move", str(part.move)), Fact("House", holder.home)]
    return card


def the_dragon(world: World, state: State | None, which: str) -> Card:
    if which:
        part = world.box.dragons[which]
        card = card_of(part, dragon.PIECE, "Dragon", wording.dragon(part))
    else:
        text = "One of these, drawn when it is first attacked."
        unknown = Component(name="The Dragon", icon="dragon-head", origin="printed")
        card = card_of(unknown, dragon.PIECE, "Dragon", text)
        card.facts = [Fact(each.name, wording.dragon(each)) for each in world.box.dragons.values()]
    if state and state.lair_gold:
        card.facts.append(Fact("Gold in the lair", f"{state.lair_gold}, each costing a cube"))
    return card
