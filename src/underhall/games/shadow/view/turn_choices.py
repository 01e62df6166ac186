"""Each action of a turn as something to click, with its odds."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from underhall.engine.actions import Action, EndTurn, Pass
from underhall.engine.scene import Choice, percent
from underhall.engine.words import N_, _, ngettext, translate
from underhall.games.shadow import actions as a
from underhall.games.shadow.box import D6, SKILLS, Counter
from underhall.games.shadow.routes import Routes
from underhall.games.shadow.rules import (
    combat,
    counters,
    dragon,
    encounters,
    movement,
    places,
    tasks,
    trials,
    turn,
)
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.view import cards, names, pieces, wording
from underhall.games.shadow.view.names import name
from underhall.games.shadow.world import World

CARD_LABELS: dict[type[Action], str] = {
    a.Use: N_("Use {card}"),
    a.Cast: N_("Cast {card}"),
    a.Drop: N_("Drop {card}"),
    a.Take: N_("Take {card}"),
    a.Buy: N_("Buy {card}"),
    a.Keep: N_("Keep {card}"),
    a.Pick: N_("Pick {card}"),
}

_BUTTONS: dict[type[Action], Choice] = {
    a.Wander: Choice(
        label=N_("Wander the labyrinth"), detail=N_("A die picks U1 to U6"), icon="maze"
    ),
    a.Rest: Choice(label=N_("Rest"), detail=N_("The whole turn, for all health"), icon="house"),
    a.Pray: Choice(
        label=N_("Pray: up to +2 health"), detail=N_("Instead of moving"), icon="prayer"
    ),
    a.Mend: Choice(label=N_("Mend armour"), detail=N_("Miss a turn a point"), icon="anvil"),
    a.VisitMarket: Choice(label=N_("Visit the market"), icon="two-coins"),
    Pass: Choice(label=N_("Stay here"), weight="main"),
}


def choices(world: World, state: State, actions: Sequence[Action]) -> Iterator[Choice]:
    routes = movement.routes(world, state, state.hero)
    for action in actions:
        if isinstance(action, a.Move):
            found = _walk(world, state, action.to, routes)
        elif isinstance(action, a.Travel):
            found = _jump_or_fly(world, state, action, routes)
        elif isinstance(action, a.WithCard):
            found = [_with_a_card(world, state, action)]
        else:
            found = [_button(world, state, action)]
        for choice in found:
            choice.option = action.id
        yield from found


def on_a_space(world: World, state: State, space: str, choice: Choice) -> list[Choice]:
    """The topmost piece comes first, since that is the one that a hint points at."""
    x, y = world.land(state).spaces[space].at
    targets = [*reversed(pieces.ids_on(state, space)), f"{x},{y}"]
    return [replace(choice, target=target) for target in targets]


def with_chance(label: str, chance: float) -> str:
    return f"{label}, {percent(chance)}"


def casting_chance(world: World, hero: Hero) -> float:
    return trials.outside_a_fight(world, hero, "magic").chance


def _walk(world: World, state: State, to: str, routes: Routes) -> list[Choice]:
    route, spaces = routes[to], world.land(state).spaces
    notes = [ngettext("{n} step", "{n} steps", route.steps)]
    if route.fare:
        notes.append(names.gold(route.fare))
    if route.risk:
        notes.append(_("{chance} to find the way", chance=percent(1 - route.risk)))
    choice = Choice(
        label=_("Go to {space}", space=to),
        detail=" · ".join([*notes, *_waiting_at(world, state, to)]),
        path=[spaces[space].at for space in (state.hero.at, *route.path)],
    )
    return on_a_space(world, state, to, choice)


def _jump_or_fly(world: World, state: State, action: a.Travel, routes: Routes) -> list[Choice]:
    to, spaces = action.to, world.land(state).spaces
    if isinstance(action, a.Jump):
        label, item = _("Jump to {space}", space=to), "boots"
    else:
        label, item = _("Fly to {space}", space=to), "pegasus"
    choice = Choice(
        label=label,
        detail=" · ".join(_waiting_at(world, state, to)),
        path=[spaces[state.hero.at].at, spaces[to].at],
        weight="faint",
    )
    if to in routes:  # so that walking there stays one click
        return [replace(choice, target=cards.card_id(item))]
    return on_a_space(world, state, to, choice)


def _waiting_at(world: World, state: State, space: str) -> Iterator[str]:
    hero = state.hero
    for counter in (each for each in state.counters if each.at == space):
        if counter.down:
            yield _("stop to turn the counter over")
            continue
        card = world.box.counters[counter.id]
        if card.kind == "enemy" and world.sees(hero, counter.id):
            yield _fight_ahead(world, state, card, counters.blocks(world, state, hero, counter))
        elif card.kind == "trial" and world.sees(hero, counter.id):
            chance = encounters.trial_of(world, hero, card).chance
            yield _("{chance} at the trial", chance=percent(chance))
        if counter.id in world.peaceful_pa:
            yield _("the move ends here")
    for task in hero.tasks:
        if tasks.next_stop(world, state, hero, task) == space:
            yield _("end the turn here for a task: {task}", task=name(world, task))
    if turn.harmed_by_desert(world, state, hero, space):
        last = hero.health == 1
        yield (
            _("ending here costs 1 health, your last") if last else _("ending here costs 1 health")
        )


def _fight_ahead(world: World, state: State, enemy: Counter, forced: bool) -> str:
    ways = combat.ways(world, state, state.hero, enemy)
    chance = percent(max(trial.chance for trial in ways.values()))
    if enemy.item:
        item = wording.prize(world.box, enemy)
        if forced:
            return _("must fight: {chance} for the {item}", chance=chance, item=item)
        return _("may fight: {chance} for the {item}", chance=chance, item=item)
    if forced:
        return _("must fight: {chance} for {reward}", chance=chance, reward=wording.reward(enemy))
    return _("may fight: {chance} for {reward}", chance=chance, reward=wording.reward(enemy))


def _with_a_card(world: World, state: State, action: a.WithCard) -> Choice:
    card = name(world, action.card)
    if isinstance(action, a.Take):
        return Choice(label=_("Pick up {item}", item=card), icon=world.box.items[action.card].icon)
    label = translate(CARD_LABELS[type(action)], card=card)
    choice = Choice(label=label, target=cards.card_id(action.card))
    if isinstance(action, a.Drop):
        choice.weight = "faint"
    elif isinstance(action, a.Cast):
        trial = trials.outside_a_fight(world, state.hero, "magic")
        choice.detail = cards.odds(trial)
        if action.space:
            choice.label = _("Cast {spell} on {space}", spell=card, space=action.space)
        elif state.now.must_fight:
            choice.label, choice.target = with_chance(_("Turn invisible"), trial.chance), ""
    return choice


def _button(world: World, state: State, action: Action) -> Choice:
    hero = state.hero
    match action:
        case EndTurn():
            return Choice(label=_end_turn(world, state), weight="main")
        case a.Fight(enemy, way):
            return _fight(world, state, enemy, way)
        case a.Slip():
            return _trying(_("Slip past"), trials.outside_a_fight(world, hero, "ranged"))
        case a.AttackDragon():
            skill = world.box.items[world.magic_weapon(hero)].skill
            chance = dragon.chance_to_slay(world, state, hero, skill)
            label = with_chance(_("Attack the dragon"), chance)
            return Choice(
                label=label,
                detail=_("You may flee after a wound, if you can take one more"),
                icon="dragon-head",
            )
        case a.Teleport():
            city = percent(places.chance_of_the_city(hero))
            return Choice(label=_("Teleport, {chance} for the city", chance=city), icon="vortex")
        case a.Meet(counter, skill):
            return _meet(world, hero, counter, skill)
        case a.STEAL_GOLD:
            return _trying(_("Steal 1 gold"), encounters.thieving(world, hero))
        case a.Steal(item):
            label = _("Steal {item}", item=name(world, item))
            return _trying(label, encounters.thieving(world, hero))
        case a.Accept(task):
            card = cards.counter(world, task)
            label = _("Take on: {task}", task=card.name)
            return Choice(label=label, detail=card.text, icon=card.icon)
    button = _BUTTONS[type(action)]
    return replace(button, label=translate(button.label), detail=translate(button.detail))


def _end_turn(world: World, state: State) -> str:
    hero = state.hero
    harmed = turn.harmed_by_desert(world, state, hero, hero.at)
    if tasks.due(world, state, hero):
        return (
            _("Do the task and end turn (−1 health)") if harmed else _("Do the task and end turn")
        )
    return _("End turn (−1 health)") if harmed else _("End turn")


def _trying(label: str, trial: trials.Trial) -> Choice:
    icon = names.SKILLS[trial.skill].icon if trial.skill in SKILLS else ""
    return Choice(label=with_chance(label, trial.chance), detail=cards.odds(trial), icon=icon)


def _fight(world: World, state: State, enemy: str, way: str) -> Choice:
    hero, card = state.hero, world.box.counters[enemy]
    if way == combat.LIGHTNING:
        label = _("Lightning ({chance}), then magic", chance=percent(casting_chance(world, hero)))
        trial = combat.by_lightning(world, state, hero, card)
    else:
        label, trial = names.skill_label(way), combat.ways(world, state, hero, card)[way]
    if len(counters.here(world, state, hero, "enemy")) > 1:
        label = _("{name}: {label}", name=name(world, enemy), label=label)
    return _trying(label, trial)


def _meet(world: World, hero: Hero, counter: str, skill: str) -> Choice:
    card = world.box.counters[counter]
    if card.kind == "trial":
        label = _("Take the {counter}'s trial", counter=name(world, counter))
        return _trying(label, encounters.trial_of(world, hero, card))
    if skill:
        label = _("Raise {skill} to {n}", skill=names.skill(skill), n=hero.skills[skill] + 1)
        parts, icon = [label], names.SKILLS[skill].icon
    else:
        parts, icon = [_("Visit {counter}", counter=name(world, counter))], card.icon
    if price := encounters.price(world, hero, card, hero.skills.get(skill, 0)):
        parts.append(names.gold(price))
    if faces := encounters.WORKS_ON.get(counter):
        hope = N_("{chance} for a cube") if counter == "juggler" else N_("{chance} to heal")
        parts.append(translate(hope, chance=percent(len(faces) / len(D6))))
    return Choice(label=", ".join(parts), detail=wording.counter(world.box, counter), icon=icon)
