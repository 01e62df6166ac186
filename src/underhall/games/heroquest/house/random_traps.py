from msgspec.structs import replace

from underhall.dungeon.actions import Discard
from underhall.dungeon.grid import Mask, Square, has, mask, only
from underhall.dungeon.quest import Posted, Quest
from underhall.engine.words import N_
from underhall.games.heroquest.events import Did, TrapFound
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.house import boulder, trap_table
from underhall.games.heroquest.kinds import Check, Doing, Loss
from underhall.games.heroquest.questions import Sinking
from underhall.games.heroquest.rules import combat, dice, gear, harm, reveal, rewards, search, traps
from underhall.games.heroquest.state import Condition, Hero, Trap, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play, World

BOLT_DICE, BLADE_DICE, BLADE_ROW, GAS_MIND_DICE = 3, 2, 3, 3
GAS_DAMAGE = (2, 3, 3)
LOCK_DAMAGE, LOCK_GOLD = 3, 50
LONG_PIT_DAMAGE, ITEMS_SUNK = 2, 2
CLIMBS_OUT_ON = (5, 6)


class RandomTraps(HouseRule):
    option = "random-traps"
    title = N_("The D12 trap table")
    help = N_(
        "Each trap is rolled on a table of twelve, from darts and gas to quicksand and a boulder."
    )

    def when_off(self, quest: Quest) -> Quest:
        lost = trap_table.ONLY_ON_THE_TABLE
        plain = (replace(trap, kind="") if trap.kind in lost else trap for trap in quest.traps)
        return replace(quest, traps=tuple(plain))

    def hidden_traps(self, world: World, traps: list[Trap], salt: int) -> list[Trap]:
        return trap_table.roll_all(world, traps, salt)

    def finds(self, world: World, hero: Hero, trap: Trap) -> bool:
        return trap.kind not in ("giant-boulder", "wandering-monster")

    def searched(self, play: Play, hero: Hero, where: Mask) -> bool:
        """A wandering monster comes for whoever searches where it lurks."""
        lurking = traps.uncover(
            play, hero, where, lambda t: t.kind == "wandering-monster", rule="heroquest.stalker"
        )
        for trap in lurking:
            traps.spring(play, hero, trap, hero.at)
        return bool(lurking)

    def laid_out(self, play: Play, hero: Hero, squares: Mask) -> None:
        rule = "heroquest.quicksand"
        for trap in traps.uncover(play, hero, squares, lambda t: t.kind == "quicksand", rule=rule):
            play.record(TrapFound(trap.kind, trap.at), rule=rule)

    def turn_begins(self, play: Play, turn: Turn, hero: Hero) -> None:
        trap = play.state.trap_on(hero.at)
        if trap and trap.kind in ("long-pit", "quicksand"):
            face = dice.shown_d6(play, hero, Check.CLIMB_OUT, rule=f"heroquest.{trap.kind}")
            if face not in CLIMBS_OUT_ON:
                turn.steps = 0

    def monsters_turn_begins(self, play: Play) -> None:
        for each in list(play.state.boulders):
            boulder.roll_on(play, each)

    def disarmed(self, play: Play, hero: Hero, trap: Trap) -> None:
        if trap.kind == "exploding-lock" and not trap.fixed:
            _take_the_locks_gold(play, trap)

    def springs(self, play: Play, hero: Hero, trap: Trap, came: Square) -> bool:
        rule = f"heroquest.{trap.kind}"
        match trap.kind:
            case "poison-dart":
                toxicity = dice.d12(play, hero, Check.DART_POISON, rule=rule)
                harm.wound(
                    play, hero, toxicity, rule=rule, means=traps.means_of(play.world, trap.kind)
                )
            case "crossfire":
                _crossfire(play, hero, rule)
            case "long-pit":
                harm.wound(play, hero, LONG_PIT_DAMAGE, rule=rule)
            case "poisonous-gas":
                _gas(play, hero, trap, rule)
            case "swinging-blade":
                _blade(play, hero, trap, came, rule)
            case "exploding-lock":
                harm.wound(play, hero, LOCK_DAMAGE, rule=rule)
                _take_the_locks_gold(play, trap)
            case "wandering-monster":
                _stalker(play, hero, "heroquest.stalker")
            case "giant-boulder":
                boulder.drop(play, hero, came)
            case "quicksand":
                _sink(play, hero, rule)
            case _:
                return False
        return True


def would_drown(hero: Hero) -> bool:
    """In quicksand. A follower can carry nothing to discard, and is spared."""
    return len(hero.items) < ITEMS_SUNK and not hero.is_follower


def _take_the_locks_gold(play: Play, trap: Trap) -> None:
    if rewards.pays_now(play.state, f"lock {trap.at}"):
        rewards.pay(play, LOCK_GOLD, rule="heroquest.exploding-lock")


def _crossfire(play: Play, hero: Hero, rule: str) -> None:
    for _ in range(dice.d12(play, hero, Check.BOLT_COUNT, rule=rule)):
        if hero.body:
            skulls = dice.skulls(play, hero, BOLT_DICE, Check.BOLT, rule=rule)
            harm.wound(play, hero, combat.defend(play, hero, skulls, by="trap"), rule=rule)


def _gas(play: Play, springer: Hero, trap: Trap, rule: str) -> None:
    """In a corridor it fills four squares by four, as far as walls and shut doors let it."""
    survey = Survey(play.world, play.state)
    cloud = play.world.layout.room_of(trap.at)
    if play.world.in_corridor(trap.at):
        (x, y), span = survey.grid.points[trap.at], range(-1, 3)
        square = survey.grid.cover((x + across, y + down) for across in span for down in span)
        cloud = survey.floor.flood(only(trap.at), square)[-1] & square
    toxicity = dice.d12(play, springer, Check.GAS_POISON, rule=rule)
    for hero in [each for each in play.state.present() if has(cloud, each.at)]:
        means = traps.means_of(play.world, trap.kind)
        harm.wound(play, hero, GAS_DAMAGE[toxicity - 1], rule=rule, means=means)
        if toxicity == len(GAS_DAMAGE) and hero.body:
            _poison_the_mind(play, hero, rule)


def _poison_the_mind(play: Play, hero: Hero, rule: str) -> None:
    world = play.world
    lost = dice.skulls(play, hero, GAS_MIND_DICE, Check.GAS_MIND, rule=rule)
    hero.mind_lost += min(lost, world.mind(hero))
    if lost and harm.dies_of_a_lost_mind(play, hero, rule=rule):
        return
    turns = dice.shown_d6(play, hero, Check.GAS_SHOCK, rule=rule)
    if play.state.turn_of(hero):  # this turn's end is not one of them
        turns += 1
    hero.shock = max(hero.shock, turns)
    harm.give_condition(play, hero, Condition.SHOCKED, rule=rule)


def _blade(play: Play, springer: Hero, trap: Trap, came: Square, rule: str) -> None:
    survey = Survey(play.world, play.state)
    across, down = reveal.toward(play.world, came, trap.at if came == springer.at else springer.at)
    ahead = survey.floor.line(springer.at, across + down * survey.grid.width, survey.known)
    row = mask([springer.at, *ahead[: BLADE_ROW - 1]])
    skulls = dice.skulls(play, springer, BLADE_DICE, Check.BLADE, rule=rule)
    for hero in [each for each in play.state.present() if has(row, each.at)]:
        harm.wound(play, hero, skulls, rule=rule)


def _stalker(play: Play, hero: Hero, rule: str) -> None:
    attack = dice.d12(play, hero, Check.STALKER_ATTACK, rule=rule)
    defend = dice.d12(play, hero, Check.STALKER_DEFENCE, rule=rule)
    body = dice.d12(play, hero, Check.STALKER_BODY, rule=rule)
    posted = Posted("stalker", (0, 0), attack=attack, defend=defend, body=body)
    search.wander_in(play, hero, reveal.from_card(play.world, posted))


def _sink(play: Play, hero: Hero, rule: str) -> None:
    harm.wound(play, hero, 1, rule=rule)
    if not hero.body or hero.is_follower:
        return
    if would_drown(hero):
        play.record(Did(hero.id, Doing.DROWNS), rule=rule)
        harm.fall(play, hero)
        return
    for _ in range(ITEMS_SUNK):
        items = [Discard(name) for name in dict.fromkeys(hero.items)]
        gear.lose(play, hero, play.ask(hero.id, Sinking(), items).item, Loss.SUNK, rule=rule)
