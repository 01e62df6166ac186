"""The adventure as a scene, and its events as a log."""
