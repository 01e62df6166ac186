"""The house rules, a module to each. `hooks.py` names the places at which they attach."""

from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.house.ambush import Ambush
from underhall.games.heroquest.house.archers import MonsterArchers
from underhall.games.heroquest.house.charging import Charging
from underhall.games.heroquest.house.classes import Cleric, Ranger, Thief
from underhall.games.heroquest.house.dexterity import ElvenDexterity
from underhall.games.heroquest.house.equipment import EquippedItems
from underhall.games.heroquest.house.looting import Looting
from underhall.games.heroquest.house.random_traps import RandomTraps
from underhall.games.heroquest.house.ranges import MovementRanges
from underhall.games.heroquest.house.reach import WeaponReach
from underhall.games.heroquest.house.reputation import Reputation
from underhall.games.heroquest.house.restrictions import Restrictions
from underhall.games.heroquest.house.searching import Searching
from underhall.games.heroquest.house.stores import Stores
from underhall.games.heroquest.house.stuck_doors import StuckDoors
from underhall.games.heroquest.house.sweep import Sweep
from underhall.games.heroquest.house.torches import Torches
from underhall.games.heroquest.house.trap_work import TrapWork

ALL: tuple[HouseRule, ...] = (
    MovementRanges(),
    Charging(),
    Sweep(),
    ElvenDexterity(),
    Ranger(),
    Cleric(),
    Thief(),
    EquippedItems(),
    Restrictions(),
    Torches(),
    WeaponReach(),
    Looting(),
    StuckDoors(),
    Searching(),
    TrapWork(),
    Ambush(),
    MonsterArchers(),
    Reputation(),
    Stores(),
    RandomTraps(),
)
BY_OPTION = {rule.option: rule for rule in ALL}
