"""What the bot is aiming at, and what things are worth to it."""

from functools import cached_property
from math import sqrt

from msgspec.structs import replace

from underhall.games.shadow.box import GRAY, SKILLS, Chain, Counter
from underhall.games.shadow.land import LAIR
from underhall.games.shadow.rules import combat, counters, dragon, encounters, items, tasks, trials
from underhall.games.shadow.rules.encounters import HIGHEST_TRAINED
from underhall.games.shadow.rules.trials import HIGHEST_SKILL
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.world import SOLO_TURNS, World

QUEST = 9.0
"""The worth of a step toward a magic weapon. A cube that adds a die is worth about 3."""
_HOPELESS = 0.1
"""A trial may be tried turn after turn, but below this chance it would take too many."""

_GOODS = {"strength": 4, "armour": 5, "shield": 3, "helmet": 3, "ring": 3, "healing-potion": 5,
          "sandals": 3, "broom": 4, "camel": 3, "bag-of-gold": 2, "waterskin": 1, "map": 1,
          "rope": 5, "pegasus": 1.5}  # fmt: skip


class Values:
    """For one hero, in one position."""

    def __init__(self, world: World, state: State, hero: Hero) -> None:
        self.world, self.state, self.hero, self.box = world, state, hero, world.box
        self.rival, self.chain = state.rival_of(hero), world.chain_of(hero)
        self.weapon = world.magic_weapon(hero)
        self.health_lost = world.most_health(hero) - hero.health
        self.stamina = hero.health + world.artificial_health(hero)
        guard = state.face_up("dragon-man")
        self.guarded = bool(guard and counters.blocks(world, state, hero, guard))
        self.barred = self.guarded and "rope" not in hero.items
        """The only way into the lair is to beat the Dragon Man."""

    def skill_of(self, chain: Chain) -> str:
        return self.box.items[chain.weapon].skill

    @cached_property
    def skill(self) -> str:
        """The one to build up: its weapon's, or the best that still has a weapon to be had."""
        return max(map(self.skill_of, self.open_chains()), key=self._strength)

    def open_chains(self) -> list[Chain]:
        """Its own, or until it has one, all but the rival's."""
        if self.chain:
            return [self.chain]
        taken = self.world.chain_of(self.rival) if self.rival else None
        return [chain for chain in self.box.chains if chain != taken]

    @property
    def rival_is_armed(self) -> bool:
        return bool(self.rival and self.world.magic_weapon(self.rival))

    def _strength(self, skill: str) -> float:
        return self.hero.skills[skill] + self.hero.cubes[skill] / 3

    def suits(self, chain: Chain) -> bool:
        """The longer the search has taken, the less choosy it is."""
        shortfall = self._strength(self.skill) - self._strength(self.skill_of(chain))
        easy = self.world.has(self.hero, "versatile")
        return easy or shortfall <= 0.7 + self.state.round / 10

    @cached_property
    def chance_wanted(self) -> float:
        """The chance at which it will face the dragon."""
        state = self.state
        if state.last_turns is not None:
            return 0.98
        if self.world.solo:
            return min(0.8, (SOLO_TURNS - 4 - state.round) * 0.07)
        shut_in = self.barred and self.hero.at == LAIR  # leaving costs two more Dragon Man fights
        reasons_to_hurry = [self.rival_is_armed, shut_in].count(True)
        return 0.85 - 0.15 * reasons_to_hurry - max(0, state.round - 25) * 0.01

    @property
    def out_of_time(self) -> bool:
        """In the last turns of a solo game there is none to spare for anything but the dragon."""
        return self.world.solo and self.chance_wanted <= 0 and self.ready

    @cached_property
    def ready(self) -> bool:
        """It would face the dragon now."""
        return self._would_attack(self.hero)

    @cached_property
    def ready_once_healed(self) -> bool:
        return self._would_attack(replace(self.hero, health=self.world.most_health(self.hero)))

    def _would_attack(self, hero: Hero) -> bool:
        chance = (
            dragon.chance_to_slay(self.world, self.state, hero, self.skill) if self.weapon else 0
        )
        return chance > 0 and chance >= self.chance_wanted

    def cube(self, skill: str) -> float:
        cubes = self.hero.cubes[skill]
        if cubes == self.world.most_cubes:
            return 0
        if skill == self.skill or self.world.has(self.hero, "versatile"):
            worth = 3.5 if cubes < 3 else 2
            return worth if skill == self.skill else worth - 1
        spare = sum(self.hero.cubes.values()) - self.hero.cubes[self.skill]
        return 2 if spare < self.state.lair_gold else 0.8

    @cached_property
    def gold(self) -> float:
        return 1.5 if self.hero.gold < 4 else 0.4

    @cached_property
    def casting(self) -> float:
        """The chance that a spell works."""
        return trials.outside_a_fight(self.world, self.hero, "magic").chance

    def item(self, name: str) -> float:
        card, chain = self.box.items[name], self.world.chains.get(name)
        if chain:
            if chain != self.chain and not self.suits(chain):
                return 0
            return QUEST + 1 if name == chain.weapon else QUEST
        if name == combat.LIGHTNING and self.skill == "magic":
            return 3
        if name == "vision" and not self.chain and self.casting > 0.55:
            return 1.2
        return _GOODS.get(name, 2 if card.skill == self.skill and not self.weapon else 0.5)

    def gain(self, name: str) -> float:
        return self.item(name) if items.may_hold(self.world, self.hero, name) else 0

    @property
    def would_shop(self) -> bool:
        """One slot is kept free for the magic weapon."""
        slots = items.SLOTS if self.weapon else items.SLOTS - 1
        return bool(self.state.market) and len(items.in_slots(self.world, self.hero)) < slots

    def fight(self, enemy: Counter, skill: str, chance: float) -> float:
        prize = enemy.cubes * self.cube(skill) + enemy.gold * self.gold + 0.3
        if enemy.item:
            prize += self.gain(enemy.item)
        if GRAY in enemy.spots and self.barred and self.ready:
            prize += 4 * QUEST
        if enemy.penalty == "led" or (enemy.penalty == "cube" and any(self.hero.cubes.values())):
            loss = 2.0
        else:
            loss = 30 if self.stamina == 1 else 4 / self.stamina
        return chance * prize - (1 - chance) * loss

    def fights(self, enemy: Counter) -> dict[str, float]:
        """The worth of each way to fight it. Lightning is not cast down to the last health."""
        world, state, hero = self.world, self.state, self.hero
        ways = combat.ways(world, state, hero, enemy)
        worths = {skill: self.fight(enemy, skill, trial.chance) for skill, trial in ways.items()}
        if combat.LIGHTNING in hero.items and "magic" not in ways and hero.health > 2:
            chance = combat.by_lightning(world, state, hero, enemy).chance
            cast = self.fight(enemy, "magic", chance) - 4 / self.stamina
            fizzled = max(worths.values()) - self.item(combat.LIGHTNING)
            worths[combat.LIGHTNING] = self.casting * cast + (1 - self.casting) * fizzled
        return worths

    def best_fight(self, enemy: Counter) -> tuple[float, str]:
        return max((worth, way) for way, worth in self.fights(enemy).items())

    def to_raise(self, most: int = HIGHEST_TRAINED) -> str:
        """Its own skill, and after that the one that it would need against the Dragon Man."""
        hero = self.hero
        full = trials.skilled(self.world, hero, self.skill, 0).target >= HIGHEST_SKILL
        wanted = [] if full or (self.barred and self.ready_once_healed) else [self.skill]
        if self.barred:
            wanted.append(self.best_fight(self.box.counters["dragon-man"])[1])
        return next(
            (skill for skill in wanted if skill in SKILLS and hero.skills[skill] < most), ""
        )

    def appeal(self, name: str) -> float:
        """The worth of dealing with a face-up counter."""
        world, hero, card = self.world, self.hero, self.box.counters[name]
        if not world.sees(hero, name) or card.kind in ("artifact", "fixture"):
            return 0
        if card.kind == "enemy":
            return self.best_fight(card)[0]
        if card.kind == "task":
            worth = self.task(name) * (0.4 if card.find else 0.6)
            return worth if len(hero.tasks) < tasks.MOST else 0
        if encounters.refusal(world, hero, name):
            return 0
        if card.kind == "trial":
            chance = encounters.trial_of(world, hero, card).chance
            return self.gain(card.item) * (sqrt(chance) if chance > _HOPELESS else chance)
        if card.kind == "craftsman":
            return QUEST
        if card.kind == "trainer":
            return 8 if self.to_raise() else 0
        return self._encounter(name)

    def task(self, name: str) -> float:
        card = self.box.counters[name]
        return card.cubes * self.cube(self.skill) + card.gold * self.gold

    @property
    def healing(self) -> float:
        if not self.health_lost or self.out_of_time:
            return 0
        urgency = 14 if self.stamina == 1 else 0
        if self.ready_once_healed and not self.ready:
            urgency += 14
        return self.health_lost**2 * 0.7 + urgency

    def _encounter(self, name: str) -> float:
        hero = self.hero
        if name == "cerberos":
            others = any(hero.cubes[skill] for skill in SKILLS if skill != self.skill)
            has_spare_cube = others or hero.cubes[self.skill] not in (1, 3)  # or a die is lost
            return 6 if has_spare_cube and hero.health > 2 and self.to_raise(HIGHEST_SKILL) else 0
        if name == "juggler":
            return self.cube(self.skill) / 2 - self.gold * 0.6
        if name == "healer":
            return self.healing * 0.7 if hero.health > 1 else 0
        return self.healing * 0.6 - self.gold if name == "herbalist" else 0
