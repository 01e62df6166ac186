"""`underhall odds crypt`"""

from typing import Annotated

from msgspec.structs import replace

from underhall.engine.errors import UnderhallError, known_id
from underhall.engine.rules import Odds
from underhall.games.crypt import box
from underhall.games.crypt.cells import ORIGIN
from underhall.games.crypt.rules import bout
from underhall.games.crypt.state import Champion
from underhall.games.crypt.world import Setup, World

_MOST = 100


def fight(
    champion: Annotated[str, "The champion's id."] = "wolfhowl",
    monster: Annotated[str, "The monster's id."] = "dragon",
    attack: Annotated[int | None, "Attack with the weapon; by default the champion's own."] = None,
    defence: Annotated[int | None, "Defence with armour; by default the champion's own."] = None,
    health: Annotated[int | None, "Health; by default the champion's full Health."] = None,
    blast: Annotated[bool, "A champion who has a blast opens with it."] = False,
    last_gasp: Annotated[bool, "A monster slain by the first blow still strikes once."] = True,
    parts: box.Box | None = None,
) -> Odds:
    """The chance of winning a fight to the end with no potion, and of each loss of Health."""
    parts = parts or box.standard()
    champion = known_id("champion", champion, parts.champions)
    monster = known_id("monster", monster, parts.monsters)
    given = {"attack": attack, "defence": defence, "health": health}
    scores = {name: value for name, value in given.items() if value is not None}
    for name, value in scores.items():
        if not (least := int(name == "health")) <= value <= _MOST:
            raise UnderhallError(f"--{name} must be from {least} to {_MOST}, not {value}")
    world = World(Setup(parts, "solo", (champion,), {"last-gasp": last_gasp}))
    if attack is not None and not any(bout.damage(attack, card) for card in parts.champion_cards):
        raise UnderhallError(f"with --attack {attack}, no card would do any damage")
    start = bout.ahead(world, Champion(champion, ORIGIN, world.most_health(champion)), monster)
    odds = bout.prospect(world, replace(bout.blasted(world, start) if blast else start, **scores))
    who = f"{parts.champions[champion].name} beats the {parts.monsters[monster].name}"
    return Odds(f"{who} {odds.win:.1%} of the time", odds.losses, odds.win)
