"""The stored formats, their versions and their migrations."""
