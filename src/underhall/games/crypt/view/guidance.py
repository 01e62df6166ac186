"""How far the party has come, and what stands between it and the way out."""

from collections.abc import Iterable

from msgspec.structs import replace

from underhall.engine.decision import Decision
from underhall.engine.scene import count, listed
from underhall.games.crypt.cells import Cell
from underhall.games.crypt.rules import chests, flow, tiles
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, State
from underhall.games.crypt.world import World


def progress(world: World, state: State) -> str:
    names = {name: world.box.treasures[name].needed for name in world.needed}
    holders = {name: each.id for each in state.champions for name in each.items if name in names}
    if len(set(holders.values())) > 1:
        parts = [f"{listed([names[name] for name in sorted(holders)])} apart"]
    else:
        parts = [f"{names[name]} found" for name in sorted(holders)]
    dropped = (name for tile in state.tiles for name in tile.dropped)
    parts += [f"{names[name]} dropped" for name in dropped if name in names]
    return " · ".join([*parts, f"{count(len(tiles.undrawn(world, state)), 'tile')} left"])


def what_next(survey: Survey, decision: Decision) -> str:
    """Between fights. It follows the champion's name."""
    world, state, champion = survey.world, survey.state, survey.champion
    if any(escapes(survey, cell) for cell in survey.toll):
        return "the Exit is open."
    guarded = any(world.box.tiles[survey.tiles[at].card].exit for at in survey.barred)
    if guarded and _has_all(world, champion):
        return "fight for the Exit when you are ready."
    for cell in survey.toll:
        if lost := [name for name in survey.tiles[cell].dropped if name in world.needed]:
            return f"fetch {_named(world, lost)} from the fallen champion's pack."
    if (partner := state.partner) and not _has_all(world, champion):
        who, needed = world.box.champions[partner.id].name, _named(world, world.needed)
        if _has_all(world, partner):
            return f"help {who} to the Exit with {needed}, or pass."
        if {*champion.items, *partner.items}.issuperset(world.needed):
            own = _named(world, (name for name in world.needed if name in champion.items))
            if partner.at == champion.at:
                return f"hand {own} to {who}. One of you must carry {needed} out."
            return f"meet {who}. One of you must carry {needed} out."
    verbs = {option.partition(":")[0] for option in decision.options}
    possible: list[str] = [verb for verb in ("explore", "search", "fight") if verb in verbs]
    if partner and "explore" not in verbs:  # the way on may be the partner's to open
        possible.append("pass")
    if possible == ["fight"]:
        return "pick a monster to fight."
    *first, last = possible or ["move"]
    return f"{', '.join(first)} or {last}." if first else f"{last}."


def escapes(survey: Survey, cell: Cell) -> bool:
    return flow.has_escaped(survey.world, survey.state, replace(survey.champion, at=cell))


def where_the_tool_is(survey: Survey, obstruction: str) -> str:
    """For a champion who cannot pass it."""
    world, state = survey.world, survey.state
    tools = {n: card for n, card in world.box.treasures.items() if card.crosses == obstruction}
    for name, tool in tools.items():
        if state.partner and name in state.partner.items:
            who = world.box.champions[state.partner.id].name
            return f"You lack the tool for it. {who} has the {tool.name}."
    for name, tool in tools.items():
        if name not in chests.found(state):
            return f"You lack the tool for it. Try the {tool.chest} chests."
    return "You lack the tool for it, and no chest holds one."


def _has_all(world: World, champion: Champion) -> bool:
    return all(name in champion.items for name in world.needed)


def _named(world: World, needed: Iterable[str]) -> str:
    return listed([f"the {world.box.treasures[name].needed}" for name in needed])
