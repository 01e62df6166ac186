"""The log of the order of play, the campaign, doors and movement."""

from underhall.dungeon import events as common
from underhall.dungeon import lines, seals
from underhall.engine.events import Event
from underhall.engine.rules import DM
from underhall.engine.scene import Line, Rise, Span
from underhall.engine.spans import say, sequel
from underhall.engine.words import _, listed, translate
from underhall.games.dnd import events as e
from underhall.games.dnd.view.names import item_name, name
from underhall.games.dnd.world import World


def _movement(world: World, event: Event, who: str) -> Line | None:
    match event:
        case common.Moved(sneaked=sneaked):
            line = lines.moved(world.grid, event, who)
            if sneaked:
                monsters = listed([name(world, monster) for monster in sneaked])
                line.text = say(
                    "*{hero}* sneaks through *{monsters}*.", hero=who, monsters=monsters
                )
            return line
        case e.Placed(figure=figure) if figure in world.seats:
            return Line(say("*{hero}* changes place.", hero=who))
        case e.Placed():
            return Line(say("*{monster}* appears.", monster=who))
        case common.Transported():
            line = lines.transported(world.grid, event)
            if event.rule != "dnd.referee":  # the edit's own line has said it
                line.text = say("*{figure}* is carried off to another square.", figure=who)
            return line
    return None


def _turns(world: World, event: Event, who: str) -> Line | None:
    match event:
        case common.RoundBegan() | common.Ended():
            return lines.heading(event)
        case e.InitiativeDealt(order=order):
            seats = (_("the monsters") if seat == DM else name(world, seat) for seat in order)
            return Line(say("Initiative: {order}.", order=", ".join(seats)))
        case e.InitiativeSwapped(other=other) if other == DM:
            return sequel(say("*{hero}* and *the dungeon master* swap initiative.", hero=who))
        case e.InitiativeSwapped(other=other):
            other = name(world, other)
            return sequel(say("*{hero}* and *{other}* swap initiative.", hero=who, other=other))
        case e.Waited(rule="dnd.wait"):
            return Line(say("*{hero}* waits for the others.", hero=who))
        case e.Waited():
            return Line(say("*{figure}* waits.", figure=who))
        case e.TurnMissed():
            return Line(say("*{figure}* misses a turn.", figure=who))
        case e.ConcessionRefused():
            return Line(say("*{hero}* will not concede.", hero=who))
        case e.TurnCutShort():
            return sequel(say("The turn ends."))
    return None


def _dungeon(world: World, event: Event, who: str) -> Line | None:
    match event:
        case common.DoorOpened():
            return Line(lines.door_opened(who))
        case e.DoorTried(key=key) if key:
            return Line(say("*{hero}* turns the *{key}* in a lock.", hero=who, key=translate(key)))
        case e.DoorTried(hero=hero):
            text = say("*{hero}* tries a door. It is *locked*, and needs a skeleton key.", hero=who)
            return Line(text, cues=[Rise(hero, _("Locked"), "plain")])
        case e.DoorSealed():
            return Line(say("The door slams behind the party, and locks."), style="story")
        case common.Told(text=text):
            return Line([Span(translate(text))], style="story")
        case e.RoomLaidOut(room=mark):
            room = world.layout.rooms[mark]
            title, note = translate(room.name), translate(seals.aloud(room))
            return Line([Span(f"{title}. ", strong=True), Span(note)], style="story")
        case seals.NoteSealed() | seals.NoteRead():
            return seals.tell(world.quest, event, who)
    return None


def _campaign(world: World, event: Event, who: str) -> Line | None:
    match event:
        case e.LevelGained(level=level):
            return Line(say("The heroes rise to *level {level}*.", level=level))
        case e.Issued(item=item, taken_from=""):
            item = item_name(world, item)
            return Line(say("*{hero}* is given *{item}*, a basic item.", hero=who, item=item))
        case e.Issued(item=item, taken_from=other):
            holes = {"hero": who, "item": item_name(world, item), "other": name(world, other)}
            return Line(say("*{hero}* takes *{item}*, a basic item, from *{other}*.", **holes))
        case e.AdventureBegan():
            return Line([Span(translate(world.quest.title))], style="heading")
    return None


TELLERS = _movement, _turns, _dungeon, _campaign
