"""The game as scenes and as lines of the log."""
