"""Each event as a line of the log, with what to animate for it."""

from underhall.engine.events import Event
from underhall.engine.scene import Line, Rise, Span, Strike, Walk
from underhall.engine.spans import say, say_marked, say_n, sequel
from underhall.engine.words import N_, _
from underhall.games.shadow import events as e
from underhall.games.shadow.box import SKILLS
from underhall.games.shadow.rules import dragon, trials
from underhall.games.shadow.view import cards, endings, names
from underhall.games.shadow.view.names import name
from underhall.games.shadow.world import World

_DID: dict[e.Doing, str] = {
    "waits": N_("*{hero}* waits."),
    "waits-for-smith": N_("*{hero}* waits for the smith."),
    "petrified": N_("*{hero}* stands as if turned to stone."),
    "caught-by-gaze": N_("*{hero}* is caught by its gaze."),
    "in-desert": N_("*{hero}* ends the day in the desert."),
    "rests": N_("*{hero}* rests at home."),
    "prays": N_("*{hero}* prays."),
    "robbed": N_("*{hero}* is robbed by the dragon."),
    "worthy": N_("*{hero}* is found worthy without a trial."),
    "invisible": N_("*{hero}* is invisible for this turn."),
    "offers-rest": N_("*{hero}* offers the rest to the rival."),
    "has-house": N_("*{hero}* has a house at {name}."),
    "mends": N_("*{hero}* has the {name} mended, and will miss a turn."),
    "saved-by": N_("*{hero}* is saved by the {name}."),
    "visits": N_("*{hero}* visits: {name}."),
    "accepts-task": N_("*{hero}* takes on a task: {name}."),
    "drops-task": N_("*{hero}* gives up a task: {name}."),
    "finds-artifact": N_("*{hero}* finds: {name}."),
    "completes-task": N_("*{hero}* completes a task: {name}."),
    "flees": N_("*{hero}* turns to flee, and the dragon strikes once more."),
    "finds-item": N_("*{hero}* turns an item over: {name}."),
    "cannot-earn": N_("*{hero}* has no way left to earn a draw, and so makes one."),
    "time-passes": N_("The days pass, and *{hero}* hears news of the magic weapons."),
}
_ROLLED: dict[e.RollFor, str] = {
    "storm": N_("*{hero}* watches the sky."),
    "bag-of-gold": N_("*{hero}* looks in the Bag of Gold."),
    "camel": N_("*{hero}* urges the Camel on."),
    "teleporter": N_("*{hero}* works the teleporter."),
    "rubbish": N_("*{hero}* picks through the rubbish."),
    "labyrinth": N_("*{hero}* wanders the labyrinth."),
    "visit": N_("*{hero}* hopes for the best."),
}
_SUCCESS_AND_FAILURE: dict[e.RollFor, tuple[str, str]] = {
    "storm": (N_("The storm is over."), N_("The storm goes on.")),
    "bag-of-gold": (N_("A coin!"), N_("Empty.")),
    "camel": (N_("It goes."), N_("It will not budge.")),
    "rubbish": (N_("A find!"), N_("Nothing.")),
    "visit": (N_("It works."), N_("It does not work.")),
}
_TRIED: dict[e.TrialOf, str] = {
    "fight": N_("*{hero}* fights: {name} ({skill})."),
    "dragon": N_("*{hero}* strikes at the dragon ({skill})."),
    "withstand": N_("*{hero}* stands against the dragon ({skill})."),
    "counter": N_("*{hero}* takes the trial: {name} ({skill})."),
    "spell": N_("*{hero}* casts {name} ({skill})."),
    "slip": N_("*{hero}* tries to slip past: {name} ({skill})."),
    "steal": N_("*{hero}* picks a pocket (thieving)."),
    "hidden": N_("*{hero}* looks for the way into {name}."),
}
_MOVED: dict[e.Arrival, str] = {
    "walk": N_("*{hero}* goes to *{space}*."),
    "jump": N_("*{hero}* jumps to *{space}*."),
    "fly": N_("*{hero}* flies to *{space}*."),
    "hidden": N_("*{hero}* comes through to *{space}*."),
    "teleporter": N_("*{hero}* appears at *{space}*."),
    "labyrinth": N_("*{hero}* comes out at *{space}*."),
    "cerberos": N_("*{hero}* is flung to *{space}*."),
    "ferry": N_("*{hero}* is ferried to *{space}*."),
    "lair": N_("*{hero}* presses on to *{space}*."),
    "heir": N_("*{hero}* has an heir, who sets out from *{space}*."),
    "flight": N_("*{hero}* escapes to *{space}*."),
    "referee": N_("*{hero}* is now at *{space}*."),
}
_SEEN = {
    "turned": N_("*{hero}* turns a counter over: *{counter}*."),
    "peeked": N_("*{hero}* peeks at *{counter}*."),
    "drawn": N_("*{hero}* draws from the bag: *{counter}*."),
}
_LOST: dict[e.Loss, str] = {
    "dropped": N_("*{item}*: left behind."),
    "returned": N_("*{item}*: back in the market."),
    "dragon": N_("*{item}*: lost to the dragon."),
    "stolen": N_("*{item}*: stolen."),
    "forged": N_("*{item}*: used up."),
    "drunk": N_("*{item}*: drunk."),
    "broken": N_("*{item}*: broken."),
    "studied": N_("*{item}*: studied for the next trial."),
}


def tell(world: World, event: Event) -> Line:
    for teller in (_action, _gain_or_loss, _on_the_table, _milestone):
        if line := teller(world, event):
            return line
    raise TypeError(event)


def _by(world: World, hero: str, text: str, **holes: object) -> Line:
    """`text` is marked, and has the hole `hero`."""
    return Line(say_marked(text, hero=name(world, hero), **holes), world.box.heroes[hero].colour)


def _action(world: World, event: Event) -> Line | None:
    match event:
        case e.Did(hero, what, about):
            return _by(world, hero, _DID[what], name=name(world, about))
        case e.Moved(hero, how, to, path):
            line = _by(world, hero, _MOVED[how], space=to)
            line.cues = [Walk(hero, list(path))]
            return line
        case e.Rolled():
            return _rolled(world, event)
        case e.Tried():
            return _tried(world, event)
        case e.Seen():
            return _seen(world, event)
        case e.GoodsDealt(hero, goods):
            dealt = ", ".join(name(world, each) for each in goods)
            return _by(world, hero, N_("*{hero}* looks over the market: {goods}."), goods=dealt)
    return None


def _rolled(world: World, event: e.Rolled) -> Line:
    line = _by(world, event.hero, _ROLLED[event.purpose])
    line.dice = cards.faces(event.dice)
    if event.purpose in _SUCCESS_AND_FAILURE:
        success, failure = _SUCCESS_AND_FAILURE[event.purpose]
        line.result = say_marked(success if event.succeeded else failure)
    return line


def _tried(world: World, event: e.Tried) -> Line:
    skill = names.skill(event.skill) if event.skill in SKILLS else ""
    line = _by(world, event.hero, _TRIED[event.purpose], name=name(world, event.about), skill=skill)
    line.dice, total = cards.trial_faces(event.dice, event.skill), trials.total(event.dice)
    if event.passed:
        line.result = say("{total} against {target}: *success*.", total=total, target=event.target)
    else:
        line.result = say("{total} against {target}: *failure*.", total=total, target=event.target)
    if event.purpose in trials.BLOWS:
        line.cues = [Strike(event.hero, event.about, ranged=event.skill != "melee")]
    return line


def _seen(world: World, event: e.Seen) -> Line:
    text, is_event = _SEEN[event.how], world.box.counters[event.counter].kind == "event"
    if is_event and event.counter != "storm":  # the name ends in an exclamation mark
        text = N_("*{hero}* draws from the bag: *{counter}*")
    line = _by(world, event.hero, text, counter=name(world, event.counter))
    if is_event or event.how != "drawn":  # any other that is drawn can be read on the map
        line.card = cards.counter(world, event.counter)
    return line


def _gain_or_loss(world: World, event: Event) -> Line | None:
    match event:
        case e.HealthChanged(hero, amount):
            change = names.signed(amount)
            line = sequel(say("*{change}* health.", change=change))
            line.cues = [Rise(hero, change, "heal" if amount > 0 else "harm", amount)]
        case e.GoldChanged(hero, amount):
            text = N_("*{hero}* gains *{gold}*.") if amount > 0 else N_("*{hero}* pays *{gold}*.")
            line = _by(world, hero, text, gold=names.gold(abs(amount)))
        case e.CubeChanged(hero, skill, amount):
            text = N_("*{hero}* gains a *{skill} cube*.")
            if amount < 0:
                text = N_("*{hero}* loses a *{skill} cube*.")
            line = _by(world, hero, text, skill=names.skill(skill))
            line.cues = [Rise(hero, f"{names.signed(amount)} {names.skill(skill)}", "magic")]
        case e.SkillRaised(hero, skill, value):
            text = N_("*{hero}* raises {skill} to {value}.")
            line = _by(world, hero, text, skill=names.skill(skill), value=value)
        case e.Gained(hero, item):
            line = _by(world, hero, N_("*{hero}* gets: *{item}*."), item=name(world, item))
            line.card = cards.item(world, item)
        case e.Lost(item=item, how=how):
            line = Line(say_marked(_LOST[how], item=name(world, item)))
        case _:
            return None
    return line


def _on_the_table(world: World, event: Event) -> Line | None:
    match event:
        case e.Laid(space):
            return sequel(say("It is laid face down at {space}.", space=space))
        case e.Appeared(counter):
            at = world.box.counters[counter].at
            return sequel(say("{counter} is at {space}.", counter=name(world, counter), space=at))
        case e.Fled(counter):
            return sequel(say("{counter} flees into the bag.", counter=name(world, counter)))
        case e.Burnt(item):
            return sequel(say("Burnt: {item}.", item=name(world, item)))
    return None


def _milestone(world: World, event: Event) -> Line | None:
    """The rounds, the fight with the dragon, and the end."""
    match event:
        case e.RoundBegan(number):
            return Line([Span(_("Round {number}", number=number))], style="heading")
        case e.LastTurnsBegan(n):
            return sequel(say_n("The rival has {n} more turn.", "The rival has {n} more turns.", n))
        case e.Ended(cause):
            return Line([Span(endings.heading(cause))], style="heading")
        case e.Died(hero):
            return _by(world, hero, N_("*{hero}* dies."))
        case e.DragonWoke(which):
            card = cards.the_dragon(world, which)
            return Line(say("The *{dragon}* wakes.", dragon=card.name), cards.FOE, card=card)
        case e.DragonMissed():
            return sequel(say("The dragon is too slow to strike back."))
        case e.DragonWounded(left):
            text = (
                say("It is wounded: *{left}* to go.", left=left) if left else say("It is *slain*.")
            )
            return Line(text, style="sequel", cues=[Rise(dragon.PIECE, "−1", "harm")])
    return None
