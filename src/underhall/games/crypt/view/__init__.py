"""The crypt as a scene, and its events as a log."""
