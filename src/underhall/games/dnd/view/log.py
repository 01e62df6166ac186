"""Each event as a line of the log, with what to animate for it."""

from collections import Counter

from underhall.dungeon import seals
from underhall.engine.events import Event
from underhall.engine.rules import DM
from underhall.engine.scene import Line, Rise, Span, Strike, Walk, count, listed, say, sequel
from underhall.games.dnd import events as e
from underhall.games.dnd.box import SPECIAL, STOP_SEARCHING
from underhall.games.dnd.view import cards, wording
from underhall.games.dnd.view.names import colour, item_name, name, name_within
from underhall.games.dnd.world import World

_VERBS = {"potion": "drinks", "artifact": "uses", "spell": "casts"}
_ATTACKS = {"dnd.power-attack": "makes a power attack on", "dnd.wight": "sends a chill at"}
_FATES = {"dnd.carry": "discarded", "dnd.referee": "discarded", "dnd.chest": "turned down"}


def tell(world: World, event: Event) -> Line:
    for teller in (_course, _doors, _movement, _combat, _health, _items, _traps):
        if line := teller(world, event):
            return line
    raise TypeError(event)


def _by(world: World, figure: str, template: str, *strong: object) -> Line:
    """A line that begins with who did it."""
    return Line(say("{} " + template, name(world, figure), *strong), colour(world, figure))


def _course(world: World, event: Event) -> Line | None:
    match event:
        case seals.NoteRead(hero=hero) if hero:
            return seals.tell(world.quest, event, name(world, hero))
        case seals.NoteSealed() | seals.NoteRead():
            return seals.tell(world.quest, event)
        case e.RoundBegan(number=number):
            return Line([Span(f"Round {number}")], style="heading")
        case e.InitiativeDealt(order=order):
            seats = ("the monsters" if seat == DM else name(world, seat) for seat in order)
            return Line([Span(f"Initiative: {', '.join(seats)}.")])
        case e.InitiativeSwapped(hero=hero, other=other):
            return sequel(
                "{} and {} swap initiative.", name(world, hero), name_within(world, other)
            )
        case e.Waited(figure=figure):
            return _by(
                world, figure, "waits for the others." if event.rule == "dnd.wait" else "waits."
            )
        case e.TurnMissed(figure=figure):
            return _by(world, figure, "misses a turn.")
        case e.TurnCutShort():
            return sequel("The turn ends.")
        case e.Ended(heroes_won=won):
            line = Line([Span("The heroes win" if won else "The dungeon master wins")])
            line.style = "heading"
            return line
        case e.LevelGained(level=level):
            return Line(say("The heroes rise to {}.", f"level {level}"))
        case e.Issued(hero=hero, item=item, taken_from=other) if other:
            taken = item_name(world, item), name(world, other)
            return _by(world, hero, "takes {}, a basic item, from {}.", *taken)
        case e.Issued(hero=hero, item=item):
            return _by(world, hero, "is given {}, a basic item.", item_name(world, item))
        case e.AdventureBegan():
            return Line([Span(world.quest.title)], style="heading")
    return None


def _doors(world: World, event: Event) -> Line | None:
    match event:
        case e.DoorOpened(hero=hero):
            return _by(world, hero, "opens a door.")
        case e.DoorTried(hero=hero, key=key) if key:
            return _by(world, hero, "turns the {} in a lock.", key)
        case e.DoorTried(hero=hero):
            line = _by(world, hero, "tries a door. It is {}, and needs a skeleton key.", "locked")
            line.cues = [Rise(hero, "Locked", "plain")]
            return line
        case e.DoorSealed():
            return Line([Span("The door slams behind the party, and locks.")], style="story")
        case e.Triggered(note=note, doors=doors, monsters=monsters):
            opens = "Another door swings open. " if doors == 1 else "More doors swing open. "
            said = opens * bool(doors) + "Monsters come in where the party did." * bool(monsters)
            return Line([Span(note or said)], style="story" if note or said else "sequel")
        case e.RoomLaidOut(room=mark):
            room = world.layout.rooms[mark]
            spans = [Span(f"{room.name}. ", strong=True), Span(seals.aloud(room))]
            return Line(spans, style="story")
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
                    listed([name(world, m) for m in sneaked]),
                )
            else:
                line = _by(world, figure, f"moves {count(len(path), 'square')}.")
            line.cues = [Walk(figure, [points[square] for square in path])]
            return line
        case e.Transported(figure=figure, to=to) if event.rule == "dnd.referee":
            return Line([], cues=[Walk(figure, [points[to]])], style="sequel")
        case e.Transported(figure=figure, to=to):
            line = sequel("{} is carried off to another square.", name(world, figure))
            line.cues = [Walk(figure, [points[to]])]
            return line
    return None


def _combat(world: World, event: Event) -> Line | None:
    match event:
        case e.Attacked(attacker=attacker, target=target, item=item):
            verb = _ATTACKS.get(event.rule, "attacks")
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
        case e.RolledOn(dice=dice):
            return Line([Span("A star: roll on.")], dice=cards.faces(world, dice), style="sequel")
        case e.RollReplaced(before=before, after=after):
            was = ", ".join(face.label.partition(": ")[2] for face in cards.faces(world, before))
            line = sequel(f"The roll ({was}) is made again.")
            line.dice = cards.faces(world, after)
            return line
        case e.Redirected(figure=figure):
            return sequel("The damage goes to {}.", name(world, figure))
        case e.Shielded():
            return sequel("No monster can shoot in its next turn.")
        case e.Struck(target=target, damage=damage):
            line = sequel(f"{_sum(event)}: {{}}.", f"{damage or 'no'} damage")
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
            turned = f"That turns any of undead value {skulls} or less."
            line.result = say(turned if skulls else "Nothing is turned.")
            return line
    return None


def _sum(blow: e.Struck) -> str:
    if blow.twist == "immune":
        return "This cannot harm it"
    if blow.twist == "miss":
        return "The special die turns it aside"
    terms = [count(blow.swords, "sword")]
    if blow.doubled:
        terms.append("× 2 blessed")
    if blow.twist == "double":
        terms.append("× 2 star")
    terms += [f"+ 1 {bonus}" for bonus in blow.bonuses]
    if blow.pierced:
        return f"{' '.join(terms)}, through armour {blow.pierced}"
    return f"{' '.join(terms)} − armour {blow.armour}"


def _health(world: World, event: Event) -> Line | None:
    match event:
        case e.Hurt(figure=figure, amount=amount):
            line = sequel("{} loses {}.", name(world, figure), count(amount, "hit point"))
            line.cues = [Rise(figure, f"−{amount}", "harm", -amount)]
            if event.rule == "dnd.damage":  # the attack's sum has said it already
                line.text = []
            return line
        case e.Unharmed(figure=figure):
            line = sequel("{} is unharmed.", name(world, figure))
            line.cues = [Rise(figure, "no harm", "plain")]
            return line
        case e.Healed(figure=figure, amount=amount):
            line = sequel("{} regains {}.", name(world, figure), count(amount, "hit point"))
            line.cues = [Rise(figure, f"+{amount}", "heal", amount)]
            if event.rule == "dnd.troll":
                line.style, line.colour = "plain", colour(world, figure)
            return line
        case e.Tended(healer=healer, hero=hero):
            return _by(
                world, healer, "heals {}.", "himself" if hero == healer else name(world, hero)
            )
        case e.SpellPointsChanged(change=change):
            said = f"{'Regains' if change > 0 else 'Loses'} {count(abs(change), 'spell point')}."
            return sequel(said if change > 0 or event.rule == "dnd.booby-trap" else "")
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
            said = "Inside: {}."
            if event.rule == "dnd.booby-trap":
                said = "A booby trap: {}!"
            elif world.box.items[item].type == "booby-trap":
                said = "Inside: {}, which fortune makes harmless."
            line = sequel(said, item_name(world, item))
            line.card = cards.item_card(world, item)
            return line
        case e.KeyFound(key=key):
            line = sequel("Inside: the {}. It opens any locked door.", key)
            line.card = cards.key_card(key)
            return line
        case e.DeckShuffled():
            return sequel("The discards are shuffled into a new deck.")
        case e.Equipped(hero=hero, item=item):
            return _by(world, hero, "puts {} to use.", item_name(world, item))
        case e.TradeRefused(hero=hero, item=item):
            return _by(world, hero, "will not trade {}.", item_name(world, item))
        case e.Handed(giver=giver, taker=taker, item=item):
            return _by(world, giver, "hands {} to {}.", item_name(world, item), name(world, taker))
        case e.Discarded(hero=hero, item=item) if event.rule in ("dnd.campaign", "dnd.share-out"):
            verb = "has fallen, and loses" if event.rule == "dnd.campaign" else "leaves behind"
            return _by(world, hero, verb + " {}.", item_name(world, item))
        case e.Discarded(item=item):
            return sequel(f"{{}} is {_FATES.get(event.rule, 'lost')}.", item_name(world, item))
        case e.Used(hero=hero, item=item):
            return _by(
                world, hero, _VERBS[world.box.items[item].type] + " {}.", item_name(world, item)
            )
        case e.SpecialRolled(star=star):
            kept = say("No star: it is kept." * (event.rule == "dnd.artifact" and not star))
            return Line(
                [], dice=[cards.face(world, SPECIAL, int(star))], result=kept, style="sequel"
            )
    return None


def _traps(world: World, event: Event) -> Line | None:
    match event:
        case e.Searched(hero=hero, face=face, found=found):
            line = _by(world, hero, "searches for traps.")
            line.dice = [cards.face(world, "search", face)]
            if face == STOP_SEARCHING:
                line.result = say("That is the last search of this room.")
            elif found:
                kinds = Counter(world.box.traps[kind].name for _, kind in found).items()
                line.result = say("Found: {}.", listed([k + f" × {n}" * (n > 1) for k, n in kinds]))
                line.result += say(" There are no more." * (len(found) < face))
            else:
                line.result = say(
                    "No trap is hidden here." if face else "Nothing shows, this time."
                )
            return line
        case e.DisableTried(hero=hero, trap=trap, disabled=disabled):
            line = _by(world, hero, "works on the {}.", world.box.traps[trap].name)
            line.dice = [cards.face(world, "disable", int(disabled))]
            line.result = say("It is disabled." if disabled else "It goes off.")
            return line
        case e.TrapSprung(hero=hero, trap=trap):
            line = _by(world, hero, "springs the {}!", world.box.traps[trap].name)
            line.cues = [Rise(hero, "Trap!", "harm")]
            return line
        case e.TrapsShown(found=found):
            shown = count(len(found), "hidden trap") if found else "no hidden trap"
            return sequel(f"It shows {shown} here.")
        case e.DamageRolled(dice=dice, added=added):
            result = say("The trap adds {}.", added) if added else []
            return Line([], dice=cards.faces(world, dice), result=result, style="sequel")
        case e.Cursed(trap=trap) if trap:
            return sequel(
                f"Until the next door or trap, {wording.CURSES[world.box.traps[trap].curse]}."
            )
        case e.Cursed():
            return sequel("The curse lifts.")
    return None
