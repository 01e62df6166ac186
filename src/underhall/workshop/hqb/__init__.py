"""From the `.hqb` files of hQuestBuilder, with their QuestDown scripts."""

from underhall.workshop.hqb.importing import read

__all__ = ["read"]
