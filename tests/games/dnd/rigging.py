"""Plays a bundled adventure or the campaign, with short cuts to the moment that a test is about."""

import msgspec

import underhall
from tests import support
from underhall.dungeon.grid import first
from underhall.games.dnd import GAME
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Turn


class Adventure(support.Scripted):
    def __init__(self, scenario, **arguments):
        self.game = underhall.new_game("dnd", scenario, seed=1, **arguments)

    @property
    def world(self):
        return GAME.rules.world(self.game.position.setup, self.state)

    def __getitem__(self, figure):
        return self.state.figure(figure)

    def rig(self, edit):
        state = GAME.rules.restore(self.game.position.checkpoint)
        edit(state)
        checkpoint = msgspec.msgpack.encode(state)
        self.game = underhall.Game(GAME, self.game.position._replace(checkpoint=checkpoint))

    def set(self, hero, **fields):
        self.rig(lambda s: [setattr(s.heroes[hero], *field) for field in fields.items()])

    def stand(self, hero, square):
        """It becomes this hero's turn, on that square."""

        def edit(state):
            for other in state.heroes.values():
                if other.at == square:
                    other.at = state.heroes[hero].at
            state.heroes[hero].at, state.heroes[hero].misses_turn = square, False
            state.mustering, state.turn = (), Turn(hero, hero)
            state.initiative = (hero, *(seat for seat in self.game.seats if seat != hero))
            state.acted, state.plot.handled = (hero,), ()

        self.rig(edit)

    def beside(self, hero, square):
        survey = Survey(self.world, self.state)
        self.stand(hero, first(survey.floor.beside(square) & survey.free))

    def go(self, option, answer=""):
        """With real dice. A question gets this answer if it can, and otherwise its last."""
        events = self.game.choose(option)
        while self.game.decision and (self.state.arriving or support.in_mid_action(self.game)):
            events += self.game.choose(answer if answer in self.options else self.options[-1])
        assert len(self.game.tell(events)) == len(events)
        return events

    def open(self, door, hero="regdar", answer=""):
        """A door that asks a riddle is answered rightly, unless an answer is given."""
        layout, known = self.world.layout, self.world.explored(self.state).floor.squares
        door = layout.doors[layout.ids.get(door, door)]
        self.stand(hero, first(door.sides & known))
        name = layout.written[door.id].id
        asked = [ask for rule in layout.quest.rules if rule.when.tried == name for ask in rule.if_]
        numbers = [ask.choices.index(answer or ask.answer) for ask in asked]
        return self.go(f"open:{door.id}", "".join(f"answer:{number}" for number in numbers))

    def pull(self, lever, hero="regdar"):
        [at] = [each.at for each in self.world.quest.levers if each.id == lever]
        self.stand(hero, self.world.grid.square(at))
        return self.go(f"pull:{at[0]},{at[1]}")

    def travel(self, link, hero="regdar"):
        [at] = [each.between[0] for each in self.world.quest.links if each.id == link]
        self.stand(hero, self.world.grid.square(at))
        return self.go(f"travel:{at[0]},{at[1]}")

    def wait_until(self, round_):
        """Everyone passes."""
        while self.state.round < round_:
            self.go("end-turn" if "end-turn" in self.options else self.options[-1])

    def loot(self, what, hero="regdar", answer=""):
        """Opens the chest with this item or key. By default a full pack drops it."""
        chests = self.world.layout.special_chests
        [square] = [at for at, chest in chests.items() if what in (chest.item, chest.key)]
        self.beside(hero, square)
        name = self.world.grid.names[square]
        return self.go(f"chest:{name}", answer or f"discard:{what}")

    def slay(self, *spared):
        def edit(state):
            for name in [name for name in state.monsters if name not in spared]:
                state.slain.append(state.monsters.pop(name))

        self.stand(hero := self.state.living()[0].id, self[hero].at)
        self.rig(edit)

    def explore(self, *, but=(), spare=()):
        """Opens every door that needs no key, except these, and slays what is behind them."""
        layout = self.world.layout
        avoided = {*layout.locked, *(layout.ids.get(door, door) for door in but)}
        avoided |= {name for name, door in layout.written.items() if door.barred}
        while shut := [
            d for d in self.world.explored(self.state).shut_doors if d.id not in avoided
        ]:
            self.open(shut[0].id)
            self.slay(*spare)

    def strike(self, monster, weapon, *dice, hp=1):
        """Regdar attacks a monster that has so many hit points left."""
        self.rig(lambda state: setattr(state.monsters[monster], "hp", hp))
        if weapon not in self["regdar"].in_use:
            self.set("regdar", in_use=(weapon,))
        self.beside("regdar", self[monster].at)
        return self.do(f"attack:{monster}:{weapon}", *dice)

    def look(self):
        """Any action has the goal checked."""
        self.stand(hero := self.state.living()[0].id, self[hero].at)
        return self.go("end-turn")

    @property
    def won(self):
        return self.game.outcome and "dm" not in self.game.outcome.winners
