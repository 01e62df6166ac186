"""What the editor's menus call each verb and detail of a rule, and how they group the verbs.

One that is not here is still offered, under its own sentence.
"""

from underhall.engine.words import N_

Menu = dict[str, dict[str, str]]
"""For each heading, its verbs with their labels."""

OTHERS = N_("Others")

MOMENTS: Menu = {
    N_("Exploring"): {
        "entered": N_("A hero enters a place"),
        "seen": N_("Something comes into sight"),
        "pulled": N_("A lever is pulled"),
        "tried": N_("A hero tries a door"),
        "opened": N_("A door or a chest is opened"),
        "looted": N_("A hero looks into a chest"),
        "searched": N_("A hero searches a place"),
        "travelled": N_("A hero goes by a link"),
        "sprung": N_("A trap springs"),
        "stopped": N_("A hero ends a turn somewhere"),
        "used": N_("An item is used"),
        "left": N_("A hero leaves the dungeon"),
    },
    N_("Fighting"): {
        "attacking": N_("Someone is about to attack"),
        "defending": N_("Someone is about to be attacked"),
        "rolled": N_("Someone has rolled to attack"),
        "hit": N_("Someone has been hit"),
        "wounding": N_("Someone is about to be wounded"),
        "wounded": N_("Someone has been wounded"),
        "slain": N_("Someone is slain"),
        "fight-ends": N_("A fight ends"),
    },
    N_("Time"): {
        "start": N_("The quest begins"),
        "turn": N_("Someone's turn begins"),
        "round": N_("A certain round begins"),
        "every": N_("Every so many rounds"),
        "rounds": N_("Some rounds after something happens"),
        "end": N_("The quest is over"),
    },
    N_("Goals and flags"): {
        "met": N_("A goal is met"),
        "changed": N_("A flag changes"),
    },
    OTHERS: {"any": N_("Any of several things happens")},
}

CONDITIONS: Menu = {
    N_("Riddles and dice"): {
        "ask": N_("The player answers a question"),
        "roll": N_("A roll of the dice succeeds"),
        "test": N_("A test of body or mind is passed"),
    },
    N_("Heroes and monsters"): {
        "holds": N_("Someone holds an item or a key"),
        "alive": N_("Someone is alive"),
        "is": N_("It is a certain hero or monster"),
        "in": N_("Someone is in a place"),
        "from": N_("The hero has just stepped from a place"),
        "has": N_("Someone has a condition"),
        "health": N_("Someone has enough health"),
        "sees": N_("Someone can see another"),
    },
    N_("Fighting"): {
        "hits": N_("There are enough skulls, swords or wounds"),
        "with": N_("It is done by a certain means"),
        "fatal": N_("The damage would kill"),
    },
    N_("The quest so far"): {
        "open": N_("A door is open"),
        "flag": N_("A flag is set"),
        "met": N_("A goal is met"),
        "round": N_("A certain round has come"),
        "gold": N_("The party has enough gold"),
    },
}

CONSEQUENCES: Menu = {
    N_("Words and treasure"): {
        "say": N_("Read words out"),
        "give": N_("Give an item"),
        "take": N_("Take an item"),
        "gold": N_("Give or take gold"),
        "key": N_("Give a key"),
        "deed": N_("Record a deed"),
    },
    N_("The dungeon"): {
        "open": N_("Open a door"),
        "lock": N_("Shut and bar a door"),
        "unlock": N_("Unlock a door"),
        "refuse": N_("Stop a door or an attack"),
        "show": N_("Show something hidden"),
        "hide": N_("Take something off the board"),
        "advance": N_("Move a tile"),
    },
    N_("Heroes and monsters"): {
        "summon": N_("Summon monsters"),
        "wake": N_("Wake someone"),
        "wound": N_("Wound someone"),
        "heal": N_("Heal someone"),
        "slay": N_("Slay someone outright"),
        "teleport": N_("Teleport someone"),
        "condition": N_("Set a condition"),
        "cure": N_("End a condition"),
        "end-turn": N_("End someone's turn"),
        "leave": N_("Send a hero out of the dungeon"),
    },
    N_("Goals and flags"): {
        "set": N_("Set a flag, to remember something"),
        "add": N_("Add to a flag, to count something"),
        "meet": N_("Meet a goal"),
        "win": N_("The heroes win"),
        "lose": N_("The heroes lose"),
    },
    N_("Fighting and moving"): {
        "attack": N_("Change an attack"),
        "defence": N_("Change a defence"),
        "extra-attack": N_("Grant another attack"),
        "reroll": N_("Roll the attack again"),
        "change": N_("Change the hits or the damage"),
        "immune": N_("Make someone immune"),
        "vulnerable": N_("End an immunity"),
        "push": N_("Push someone back"),
        "hold": N_("Take hold of someone"),
        "steal": N_("Steal an item"),
        "move": N_("Change a move"),
        "move-dice": N_("Change the movement dice"),
    },
}

KEYS = {
    "name": N_("Name"),
    "when": N_("When"),
    "if": N_("If"),
    "then": N_("Then"),
    "else": N_("Otherwise"),
    "repeat": N_("How often"),
    "at": N_("Mark on the map"),
    "letter": N_("Letter of the mark"),
    "after": N_("After what"),
    "who": N_("Who"),
    "on": N_("To whom"),
    "near": N_("Near what"),
    "toward": N_("Toward what"),
    "for": N_("For what"),
    "amount": N_("How much"),
    "ask": N_("Let a player choose"),
    "up-to": N_("Draw a number in secret"),
    "this-round": N_("Times the number of this round"),
    "answer": N_("The right answer"),
    "by": N_("Only if done by someone"),
    "all": N_("Only once it is true of all"),
    "not": N_("Only if this is not so"),
    "at-least": N_("At least"),
    "at-most": N_("At most"),
    "dice": N_("Number of dice"),
    "under": N_("An equal roll fails"),
    "die": N_("Roll a die"),
    "face": N_("Face that counts"),
    "choices": N_("Answers to choose among"),
    "within": N_("All those in a place"),
    "each-point": N_("For each hit or point of damage"),
    "defended": N_("The defence is rolled"),
    "mind": N_("In mind points"),
    "as": N_("By what means"),
    "unless": N_("With exceptions"),
    "lasts": N_("How long it lasts"),
    "attacks": N_("They attack at once"),
    "sealed": N_("Keep the words sealed until a hero asks"),
    "keep": N_("Keep it through the campaign"),
    "reputation": N_("Change the reputation"),
}
"""Those that are no verb."""

KINDS = {
    "figure": N_("Any of a kind"),
    "monster": N_("Monsters"),
    "item": N_("Items"),
    "spell": N_("Spells"),
    "trap": N_("Any trap of a kind"),
    "means": N_("Items, spells and traps"),
    "condition": N_("Conditions"),
    "flag": N_("Flags that the box's tiles and doors set"),
}
"""The headings over the box's own names in a pick-list."""

SWITCHES = {"open": "barred", "show": "hidden", "wake": "dormant"}
"""A consequence is often pointless unless its piece has this key set, so the two show together."""

USUAL_MOMENTS = {
    "lever": "pulled",
    "link": "travelled",
    "door": "opened",
    "chest": "opened",
    "trap": "sprung",
    "figure": "seen",
    "place": "entered",
}
"""What sets off a new rule that is made for a piece of each sort."""
