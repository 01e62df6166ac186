"""The search bot plans its errands against the clock, as playouts of this game are too noisy."""

from underhall.engine.decision import Decision
from underhall.engine.lookahead import Lookahead
from underhall.games.shadow.bot import answers, playing
from underhall.games.shadow.bot.itinerary import Itinerary
from underhall.games.shadow.bot.mind import Mind
from underhall.games.shadow.bot.outlook import Clock, Outlook, one_more
from underhall.games.shadow.bot.travel import Travel
from underhall.games.shadow.box import SKILLS, Chain
from underhall.games.shadow.questions import END_TURN, GainCube, HeroTurn, LoseCube, Take
from underhall.games.shadow.state import State
from underhall.games.shadow.world import World


class _Resolved(Mind):
    """The heuristic, held to the chain that the plan follows."""

    def __init__(self, outlook: Outlook) -> None:
        super().__init__(outlook.world, outlook.state, outlook.hero)
        self.skill, self._chosen = outlook.skill, outlook.chain

    def suits(self, chain: Chain) -> bool:
        return chain == self._chosen


def _plan(world: World, state: State, decision: Decision, budget: int) -> str | None:
    question, options = decision.question, decision.options
    planned = isinstance(question, HeroTurn | Take | GainCube | LoseCube)
    if state.last_turns is not None or not planned:
        return None
    mind = Mind(world, state, next(hero for hero in state.heroes if hero.id == decision.seat))
    outlook = _best_chain(mind, question.item if isinstance(question, Take) else "")
    if isinstance(question, Take):
        return answers.advise(_Resolved(outlook), decision).option
    if not isinstance(question, HeroTurn):
        return _best_cube(outlook, options, 1 if isinstance(question, GainCube) else -1)
    usual = playing.advise(_Resolved(outlook), options).option
    if state.now.cornered or usual.startswith(("take", "use:healing-potion")):
        return usual
    option = Itinerary(outlook, options).best(budget)
    if option == END_TURN and usual.startswith(("accept", "market", "steal")):
        return usual  # It costs no time.
    return option


def _best_chain(mind: Mind, offered: str) -> Outlook:
    world, state, clock = mind.world, mind.state, Clock(Travel(mind))
    if offered in world.chains:
        state.lying.append((mind.hero.at, offered))  # The game is an imagined one.
    taken = mind.rival and world.chain_of(mind.rival)
    chains = [mind.chain] if mind.chain else [each for each in world.box.chains if each != taken]
    return max((Outlook(clock, each) for each in chains), key=lambda each: each.value(each.now))


def _best_cube(outlook: Outlook, options: tuple[str, ...], change: int) -> str:
    def worth(option: str) -> tuple[float, bool]:
        now, skill = outlook.now, option.partition(":")[2]
        if not skill:
            return outlook.value(now._replace(gold=now.gold + 1)), False
        cubes = one_more(now.cubes, SKILLS.index(skill), change)
        # Of two that change nothing yet, the rarer colour brings a die against the guard nearer.
        return outlook.value(now._replace(cubes=cubes)), outlook.hero.cubes[skill] == min(now.cubes)

    return max(options, key=worth)


LOOKAHEAD: Lookahead[World, State] = Lookahead(plan=_plan)
