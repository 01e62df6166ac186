"""What a dungeon master must know of the pieces that a quest uses, beyond the game's rules."""

from collections.abc import Iterator

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Quest
from underhall.engine.words import _, translate
from underhall.workshop.printing.lines import Line


def of_the_box(quest: Quest, palette: Palette) -> Iterator[Line]:
    """Of each kind that the quest uses, and that has powers."""
    used = {
        "monsters": [*quest.roster, quest.wandering],
        "people": [person.kind for person in quest.people],
        "tiles": [each.kind for _place, each in quest.entries("tiles", "links")],
        "doors": [door.kind for door in quest.doors],
        "traps": [trap.kind for trap in quest.traps],
        "items": [then.give for _place, then in quest.consequences],
    }
    for section, kinds in used.items():
        for part in getattr(palette, section):
            if part.powers and part.id in kinds:
                yield Line(translate(part.name), part.powers)


def of_the_quest(quest: Quest) -> Iterator[Line]:
    """The pieces and the counters that a printed rulebook does not have."""
    if quest.levers:
        pulling = _("A hero pulls one from its square or the next, once in a round.")
        yield Line(_("Levers"), pulling)
    if quest.links:
        going = _("A hero on one end or next to it can go to the other. That ends the turn.")
        yield Line(_("Links"), going)
    if any(monster.dormant for monster in quest.monsters):
        waiting = _("They block their squares, and can neither act nor be harmed until woken.")
        yield Line(_("Dormant monsters"), waiting)
    if any(then.set or then.add for _place, then in quest.consequences) or any(
        test.flag for rule in quest.rules for test in rule.if_
    ):
        counting = _(
            "Each is a number that you keep in secret. It starts at 0, unless it is kept from an "
            "earlier quest. At 1 or more it is set."
        )
        yield Line(_("Flags"), counting)
    if quest.track:
        lives = ", ".join(map(str, quest.track))
        sharing = _("The monsters that share one have these lives, in turn: {lives}.", lives=lives)
        yield Line(_("Track of body points"), sharing)
