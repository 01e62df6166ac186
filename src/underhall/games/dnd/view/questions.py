"""Each question in words: what is asked, and a detail to show under it."""

from underhall.dungeon.actions import READY, Use
from underhall.engine.decision import Decision, Question
from underhall.engine.words import N_, _, ngettext, sentences, translate
from underhall.games.dnd import questions as q
from underhall.games.dnd.state import State, Turn
from underhall.games.dnd.view import names, wording
from underhall.games.dnd.world import World

# The holes are `who`, the one who is asked, and the question's own fields.
_PLAIN: dict[type[Question], tuple[str, str]] = {
    q.Muster: (N_("{who}: take your place."), N_("Someone must stand at the door")),
    q.FirstDoor: (N_("{who}: open the door."), N_("It is outlined on the board")),
    q.PickMonster: (
        N_("{who}: pick a monster."),
        N_("Each may act once; those that have are tapped"),
    ),
    q.Ambush: (N_("{who}: use an item first?"), N_("The monsters are about to move")),
    q.BeforeAttack: (N_("{who}: use an item first?"), N_("{monster} is about to attack {victim}")),
    q.BeforeRoomAttack: (
        N_("{who}: use an item first?"),
        N_("{monster} is about to attack every hero in its room"),
    ),
    q.ConfirmConcession: (
        N_("{who}: concede the adventure?"),
        N_("The dungeon master wins it, if every living hero agrees"),
    ),
    q.JoinConcession: (N_("{who}: concede the adventure?"), N_("{hero} would give it up")),
    q.Called: (N_("{who}: use an item?"), N_("It takes no action")),
    q.Reroll: (N_("{who}: roll a die again?"), N_("As it stands: {damage} damage")),
    q.Fortune: (N_("{who}: draw several cards at this chest?"), ""),
    q.KeepWhich: (N_("{who}: pick a card to keep."), N_("{left} still to pick")),
    q.Sacrifice: (N_("{who}: pick who suffers."), "{item}"),
    q.FreeAttack: (N_("{who}: attack {target}."), N_("Pick the weapon or spell")),
    q.Disarmed: (N_("{who}: give up a weapon."), N_("The monster takes one that is in use")),
    q.Slide: (N_("{who}: pick where {hero} comes out."), N_("Anywhere on the grass")),
    q.Stow: (N_("{who}: put {item} to use?"), ""),
    q.TradeOffer: (N_("{who}: trade {wanted} for {offered}?"), N_("{hero} offers it")),
    q.Overloaded: (N_("{who}: discard an item."), N_("That is one too many to carry")),
    q.WhereTo: (N_("{who}: pick a square for {figure}."), "{item}"),
    q.FreeMove: (N_("{who}: make a free move?"), ""),
    q.Betray: (N_("{who}: you must attack {victim}."), N_("Pick the weapon")),
    q.WhichUndead: (N_("{who}: pick the undead to turn."), ""),
}
_KEEP = {
    "weapon": N_("{who}: keep this weapon?"),
    "spell": N_("{who}: keep this spell?"),
    "potion": N_("{who}: keep this potion?"),
    "artifact": N_("{who}: keep this artifact?"),
}


def in_words(world: World, state: State, decision: Decision) -> tuple[str, str]:
    question, who = decision.question, names.name(world, decision.seat)
    if type(question) in _PLAIN:
        text, detail = _PLAIN[type(question)]
        holes = _holes(world, question)
        return translate(text, who=who, **holes), translate(detail, **holes)
    if isinstance(question, q.HeroTurn | q.MonsterTurn):
        assert state.turn is not None
        return _turn(world, state, question, who, state.turn), _left(state.turn)
    return _worked_out(world, state, decision, who)


def _holes(world: World, question: Question) -> dict[str, object]:
    """A field that holds an id gives that figure's or item's name."""
    fields = {field: getattr(question, field) for field in question.__struct_fields__}
    return {
        field: names.of_anything(world, value) if isinstance(value, str) else value
        for field, value in fields.items()
    }


def _turn(world: World, state: State, question: Question, who: str, turn: Turn) -> str:
    match question:
        case q.TurnOver():
            return _("{who}: use an item, or end the turn.", who=who)
        case q.SquaresLeft():
            return _("{who}: walk on, or end the turn.", who=who)
        case q.MonsterTurn():
            monster = names.name(world, turn.actor)
            return _("{who}: move or attack with {monster}.", who=who, monster=monster)
    if state.monsters:
        return _("{who}: move, or pick a target.", who=who)
    return _("{who}: explore.", who=who)


def _left(turn: Turn) -> str:
    if turn.actions and turn.steps:
        squares = ngettext("{n} square", "{n} squares", turn.steps)
        actions = wording.actions(turn.actions)
        return _("{actions} and {squares} left", actions=actions, squares=squares)
    if turn.actions:
        return ngettext("{n} action left", "{n} actions left", turn.actions)
    if turn.steps:
        return ngettext("{n} square left", "{n} squares left", turn.steps)
    return _("No actions left")


def _worked_out(world: World, state: State, decision: Decision, who: str) -> tuple[str, str]:
    """The questions whose words depend on more than their fields."""
    match decision.question:
        case q.PlaceMonster():
            monster = names.name(world, state.arriving[0].id)
            text = _("{who}: place {monster}.", who=who, monster=monster)
            return text, _("Not in front of a door")
        case q.LastMoment(target=target, damage=damage, damage_after=after):
            [use] = (action for action in decision.actions if isinstance(action, Use))
            return _("{who}: use {item} now?", who=who, item=names.item_name(world, use.item)), _(
                "{target} would take {after} damage, not {before}",
                target=names.name(world, target),
                after=after,
                before=damage,
            )
        case q.Harm(victim=victim, damage=damage):
            text = _("{who}: ward off {damage} damage?", who=who, damage=damage)
            if victim == decision.seat:
                return text, ""
            return text, _("It would kill {hero}", hero=names.name(world, victim))
        case q.SecondChance(potion=potion):
            text = _("{who}: have this roll made again?", who=who)
            return text, _("It uses up {item}", item=names.item_name(world, potion))
        case q.ShareOut() if READY in decision.actions:
            text = _("{who}: share out your items.", who=who)
            return text, _("Open a card to hand it over or put it to use")
        case q.ShareOut():
            most = world.box.heroes[decision.seat].max_items
            detail = _("Open a card to hand it over or discard it; {most} is the limit", most=most)
            return _("{who}: you have too much to carry.", who=who), detail
        case q.Hindsight(victim=victim, trap=trap):
            sprung = world.box.traps.get(trap) or world.box.items[trap]
            text = _("{who}: cancel the {trap}?", who=who, trap=translate(sprung.name))
            return text, _("{hero} has set it off", hero=names.name(world, victim))
        case q.Redraw(item=item, draws_left=left):
            card = world.box.items[item]
            detail = ngettext("You may draw {n} more time", "You may draw {n} more times", left)
            if not world.can_use(decision.seat, card):
                detail = sentences(_("You cannot use it, but could hand it on."), detail)
            return translate(_KEEP[card.type], who=who), detail
    raise TypeError(decision.question)
