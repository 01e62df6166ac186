"""Each question in words, and each option as something to click."""

from msgspec.structs import replace

from underhall.engine.decision import Decision
from underhall.engine.scene import Choice, Prompt, offer_tips, percent
from underhall.games.crypt import cells
from underhall.games.crypt.cells import Cell
from underhall.games.crypt.questions import Blast
from underhall.games.crypt.rules import chests, tiles
from underhall.games.crypt.rules.bout import Bout, ahead, blasted, bout, prospect
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Fight, Tile
from underhall.games.crypt.view import cards, guidance
from underhall.games.crypt.view.tiling import piece_id, shown_tile

# Each is keyed by the verb that it explains, the most pressing first.
_TIPS = {
    "explore": "Exploring draws a tile. Pick its button, or a green arrow if there is one.",
    "place": (
        "Pick a faint tile to lay it there. If it can face more ways than one, a round arrow "
        "or R turns it."
    ),
    "flee": (
        "In a fight, no card comes back until its whole deck is used. If you flee, the monster "
        "heals."
    ),
    "search": "Pick a chest that no monster guards to search it. It may be trapped.",
    "fight": "Monsters stay where they are. Point at one for the odds before you fight it.",
    "drink": "To drink a potion, open its glowing card. In a fight it has a button of its own.",
    "give": "On your partner's tile you can hand things over: open your own card.",
}


def prompt(survey: Survey, seat: str | None, decision: Decision) -> Prompt:
    world, state = survey.world, survey.state
    who = world.box.champions[decision.seat].name
    if seat != decision.seat:
        return Prompt(seat=decision.seat, text=f"{who} is thinking.")
    asked = Prompt(seat=decision.seat, text=f"{who}: ")
    if state.fight:
        blast = isinstance(decision.question, Blast)
        asked.text += "blast it first?" if blast else "fight on, or flee?"
        asked.choices = [
            _in_fight(survey, state.fight, option) for option in decision.options[::-1]
        ]
    elif state.drawn:
        asked.text += "place the tile." if survey.frontier else "place it behind a secret door."
        asked.detail = f"It is {cards.tile_name(world, state.drawn)}."
        asked.choices = _placings(survey)
        asked.refusals = {"": "The new tile must go on one of the faint places."}
    else:
        asked.text += guidance.what_next(survey, decision)
        asked.choices = [c for option in decision.options for c in _between_fights(survey, option)]
        if state.passes and state.partner:
            asked.detail = f"{world.box.champions[state.partner.id].name} is waiting for you."
        asked.refusals = _refusals(survey, asked.choices)
    asked.tips = offer_tips("crypt", _TIPS, asked.choices)
    return asked


def _odds(survey: Survey, now: Bout) -> str:
    odds = prospect(survey.world, now)
    return f"{percent(odds.win)} to win · {odds.loss:.1f} Health lost on average"


def _in_fight(survey: Survey, fight: Fight, option: str) -> Choice:
    world, now = survey.world, bout(survey.world, survey.champion, fight)
    if option == "attack":
        return Choice(option=option, label="Attack", detail=_odds(survey, now), weight="main")
    if option == "flee":
        return Choice(option=option, label="Flee", detail="The monster heals", icon="run")
    if option == "blast":
        detail = _odds(survey, blasted(world, now))
        strength = world.box.champions[now.champion].blast_damage
        label = f"Blast for {strength} ({survey.champion.blasts} left)"
        return Choice(option=option, label=label, detail=detail, icon="fireball")
    potion = world.box.treasures[option.removeprefix("drink:")]
    gain = min(potion.heals, world.most_health(now.champion) - now.health)
    return Choice(option=option, label=f"Drink +{gain}", detail=potion.name, icon=potion.icon)


def _placings(survey: Survey) -> list[Choice]:
    choices = []
    for option, placing in tiles.placings(survey).items():
        choice = _walk(survey, option, "Lay it here", cells.name(placing.at), placing.joined_to)
        choice.tile = shown_tile(survey, Tile(survey.state.drawn, placing.at, placing.openings))
        if not survey.frontier:  # the secret door is not open yet
            door = cells.side_toward(placing.at, placing.joined_to)
            choice.tile.sealed = choice.tile.sealed.replace(cells.letters(door), "")
        choice.tile.icons = [
            icon for _, icon in cards.tile_contents(survey.world, survey.state.drawn)
        ]
        sides = {"n": "north", "e": "east", "s": "south", "w": "west"}
        opens = ", ".join(sides[side] for side in choice.tile.openings)
        choice.detail = " · ".join(filter(None, [f"Opens {opens}", choice.detail]))
        choices.append(choice)
    return choices


def _toll(survey: Survey, toll: int) -> str:
    fatal = ", which is fatal" * (toll >= survey.champion.health)
    return f"The way there costs {toll} Health{fatal}" if toll else ""


def _walk(survey: Survey, option: str, label: str, target: str, to: Cell) -> Choice:
    detail = _toll(survey, survey.toll[to])
    path = [cells.point(cell) for cell in (survey.champion.at, *survey.way(to))]
    return Choice(option=option, label=label, detail=detail, target=target, path=path)


def _between_fights(survey: Survey, option: str) -> list[Choice]:
    world, (verb, _, what) = survey.world, option.partition(":")
    if verb == "explore":
        label = "Explore" if survey.frontier else "Find a secret door"
        toll = tiles.least_toll(survey)
        arrows = [
            Choice(
                option=option,
                label="Explore",
                detail=_toll(survey, toll) or "Draw a tile, then pick its place",
                target=cells.name(at),
                weight="faint",
            )
            for at in survey.frontier
        ]
        if toll:
            label += " (fatal)" if toll >= survey.champion.health else f" (−{toll} Health)"
        return [Choice(option=option, label=label, weight="plain" if toll else "main"), *arrows]
    if verb == "end-turn":
        return [Choice(option=option, label="Pass")]
    if option == f"give:{chests.GEAR}":
        return [
            Choice(option=option, label="Hand over my gear", detail="Weapons, armour and potions")
        ]
    if verb in ("drink", "give"):
        partner = survey.state.partner
        label = f"Drink {world.box.treasures[what].name}"
        choice = Choice(option=option, label=label, target=f"card:{what}")
        if verb == "give" and partner:
            choice.label = (
                f"Give {world.box.treasures[what].name} to {world.box.champions[partner.id].name}"
            )
            choice.weight = "faint"
        return [choice]
    at = cells.named(what)
    if verb == "search":
        return [_walk(survey, option, "Search the chest", piece_id("chest", at), at)]
    if verb == "fight":
        choice = _walk(survey, option, "Fight", piece_id("monster", at), survey.barred[at])
        now = ahead(world, survey.champion, world.box.tiles[survey.tiles[at].card].monster)
        arrived = replace(now, health=max(1, now.health - survey.toll[survey.barred[at]]))
        odds = _odds(survey, arrived) if now.monster_health else "It dies without a fight"
        if survey.champion.blasts:
            odds += f" · {percent(prospect(world, blasted(world, arrived)).win)} with a blast"
        choice.detail = " · ".join(filter(None, [odds, choice.detail]))
        choice.path.append(cells.point(at))
        return [choice]
    if guidance.escapes(survey, at):
        choice = _walk(survey, option, "Escape", what, at)
        button = Choice(option=option, label="Escape", detail=choice.detail, icon="dungeon-gate")
        if survey.toll[at] < survey.champion.health:
            button.weight = "main"
        else:
            button.label = "Escape (fatal)"
        return [choice, button]
    choice = _walk(survey, option, "Walk here", what, at)
    choice.weight = "plain" if survey.tiles[at].dropped else "unmarked"
    return [choice]


def _refusals(survey: Survey, choices: list[Choice]) -> dict[str, str]:
    why = {"": "A monster or an obstruction bars the way there."}
    for tile in survey.state.tiles:
        guarded = "Its guard must be killed first." if tile.monster else why[""]
        why[piece_id("chest", tile.at)] = guarded
        why[piece_id("monster", tile.at)] = why[""]
        if survey.toll_on(tile.card) is None:
            advice = guidance.where_the_tool_is(survey, survey.world.obstructions[tile.card])
            why[piece_id("obstruction", tile.at)] = advice
    why[cells.name(survey.champion.at)] = "You are here already."
    why |= dict.fromkeys(map(cells.name, survey.frontier), "No tile is left to lay.")
    offered = {choice.target for choice in choices} - {""}
    return {target: text for target, text in why.items() if target not in offered}
