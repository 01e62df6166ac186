"""Many ways to ask for a goal or to name a villain, and look-alikes that do neither."""

import pytest

from tests.workshop.scribing import USUAL, imported

THINGS = (
    *USUAL, ("LetterA", 8, 4), ("Goblin", 7, 2), ("LetterB", 3, 4), ("Skeleton", 6, 2),
    ("Skeleton", 6, 4), ("TreasureChest", 8, 2), ("LetterC", 8, 3),
)  # fmt: skip
NOTES = {
    "en": [
        "A: This Orc is Murg. This Goblin is Skarn.",
        "B: Lady Wren is held here.",
        "C: This chest holds the Spirit Blade.",
    ],
    "de": [
        "A: Dieser Ork ist Murg. Dieser Goblin ist Skarn.",
        "B: Hier wird Irmel gefangen gehalten.",
        "C: Die Truhe enthält die Geisterklinge.",
    ],
}
# With two villains in the story, neither is taken for the goal just for being named.
OPENING = {"en": "Skarn and Murg hold the mill.", "de": "Skarn und Murg hausen in der Mühle."}

ORDERS = {
    ("en", "murg"): [
        "Murg must die.",
        "It falls to you to put an end to Murg.",
        "You have been hired to hunt down Murg.",
        "Track down Murg and kill him.",
        "Rid the valley of Murg!",
        "Bring me the head of Murg.",
        "Heroes, put Murg to the sword.",
        "The duke charges you with slaying Murg.",
        "Murg has burnt three farms. You must destroy him.",
        "Whoever defeats Murg will be well rewarded.",
        "You must stop Murg before he kills Skarn.",
        "Your mission: end Murg's reign.",
        "Murg has to be eliminated.",
        "Should you defeat Murg, the baron will pay you 150 gold coins.",
        "Seek out Murg in his lair and destroy him once and for all.",
        "The Emperor wants Murg dead.",
        "Do not return until Murg is dead.",
        "You are to enter the mill and slay their leader, Murg.",
        "You must kill Murg if you are to see the spring.",
    ],
    ("en", "lady-wren"): [
        "You must rescue Lady Wren from Murg.",
        "Lady Wren must be brought home alive.",
        "Get Lady Wren out of there.",
        "Murg has seized Lady Wren. It is up to you to free her.",
        "Bring Lady Wren back safely.",
        "Release the prisoner.",
        "Her father offers 100 gold coins for the safe return of Lady Wren.",
    ],
    ("en", "spirit-blade"): [
        "The Spirit Blade must be recovered.",
        "You have been sent to reclaim the Spirit Blade from Murg.",
        "Bring the Spirit Blade back to the temple.",
        "Take back the Spirit Blade!",
    ],
    ("en", "defeat-all"): ["Clear the cellars of monsters.", "You must wipe out every creature."],
    ("en", "skeleton"): ["You must destroy all the Skeletons."],
    ("en", "lady-wren murg"): ["You must free Lady Wren and slay Murg."],
    ("de", "murg"): [
        "Murg muss sterben.",
        "Erschlagt den Ork Murg!",
        "Ihr sollt Murg zur Strecke bringen.",
        "Es liegt an euch, Murg unschädlich zu machen.",
        "Bringt mir Murgs Kopf.",
        "Der König will Murg tot sehen.",
        "Euer Auftrag ist es, Murg zu finden und zu töten.",
        "Murg hat drei Höfe verbrannt. Tötet ihn!",
        "Steigt hinab, bezwingt Murg und kehrt heim.",
    ],
    ("de", "irmel"): ["Befreit Irmel aus Murgs Kerker.", "Irmel muss gerettet werden."],
    ("de", "spirit-blade"): [
        "Bringt die Geisterklinge zurück.",
        "Ihr müsst die Geisterklinge beschaffen.",
    ],
    ("de", "defeat-all"): ["Säubert den Keller von allen Monstern."],
}
LOOK_ALIKES = {
    "en": [
        "You need not kill Murg.",
        "Do not harm Murg.",
        "Murg must not die.",
        "You must never try to slay Murg.",
        "Nobody can defeat Murg, so you must creep past.",
        "If you meet Murg, you must kill him.",
        "Should you slay Murg, you must flee at once.",
        "You must take Murg alive.",
        "You must kill either Murg or Skarn.",
        "You are to guard the bridge until Murg is dead.",
        "Murg will kill Lady Wren at dawn, so you must bring the ransom.",
        "You may kill Murg, but you must burn the bridge.",
        "Whoever kills Murg will be hanged.",
        "You must find Murg and ask him the way.",
        "You must bargain with the knight who swore to kill Murg.",
        "Murg serves a necromancer. You must destroy him.",
        "You must save the town from Murg.",
        "You must hurry, for the duke plans to kill Murg.",
        "You must destroy Murg's altar.",
        "You must destroy the altar of Murg.",
        "You must not take back the Spirit Blade.",
        "Murg is your friend, and has sent for you.",
        "You must kill two of the Skeletons.",
    ],
    "de": [
        "Ihr dürft Murg nicht töten.",
        "Ihr sollt Murg auf keinen Fall töten.",
        "Falls ihr Murg begegnet, müsst ihr Murg töten.",
        "Niemand kann Murg besiegen.",
        "Zerstört Murgs Altar.",
        "Ihr müsst Murg oder Skarn töten.",
        "Viele wollten Murg töten.",
        "Ihr müsst fliehen, bevor die Wachen Murg töten.",
    ],
}


def needs(quest):
    """What must be slain, brought out or found. None if the heroes are asked instead."""
    if any(condition.ask for rule in quest.rules for condition in rule.if_):
        return None
    goal = quest.goal
    found = [goal.monster, goal.person, *goal.items, goal.kind * (goal.kind == "defeat-all")]
    found += [each.when.slain or each.when.left for each in quest.goals]
    return " ".join(sorted(filter(None, found)))


@pytest.mark.parametrize(
    ("code", "wanted", "story"), [(*key, story) for key, told in ORDERS.items() for story in told]
)
def test_an_order_is_the_goal(code, wanted, story):
    quest, warnings = imported(*THINGS, notes=NOTES[code], story=f"{OPENING[code]} {story}")
    assert needs(quest) == wanted
    assert "names no goal" not in warnings


@pytest.mark.parametrize(
    ("code", "story"), [(code, story) for code, told in LOOK_ALIKES.items() for story in told]
)
def test_a_look_alike_is_no_goal(code, story):
    quest, warnings = imported(*THINGS, notes=NOTES[code], story=story)
    assert needs(quest) is None or "names no goal" in warnings
    assert [each.name for each in quest.monsters if each.name] == ["Murg", "Skarn"]


def orc(note):
    (only,) = imported(*USUAL, ("LetterA", 8, 4), notes=[f"A: {note}"])[0].monsters
    return only.name, only.attack, only.defend, only.body


@pytest.mark.parametrize(
    "note",
    [
        "The Orc in this room is Murg, the chieftain. Attack 4, Defend 5, Body 3.",
        "This Orc represents Murg. Att 4 Def 5 BP 3",
        "The Orc on this square is none other than Murg. Attack - 4, Defend - 5, Body - 3.",
        "Murg is the Orc in this room. He has 4 attack dice, 5 defend dice and 3 Body Points.",
        "Here stands Murg. 8 Movement 4 Attack 5 Defend 3 Body 2 Mind",
        "Murg (use an Orc figure) attacks with 4 dice, defends with 5 dice and has 3 Body Points.",
        "Murg the Orc: Attack 4 / Defend 5 / Body 3",
        "Murg\n--------\nAttack | Defend | Body\n--------\n4 | 5 | 3\n--------\nHe snores.",
        "Der Ork in diesem Raum ist Murg. Er hat 4 Angriffswürfel, 5 Verteidigungswürfel und "
        "3 Körperkraftpunkte.",
        "Hier haust Murg, ein Ork. Angriff Verteidigung Körperkraft 4 5 3",
        "Das ist Murg. Seine Werte sind: Angriff 4, Abwehr 5, Körper 3.",
    ],
)
def test_a_villain_and_his_numbers(note):
    assert orc(note) == ("Murg", 4, 5, 3)


@pytest.mark.parametrize(
    "note",
    [
        "This Orc is not Murg.",
        "This Orc is Murg's cook.",
        "The Orc in this room is asleep, and dreams of Murg.",
        "Murg is the Orc in the next quest.",
        "If the bell has rung, this Orc has 4 attack dice.",
        "A hero who drinks here has 4 attack dice and 5 defend dice.",
        "Dieser Ork ist Murgs Koch.",
    ],
)
def test_a_look_alike_makes_no_villain(note):
    assert orc(note) == ("", None, None, None)
