"""Each event as a line of the log, with what to animate for it."""

from underhall.engine.events import Event
from underhall.engine.scene import Line, Rise, Span, Walk, count, say, sequel
from underhall.games.crypt import cells
from underhall.games.crypt import events as e
from underhall.games.crypt.box import MISS
from underhall.games.crypt.view import cards
from underhall.games.crypt.world import World


def tell(world: World, event: Event) -> Line:
    for teller in (_exploring, _carrying, _fighting, _fate):
        if line := teller(world, event):
            return line
    raise TypeError(event)


def _by(world: World, champion: str, template: str, *strong: object) -> Line:
    card = world.box.champions[champion]
    return Line(say("{} " + template, card.name, *strong), card.colour)


def _exploring(world: World, event: Event) -> Line | None:
    match event:
        case e.DeckBegun(deck=deck):
            return Line([Span(f"Dungeon deck {deck}")], style="heading")
        case e.TileDrawn(champion=champion, tile=tile):
            return _by(world, champion, "explores, and finds {}.", cards.tile_name(world, tile))
        case e.TilePlaced(secret_door=secret):
            return sequel("The tile is laid" + " behind a secret door" * secret + ".")
        case e.Moved(champion=champion, path=path):
            line = _by(world, champion, f"moves {count(len(path), 'tile')}.")
            line.cues = [Walk(champion, [cells.point(cell) for cell in path])]
            if event.rule in ("crypt.fight", "crypt.referee"):  # their own lines say it
                line.text, line.style = [], "sequel"
            return line
        case e.Waited(champion=champion):
            return _by(world, champion, "passes.")
    return None


def _carrying(world: World, event: Event) -> Line | None:
    treasures = world.box.treasures
    match event:
        case e.Searched(champion=champion, treasure=name):
            line = _by(world, champion, "searches a chest: {}.", treasures[name].name)
            line.card = cards.treasure_card(world, name)
            return line
        case e.Drank(champion=champion, potion=name):
            return _by(world, champion, "drinks the {}.", treasures[name].name)
        case e.Handed(champion=champion, taker=taker, treasure=name):
            return _by(
                world,
                champion,
                "hands the {} to {}.",
                treasures[name].name,
                world.box.champions[taker].name,
            )
        case e.Gathered(champion=champion, treasures=names):
            return _by(
                world, champion, "gathers up {}.", ", ".join(treasures[n].name for n in names)
            )
    return None


def _fighting(world: World, event: Event) -> Line | None:
    monsters = world.box.monsters
    match event:
        case e.FightBegan(bout=now):
            line = _by(world, now.champion, "fights the {}.", monsters[now.monster].name)
        case e.Blasted(bout=now, damage=damage):
            line = _by(world, now.champion, "blasts it for {}.", f"{damage} damage")
        case e.Shuffled(bout=now):
            line = Line([Span("Both attack decks are shuffled.")])
        case e.ChampionStruck(bout=now, card=card, attack=attack, damage=damage):
            line = _by(world, now.champion, "strikes.")
            line.dice = [cards.attack_card(card, monster=False)]
            line.result = _sum(f"Attack {attack} + {card[1:]}", card, damage)
        case e.MonsterStruck(bout=now, card=card, damage=damage):
            how = "strikes back." if now.monster_health else "strikes back as it dies."
            line = Line(say("The {} " + how, monsters[now.monster].name), cards.FOE_COLOUR)
            line.dice = [cards.attack_card(card, monster=True)]
            line.result = _sum(
                f"Attack {now.monster_attack} + {card[1:]} − Defence {now.defence}", card, damage
            )
        case _:
            return None
    line.duel = cards.duel(world, now, between_rounds=not isinstance(event, e.ChampionStruck))
    return line


def _sum(working: str, card: str, damage: int) -> list[Span]:
    return say("A miss.") if card == MISS else say(working + ": {}.", f"{damage or 'no'} damage")


def _fate(world: World, event: Event) -> Line | None:
    match event:
        case e.Fled(champion=champion, monster=monster, to=to):
            line = _by(
                world, champion, "flees, and the {} heals.", world.box.monsters[monster].name
            )
            line.cues = [Walk(champion, [cells.point(to)])]
            return line
        case e.Slain(champion=champion, monster=monster):
            return _by(world, champion, "has slain the {}.", world.box.monsters[monster].name)
        case e.Grew(score=score):
            return sequel("{} rises by 1.", score)
        case e.Hurt(champion=champion, amount=amount):
            cause = "The scramble" if event.rule == "crypt.obstruction" else "It"
            line = sequel(cause + " costs {}.", f"{amount} Health")
            line.cues = [Rise(champion, f"−{amount}", "harm", -amount)]
            return line
        case e.Healed(champion=champion, amount=amount):
            line = sequel("Regains {}.", f"{amount} Health")
            line.cues = [Rise(champion, f"+{amount}", "heal", amount)]
            return line
        case e.Died(champion=champion):
            return _by(world, champion, "falls.")
        case e.Ended(escaped=escaped):
            return Line([Span("Escape" if escaped else "The crypt wins")], style="heading")
    return None
