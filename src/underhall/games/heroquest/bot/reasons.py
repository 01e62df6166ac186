"""Why the bots do what they do. The names are stored."""

from underhall.engine.reasons import Reasons
from underhall.engine.words import N_


class Why(Reasons):
    # Answers, and shopping
    HEAVY_BLOW = N_("against a heavy blow")
    SURVIVE_BLOW = N_("to live through the blow")
    LEAST_USEFUL = N_("as the least useful")
    SHOP_LAST = N_("to let the others shop first")
    MORE_USE = N_("who has more use for it")
    BEST_BUY = N_("as the best buy")

    # A hero in a fight
    FOE_IN_SIGHT = N_("to get a foe in sight")
    NEEDED_MOST = N_("where it is needed most")
    DANGEROUS_FOE = N_("on the most dangerous foe")
    FROM_BEHIND = N_("to strike from behind")
    CHARGE = N_("to charge")
    WAY_IS_CLEAR = N_("while the way is clear")
    SECOND_BLOW = N_("with a second blow")
    FOR_THE_FIGHT = N_("for the fight")
    REACH_FOE = N_("to get at a foe")
    STEEL_IS_WEAK = N_("as steel would do little")
    WORTHY_FOE = N_("against a foe that deserves it")
    TWO_AT_ONCE = N_("to hit two at once")
    BEST_TARGET = N_("as the best target in reach")
    OUT_OF_REACH = N_("to get out of reach")
    JOIN_FIGHT = N_("to join the fight")

    # A hero exploring
    MAKE_ROOM = N_("to make room")
    NO_WAY_ON = N_("as there is no way on")
    WORK_DONE = N_("as the work is done")
    NOTHING_MORE = N_("as there is nothing more to be found")
    REVIVE = N_("to bring a friend back")
    CLEAR_HEAD = N_("to clear the head")
    BEFORE_FIGHT = N_("before the next fight")
    MAKE_WAY = N_("to make way")
    SEE_WARD_OUT = N_("to see our charge out")
    BEST_TO_HOLD = N_("as the best to have ready")
    HEAR_PERSON = N_("to hear what is wanted")
    FIND_TRAPS = N_("before anyone treads on a trap")
    MISS_NOTHING = N_("to miss nothing")
    TRAP_GUARDS = N_("to get at what it guards")
    TO_DISARM = N_("to disarm a trap")
    ALL_QUIET = N_("while all is quiet")
    UNSEARCHED = N_("as nobody has yet")
    TO_LOOT = N_("to loot a body")
    TO_ROOM = N_("to search the room")
    TO_CHEST = N_("toward a chest")
    TO_TALK = N_("to talk")
    TO_DOOR = N_("toward a door")
    TO_CORNER = N_("to look round the corner")
    TO_SECRET_DOOR = N_("to look for a secret door")
    CLEAR_WAY = N_("to clear the way")
    TO_BLOCK = N_("toward the fallen block")
    NO_KEY = N_("as no key has been found")
    PARTY_READY = N_("now that the party is ready")
    LEAVE_DOOR = N_("to leave the door to someone sturdier")
    LET_EXPERT_BY = N_("to let the expert by")
    TRAP_IN_WAY = N_("as it is in the way")
    NO_WAY_ROUND = N_("as there is no way round")
    CANNOT_JUMP = N_("as it cannot be jumped")

    # A hero on the way out
    SHORT_CUT = N_("as a short cut to the stairs")
    HURRY_OUT = N_("to get out sooner")
    SHUT_IN = N_("as there is no other way out")

    # A follower
    TO_SAFETY = N_("to safety")
    AVOID_FIGHT = N_("to keep out of the fight")
    TO_STAIRS = N_("toward the stairs")
    KEEP_UP = N_("to keep up")

    # The dungeon master
    HERO_IN_SIGHT = N_("to get a hero in sight")
    MOST_HARM = N_("where it does most harm")
    REACH_HERO = N_("to get at {about}")
    SHOOT_HERO = N_("to get a shot at {about}")
    ONLY_TARGET = N_("as the only hero in reach")
    SOFTEST_TARGET = N_("as the softest target")
    LET_ANOTHER = N_("to let another attack")
    NO_WAY_TO_HEROES = N_("as it has no way to the heroes")
    CLOSE_IN = N_("to close in")
    WAY_IS_FULL = N_("as others fill the way ahead")
    OFF_GUARD = N_("to catch {about} off guard")
    STRIKE_AND_RUN = N_("to strike and run")
