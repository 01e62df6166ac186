"""The table: a server on loopback that keeps games and shows them to a browser."""
