"""To and from the XML files of HeroScribe, the map editor that HeroQuest's fans use."""

from underhall.workshop.heroscribe.exporting import Exported, write
from underhall.workshop.heroscribe.importing import read
from underhall.workshop.heroscribe.markup import MAX_BYTES

__all__ = ["MAX_BYTES", "Exported", "read", "write"]
