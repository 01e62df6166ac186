"""Everything that a seat can be asked."""

from underhall.dungeon.grid import Square
from underhall.engine.decision import Question
from underhall.engine.rules import Topic
from underhall.engine.words import N_

TOPICS = (
    Topic("draft", N_("Which spells to take, before each quest")),
    Topic(
        "nothing-left", N_("Whether to end a figure's turn when nothing is left in it"), asked=False
    ),
    Topic("guard", N_("Whether to drink a potion before defending")),
    Topic("break-bow", N_("Whether to let a bow take a wound")),
    Topic("ambush", N_("Whether a monster round a corner springs its ambush (off: yes)")),
    Topic("pay", N_("Whether another hero may pay someone the party's gold (off: yes)")),
)


class Draft(Question, frozen=True):
    rule = "heroquest.spell-draft"
    topic = "draft"


class NameSpell(Question, frozen=True):
    rule = "heroquest.artifact"


class NameEnemy(Question, frozen=True):
    rule = "heroquest.ranger"


class HeroTurn(Question, frozen=True):
    rule = "heroquest.turn"


class NothingLeft(HeroTurn, frozen=True):
    topic = "nothing-left"


class PickMonster(Question, frozen=True):
    rule = "heroquest.monster-turn"


class MonsterTurn(Question, frozen=True):
    rule = "heroquest.monster-turn"


class MonsterDone(MonsterTurn, frozen=True):
    topic = "nothing-left"


class Guard(Question, frozen=True):
    rule = "heroquest.potion"
    topic = "guard"
    skulls: int


class Leaping(Question, frozen=True):
    """The hero is about to jump, and has a potion that would help."""

    rule = "heroquest.pack-potions"


class Dying(Question, frozen=True):
    rule = "heroquest.death"


class BreakBow(Question, frozen=True):
    rule = "heroquest.reach"
    topic = "break-bow"
    damage: int


class MayAmbush(Question, frozen=True):
    rule = "heroquest.ambush"
    topic = "ambush"
    hero: str
    monster: str = ""
    """Empty for one that is still out of sight."""
    lairs: tuple[Square, ...] = ()
    """The squares round a corner on which such a one could be, whether or not one is."""


class Overloaded(Question, frozen=True):
    rule = "heroquest.equipped-items"


class Sinking(Question, frozen=True):
    rule = "heroquest.quicksand"


class StepAside(Question, frozen=True):
    rule = "heroquest.falling-block"


class Talk(Question, frozen=True):
    rule = "heroquest.people"
    person: str


class Pay(Question, frozen=True):
    """Another hero wishes to give an answer that costs gold."""

    rule = "heroquest.people"
    topic = "pay"
    hero: str
    person: str
    gold: int


class Shop(Question, frozen=True):
    rule = "heroquest.campaign"
