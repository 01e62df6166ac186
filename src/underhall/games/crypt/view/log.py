"""Each event as a line of the log, with what to animate for it."""

from underhall.engine.events import Event
from underhall.engine.scene import Line, Rise, Span, Walk
from underhall.engine.spans import say, say_marked, say_n, sequel
from underhall.engine.words import N_, _
from underhall.games.crypt import cells
from underhall.games.crypt import events as e
from underhall.games.crypt.box import MISS
from underhall.games.crypt.view import board, cards, duel, names
from underhall.games.crypt.world import World

_FINDS = (
    N_("*{champion}* explores, and finds *a {shape}*."),
    N_("*{champion}* explores, and finds *a {shape} with a {first}*."),
    N_("*{champion}* explores, and finds *a {shape} with a {first} and a {second}*."),
)
_FINDS_THE_EXIT = (
    N_("*{champion}* explores, and finds *the Exit*."),
    N_("*{champion}* explores, and finds *the Exit with a {first}*."),
    N_("*{champion}* explores, and finds *the Exit with a {first} and a {second}*."),
)
_RISES = {"attack": N_("*Attack* rises by 1."), "defence": N_("*Defence* rises by 1.")}


def tell(world: World, event: Event) -> Line:
    for teller in (_exploring, _carrying, _fighting, _aftermath):
        if line := teller(world, event):
            return line
    raise TypeError(event)


def _by(world: World, champion: str, text: str, /, **holes: object) -> Line:
    """A line in a champion's colour. The text is marked, and has the hole `champion`."""
    spans = say_marked(text, champion=names.champion(world, champion), **holes)
    return Line(spans, world.box.champions[champion].colour)


def _exploring(world: World, event: Event) -> Line | None:
    match event:
        case e.DeckBegun(deck=deck):
            return Line(say("Dungeon deck {deck}", deck=deck), style="heading")
        case e.TileDrawn(champion=champion, tile=tile):
            text, holes = board.describe(world, tile, _FINDS, _FINDS_THE_EXIT)
            return _by(world, champion, text, **holes)
        case e.TilePlaced(secret_door=True):
            return sequel(say("The tile is laid behind a secret door."))
        case e.TilePlaced():
            return sequel(say("The tile is laid."))
        case e.Moved():
            return _moved(world, event)
        case e.Waited(champion=champion):
            return _by(world, champion, N_("*{champion}* passes."))
    return None


def _moved(world: World, event: e.Moved) -> Line:
    walk = Walk(event.champion, [cells.point(cell) for cell in event.path])
    line = Line([], world.box.champions[event.champion].colour, cues=[walk])
    if event.rule in ("crypt.fight", "crypt.referee"):  # their own lines tell of the move
        line.style = "sequel"
    else:
        line.text = say_n(
            "*{champion}* moves {n} tile.",
            "*{champion}* moves {n} tiles.",
            len(event.path),
            champion=names.champion(world, event.champion),
        )
    return line


def _carrying(world: World, event: Event) -> Line | None:
    match event:
        case e.Searched(champion=champion, treasure=item):
            text = N_("*{champion}* searches a chest: *{item}*.")
            line = _by(world, champion, text, item=names.treasure(world, item))
            line.card = cards.treasure_card(world, item)
            return line
        case e.Drank(champion=champion, potion=item):
            text = N_("*{champion}* drinks the *{potion}*.")
            return _by(world, champion, text, potion=names.treasure(world, item))
        case e.Handed(champion=champion, taker=taker, treasure=item):
            text = N_("*{champion}* hands the *{item}* to *{partner}*.")
            partner = names.champion(world, taker)
            return _by(world, champion, text, item=names.treasure(world, item), partner=partner)
        case e.Gathered(champion=champion, treasures=items):
            text = N_("*{champion}* gathers up *{items}*.")
            return _by(world, champion, text, items=names.treasures(world, items))
    return None


def _fighting(world: World, event: Event) -> Line | None:
    match event:
        case e.FightBegan(bout=now):
            text = N_("*{champion}* fights the *{monster}*.")
            line = _by(world, now.champion, text, monster=names.monster(world, now.monster))
        case e.Blasted(bout=now, damage=damage):
            text = N_("*{champion}* blasts it for *{damage} damage*.")
            line = _by(world, now.champion, text, damage=damage)
        case e.Shuffled(bout=now):
            line = Line(say("Both attack decks are shuffled."))
        case e.ChampionStruck(bout=now, card=card):
            line = _by(world, now.champion, N_("*{champion}* strikes."))
            line.dice, line.result = [duel.champion_face(card)], _blow(event)
        case e.MonsterStruck(bout=now, card=card):
            monster = names.monster(world, now.monster)
            if now.monster_health:
                spans = say("The *{monster}* strikes back.", monster=monster)
            else:
                spans = say("The *{monster}* strikes back as it dies.", monster=monster)
            line = Line(spans, cards.FOE_COLOUR, [duel.monster_face(card)], _reply(event))
        case _:
            return None
    line.duel = duel.duel(world, now, between_rounds=not isinstance(event, e.ChampionStruck))
    return line


def _blow(event: e.ChampionStruck) -> list[Span]:
    if event.card == MISS:
        return say("A miss.")
    return say(
        "Attack {attack} + {card}: *{result}*.",
        attack=event.attack,
        card=int(event.card),
        result=_damage(event.damage),
    )


def _reply(event: e.MonsterStruck) -> list[Span]:
    if event.card == MISS:
        return say("A miss.")
    return say(
        "Attack {attack} + {card} − Defence {defence}: *{result}*.",
        attack=event.bout.monster_attack,
        card=int(event.card),
        defence=event.bout.defence,
        result=_damage(event.damage),
    )


def _damage(amount: int) -> str:
    return _("{damage} damage", damage=amount) if amount else _("no damage")


def _aftermath(world: World, event: Event) -> Line | None:
    match event:
        case e.Fled(champion=champion, monster=monster, to=to):
            text = N_("*{champion}* flees, and the *{monster}* heals.")
            line = _by(world, champion, text, monster=names.monster(world, monster))
            line.cues = [Walk(champion, [cells.point(to)])]
            return line
        case e.Slain(champion=champion, monster=monster):
            text = N_("*{champion}* has slain the *{monster}*.")
            return _by(world, champion, text, monster=names.monster(world, monster))
        case e.Grew(score=score):
            return sequel(say_marked(_RISES[score]))
        case e.Hurt(champion=champion, amount=amount):
            if event.rule == "crypt.obstruction":
                line = sequel(say("The scramble costs *{health} Health*.", health=amount))
            else:
                line = sequel(say("It costs *{health} Health*.", health=amount))
            line.cues = [Rise(champion, f"−{amount}", "harm", -amount)]
            return line
        case e.Healed(champion=champion, amount=amount):
            line = sequel(say("Regains *{health} Health*.", health=amount))
            line.cues = [Rise(champion, f"+{amount}", "heal", amount)]
            return line
        case e.Died(champion=champion):
            return _by(world, champion, N_("*{champion}* falls."))
        case e.Ended(escaped=escaped):
            return Line(say("Escape") if escaped else say("The crypt wins"), style="heading")
    return None
