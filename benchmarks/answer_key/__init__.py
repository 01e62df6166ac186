"""What real fan quests say, written down as facts, and the scorer that holds an import to them."""
