"""Each event as a line of the log, with what to animate for it."""

from underhall.dungeon import seals
from underhall.engine.events import Event
from underhall.engine.scene import Line, Rise, Span, Strike, Walk, count, listed, say, sequel
from underhall.games.heroquest import events as e
from underhall.games.heroquest.view import cards, wording
from underhall.games.heroquest.view.names import colour, name, thing
from underhall.games.heroquest.world import World

_SEARCHES = {
    "both": "searches for traps and secret doors.",
    "traps": "searches for traps.",
    "doors": "searches for secret doors.",
    "treasure": "searches for treasure.",
    "creep": "searches along the corridor.",
    "thorough": "searches the room thoroughly.",
}


def tell(world: World, event: Event) -> Line:
    for teller in (_course, _movement, _combat, _magic, _finds, _traps):
        if line := teller(world, event):
            return line
    raise TypeError(event)


def _by(world: World, figure: str, template: str, *strong: object) -> Line:
    """A line that begins with who did it."""
    return Line(say("{} " + template, name(world, figure), *strong), colour(world, figure))


def _plainly(world: World, figure: str, words: str) -> Line:
    """The words may come from a quest, so they are never read as a template."""
    return Line([Span(name(world, figure), strong=True), Span(f" {words}")], colour(world, figure))


def _course(world: World, event: Event) -> Line | None:
    match event:
        case seals.NoteRead(hero=hero) if hero:
            return seals.tell(world.quest, event, name(world, hero))
        case seals.NoteSealed() | seals.NoteRead():
            return seals.tell(world.quest, event)
        case e.QuestBegan():
            return Line([Span(world.quest.title)], style="heading")
        case e.RoundBegan(number=number):
            return Line([Span(f"Round {number}")], style="heading")
        case e.Ended(heroes_won=won):
            return Line(
                [Span("The heroes win" if won else "The dungeon master wins")], style="heading"
            )
        case e.Told(text=text, heading=heading):
            spans = [Span(f"{heading}. ", strong=True)] * bool(heading) + [Span(text)] * bool(text)
            return Line(spans, style="story")
        case e.Did(figure=figure, words=words):
            return _plainly(world, figure, words)
        case e.Tested(figure=figure, words=words, dice=dice, result=result, sides=sides):
            line = _plainly(world, figure, f"{words}.")
            line.dice, line.result = cards.faces(dice, sides), [Span(result)] * bool(result)
            return line
        case e.DeedDone(deed=deed, change=change, reputation=now):
            return Line(say("Word gets round: {}. " + f"Reputation {change:+}, now {now}.", deed))
    return None


def _movement(world: World, event: Event) -> Line | None:
    points = world.grid.points
    match event:
        case e.MoveRolled(hero=hero, dice=dice, steps=steps) if steps != sum(dice):
            said = f"rolls {sum(dice)} to move, which the movement range makes {{}}."
            return _by(world, hero, said, steps)
        case e.MoveRolled():
            return Line([], style="sequel")
        case e.Moved(figure=figure, path=path):
            line = _by(world, figure, f"moves {count(len(path), 'square')}.")
            line.cues = [Walk(figure, [points[square] for square in path])]
            return line
        case e.Transported(figure=figure, to=to):
            return Line([], cues=[Walk(figure, [points[to]])], style="sequel")
        case e.Appeared(figures=figures):
            verb = "appears" if len(figures) == 1 else "appear"
            who = listed([name(world, figure) for figure in figures])
            return Line(say("{} " + f"{verb}.", who), colour(world, figures[0]))
        case e.DoorOpened(hero=hero):
            return _by(world, hero, "opens a door.")
    return None


def _combat(world: World, event: Event) -> Line | None:
    match event:
        case e.Attacked(attacker=attacker, target=target, item=item):
            line = _by(world, attacker, "attacks {}", name(world, target))
            weapon = f" with {thing(world, item)}" if item else ""
            line.text.append(Span(f"{weapon}{_modifiers(event.modifiers)}."))
            line.dice, line.cues = cards.faces(event.dice), [Strike(attacker, target, event.ranged)]
            if event.sure_skulls:
                line.result = say(
                    "Striking from behind adds {}.", count(event.sure_skulls, "sure skull")
                )
            return line
        case e.Defended(figure=figure, skulls=0):
            line = sequel("{}.", "A miss")
            line.cues = [Rise(figure, "Miss", "plain")]
            return line
        case e.Defended(figure=figure, skulls=skulls, dice=dice, damage=damage):
            how = f"defends{_modifiers(event.modifiers)}." if dice else "cannot defend."
            line = _plainly(world, figure, how)
            line.dice, blocked = cards.faces(dice), f"{skulls - damage} blocked"
            line.result = say(
                f"{count(skulls, 'skull')}, {blocked}: {{}}.", f"{damage or 'no'} damage"
            )
            line.cues, line.style = [] if damage else [Rise(figure, "Blocked", "plain")], "sequel"
            return line
        case e.Dodged(figure=figure, dice=dice, threatened=threatened, saved=saved):
            line = _by(world, figure, "tries to get out of the way.")
            left = f"{threatened - saved or 'no'} damage"
            line.dice = cards.faces(dice)
            line.result = say(f"{threatened} from the spell, {saved} avoided: {{}}.", left)
            return line
        case e.Hurt(figure=figure, amount=amount):
            line = sequel("{} loses {}.", name(world, figure), count(amount, "body point"))
            line.text *= event.rule != "heroquest.defence"
            line.cues = [Rise(figure, f"−{amount}", "harm", -amount)]
            return line
        case e.Healed(figure=figure, amount=amount):
            line = sequel("{} regains {}.", name(world, figure), count(amount, "body point"))
            line.cues = [Rise(figure, f"+{amount}", "heal", amount)]
            return line
        case e.Died(figure=figure):
            return sequel("{} is slain.", name(world, figure))
    return None


def _magic(world: World, event: Event) -> Line | None:
    match event:
        case e.Cast(caster=caster, spell=spell, target=target) if target and target != caster:
            line = _by(world, caster, "casts {} on {}.", thing(world, spell), name(world, target))
            line.cues = [Strike(caster, target, True)]
            return line
        case e.Cast(caster=caster, spell=spell):
            return _by(world, caster, "casts {}.", thing(world, spell))
        case e.Used(hero=hero, item=item):
            return _by(world, hero, "uses {}.", thing(world, item))
        case e.Affected(figure=figure, condition=condition):
            fact = wording.CONDITIONS[condition]
            line = sequel("{}: " + f"{fact.value}.", name(world, figure))
            line.cues = [Rise(figure, fact.label, "magic")]
            return line
    return None


def _finds(world: World, event: Event) -> Line | None:
    match event:
        case e.Searched(hero=hero, what=what):
            return _by(world, hero, _SEARCHES[what])
        case e.CardDrawn(hero=hero, card=card):
            verb = "loots a body" if event.rule == "heroquest.looting" else "turns a treasure card"
            line = _by(world, hero, verb + ": {}.", thing(world, card))
            line.card = cards.any_card(world, "drawn", card)
            return line
        case e.Gained(hero=hero, item=item):
            line = _by(world, hero, "takes {}.", thing(world, item))
            line.card = cards.any_card(world, "drawn", item)
            return line
        case e.Lost(hero=hero, item=item) if event.rule == "heroquest.reach":
            said = "{}'s {} is broken by the blow, which does {}."
            return sequel(said, name(world, hero), thing(world, item), "1 less damage")
        case e.Lost(hero=hero, item=item, how=how):
            return sequel("{}'s {} is " + f"{how}.", name(world, hero), thing(world, item))
        case e.Handed(giver=giver, taker=taker, item=item):
            return _by(world, giver, "gives {} to {}.", thing(world, item), name(world, taker))
        case e.Bought():
            return _purchase(world, event)
        case e.PaymentRefused(hero=hero, gold=gold):
            return _by(world, hero, "will not have the party pay {}.", f"{gold} gold")
        case e.GoldChanged(amount=amount):
            return sequel(
                f"The party {'gains' if amount > 0 else 'pays'} {{}}.", f"{abs(amount)} gold"
            )
        case e.KeyFound(key=key):
            return Line(say("The party has the {}.", key))
        case e.SecretDoorFound():
            return sequel("Found: {}.", "a secret door")
    return None


def _purchase(world: World, bought: e.Bought) -> Line:
    item, taker, price = thing(world, bought.item), name(world, bought.hero), bought.price
    if not bought.buyer:
        return Line(say(f"{{}} is bought for {{}}, at {price} gold.", item, taker))
    if bought.buyer == bought.hero:
        return _by(world, bought.buyer, f"buys {{}} for {price} gold.", item)
    return _by(world, bought.buyer, f"buys {{}} for {{}}, at {price} gold.", item, taker)


def _traps(world: World, event: Event) -> Line | None:
    match event:
        case e.TrapFound(trap=trap):
            return sequel("Found: {}.", world.box.traps[trap].name)
        case e.TrapSprung(hero=hero, trap=trap):
            line = _by(world, hero, "is caught by a trap: {}.", world.box.traps[trap].name)
            line.cues = [Rise(hero, world.box.traps[trap].name, "harm")]
            return line
        case e.Rolling(dice=dice, squares=squares, crashes=crashes):
            end = ", and crashes to a stop." if crashes else "."
            return Line(
                say("{} rolls " + count(squares, "square") + end, "The boulder"),
                dice=cards.faces(dice),
            )
    return None


def _modifiers(modifiers: e.Modifiers) -> str:
    said = ", ".join(f"{number:+} {why}".replace("-", "−", number < 0) for why, number in modifiers)
    return f" ({said})" if said else ""
