"""A new quest from a seed, a size and a difficulty."""

from underhall.dungeon.quest import Quest
from underhall.engine.errors import known_id
from underhall.workshop import kits
from underhall.workshop.generate import assembly, furniture, garrison, recipe, rewards, traps
from underhall.workshop.generate.draft import Draft
from underhall.workshop.generate.luck import Luck
from underhall.workshop.generate.plan import Cramped, Plan
from underhall.workshop.generate.tale import Tale

SIZES = ("small", "medium", "large")
DIFFICULTIES = ("easy", "normal", "hard")


def generate(game: str, seed: int, size: str = "medium", difficulty: str = "normal") -> Quest:
    """As it would be written to a file. The same arguments give the same quest."""
    kit = kits.kit(game)
    size, difficulty = (
        known_id("size", size, SIZES),
        known_id("difficulty", difficulty, DIFFICULTIES),
    )
    rules, box = recipe.read(kit.folder.parent), kit.standard()
    kinds, palette = kit.kinds(box), kit.palette(box)
    scale, grade = rules.sizes[size], rules.difficulties[difficulty]
    luck = Luck(seed, f"{kit.game} {size}")
    while True:
        tale = Tale(luck, rules, scale.level, {part.id: part.name for part in palette.items})
        try:
            plan = Plan(luck, rules, scale, tale.site.shapes)
            draft = Draft(rules, scale, grade, kinds, palette, tale, plan)
            furniture.build_stairs(draft)
            rewards.hide_the_key(draft, luck)
            rewards.set_the_prize(draft, luck)
            furniture.furnish(draft, luck)
            rewards.scatter_treasure(draft, luck)
            rewards.add_an_informant(draft, luck)
            traps.lay(draft, luck)
            garrison.muster(draft, luck, scale.threat[difficulty])
        except Cramped:
            continue
        return assembly.quest(draft, kit.game)
