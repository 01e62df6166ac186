"""Each event as a line of the log, with what to animate for it."""

from underhall.engine.events import Event
from underhall.engine.rules import DM
from underhall.engine.scene import Line, Rise, Span, Strike, Walk, count, say, sequel
from underhall.games.dnd import events as e
from underhall.games.dnd.box import SPECIAL, STOP_SEARCHING
from underhall.games.dnd.view import cards
from underhall.games.dnd.view.names import colour, item_name, name, name_within
from underhall.games.dnd.world import World

_VERBS = {"potion": "drinks", "artifact": "uses", "spell": "casts"}


def tell(world: World, event: Event) -> Line:
    for teller in (_course, _movement, _combat, _health, _items, _traps):
        if line := teller(world, event):
            return line
    raise TypeError(event)


def _by(world: World, figure: str, template: str, *strong: object) -> Line:
    """A line that begins with who did it."""
    return Line(say("{} " + template, name(world, figure), *strong), colour(world, figure))


def _course(world: World, event: Event) -> Line | None:
    match event:
        case e.RoundBegan(number=number):
            return Line([Span(f"Round {number}")], style="heading")
        case e.InitiativeDealt(order=order):
            seats = ("the monsters" if seat == DM else name(world, seat) for seat in order)
            return Line([Span(f"Initiative: {', '.join(seats)}.")])
        case e.InitiativeSwapped(hero=hero, other=other):
            return sequel(
                "{} and {} swap initiative.", name(world, hero), name_within(world, other)
            )
        case e.DoorOpened(hero=hero):
            return _by(world, hero, "opens a door.")
        case e.RoomLaidOut(room=mark):
            room = world.layout.rooms[mark]
            return Line([Span(f"{room.name}. ", strong=True), Span(room.note)], style="story")
        case e.Waited(figure=figure):
            return _by(
                world, figure, "waits for the others." if event.rule == "dnd.wait" else "waits."
            )
        case e.TurnMissed(figure=figure):
            return _by(world, figure, "misses a turn.")
        case e.TurnCutShort():
            return sequel("The turn ends.")
        case e.Ended(heroes_won=won):
            return Line(
                [Span("The heroes win" if won else "The dungeon master wins")], style="heading"
            )
    return None


def _movement(world: World, event: Event) -> Line | None:
    points = world.grid.points
    match event:
        case e.Placed(figure=figure):
            return _by(world, figure, "changes place." if figure in world.seats else "appears.")
        case e.Moved(figure=figure, path=path, sneaked=sneaked):
            if sneaked:
                line = _by(
                    world,
                    figure,
                    "sneaks through {}.",
                    " and ".join(name(world, m) for m in sneaked),
                )
            else:
                line = _by(world, figure, f"moves {count(len(path), 'square')}.")
            line.cues = [Walk(figure, [points[square] for square in path])]
            return line
        case e.Transported(figure=figure, to=to):
            line = sequel("{} is carried off to another square.", name(world, figure))
            line.cues = [Walk(figure, [points[to]])]
            return line
    return None


def _combat(world: World, event: Event) -> Line | None:
    match event:
        case e.Attacked(attacker=attacker, target=target, item=item):
            verb = "makes a power attack on" if event.rule == "dnd.power-attack" else "attacks"
            line = _by(world, attacker, verb + " {}", name(world, target))
            line.text.append(Span(f" with {item_name(world, item)}." if item else "."))
            line.dice, line.cues = (
                cards.faces(world, event.dice),
                [Strike(attacker, target, event.ranged)],
            )
            return line
        case e.Rerolled(dice=dice):
            return Line(
                [Span("One die is rolled again.")], dice=cards.faces(world, dice), style="sequel"
            )
        case e.Struck(target=target, damage=damage):
            sum_ = count(event.swords, "sword") + " × 2" * event.doubled
            sum_ += "".join(f" + 1 {bonus}" for bonus in event.bonuses)
            line = sequel(f"{sum_} − armour {event.armour}: {{}}.", f"{damage or 'no'} damage")
            line.cues = [] if damage else [Rise(target, "no harm", "plain")]
            return line
        case e.Dazed(figure=figure):
            line = sequel("{} will miss a turn.", name(world, figure))
            line.cues = [Rise(figure, "dazed", "magic")]
            return line
        case e.Weakened(monster=monster):
            return sequel("{} has no armour for now.", name(world, monster))
        case e.Blessed(weapon=weapon):
            return sequel("The next attack with {} is doubled.", item_name(world, weapon))
        case e.UndeadFaced(hero=hero, skulls=skulls):
            line = _by(world, hero, "tries to turn the undead.")
            line.dice = [cards.face(world, "turn-undead", skulls)]
            return line
    return None


def _health(world: World, event: Event) -> Line | None:
    match event:
        case e.Hurt(figure=figure, amount=amount):
            line = sequel("{} loses {}.", name(world, figure), count(amount, "hit point"))
            line.cues = [Rise(figure, f"−{amount}", "harm", -amount)]
            if event.rule == "dnd.damage":  # the attack's sum has said it already
                line.text = []
            return line
        case e.Healed(figure=figure, amount=amount):
            line = sequel("{} regains {}.", name(world, figure), count(amount, "hit point"))
            line.cues = [Rise(figure, f"+{amount}", "heal", amount)]
            return line
        case e.Tended(healer=healer, hero=hero):
            return _by(
                world, healer, "heals {}.", "himself" if hero == healer else name(world, hero)
            )
        case e.SpellPointsChanged(change=change):
            gained = f"Regains {count(change, 'spell point')}."
            return sequel(gained if change > 0 else "")
        case e.ArmourChanged(hero=hero, armour=armour):
            return sequel(f"{{}} now has armour {armour}.", name(world, hero))
        case e.Died(figure=figure):
            return sequel(
                "{} " + ("falls." if figure in world.seats else "is slain."), name(world, figure)
            )
        case e.Revived(hero=hero):
            return sequel("{} returns to life.", name(world, hero))
        case e.Raised(monster=monster):
            return (
                sequel("{} rises again.", name(world, monster))
                if monster
                else sequel("Nothing stirs.")
            )
    return None


def _items(world: World, event: Event) -> Line | None:
    match event:
        case e.ChestOpened(hero=hero):
            return _by(world, hero, "opens a chest.")
        case e.CardDrawn(item=item):
            booby_trap = world.box.items[item].type == "booby-trap"
            line = sequel(
                "A booby trap: {}!" if booby_trap else "Inside: {}.", item_name(world, item)
            )
            line.card = cards.item_card(world, item)
            return line
        case e.DeckShuffled():
            return sequel("The discards are shuffled into a new deck.")
        case e.Equipped(hero=hero, item=item):
            return _by(world, hero, "puts {} to use.", item_name(world, item))
        case e.Handed(giver=giver, taker=taker, item=item):
            return _by(world, giver, "hands {} to {}.", item_name(world, item), name(world, taker))
        case e.Discarded(item=item):
            chosen = event.rule in ("dnd.carry", "dnd.chest")
            return sequel("{} is " + ("discarded." if chosen else "lost."), item_name(world, item))
        case e.Used(hero=hero, item=item):
            return _by(
                world, hero, _VERBS[world.box.items[item].type] + " {}.", item_name(world, item)
            )
        case e.SpecialRolled(star=star):
            return Line([], dice=[cards.face(world, SPECIAL, int(star))], style="sequel")
    return None


def _traps(world: World, event: Event) -> Line | None:
    match event:
        case e.Searched(hero=hero, face=face, found=found):
            line = _by(world, hero, "searches for traps.")
            line.dice = [cards.face(world, "search", face)]
            if face == STOP_SEARCHING:
                line.result = say("That is the last search of this room.")
            elif found:
                line.result = say(
                    "Found: {}.", ", ".join(world.box.traps[k].name for _, k in found)
                )
                line.result += say(" There are no more." * (len(found) < face))
            else:
                line.result = say(
                    "No trap is hidden here." if face else "Nothing shows, this time."
                )
            return line
        case e.DisableTried(hero=hero, trap=trap, disabled=disabled):
            line = _by(world, hero, "works on a {}.", world.box.traps[trap].name)
            line.dice = [cards.face(world, "disable", int(disabled))]
            line.result = say("It is disabled." if disabled else "It goes off.")
            return line
        case e.TrapSprung(hero=hero, trap=trap):
            line = _by(world, hero, "springs a {}!", world.box.traps[trap].name)
            line.cues = [Rise(hero, "Trap!", "harm")]
            return line
    return None
