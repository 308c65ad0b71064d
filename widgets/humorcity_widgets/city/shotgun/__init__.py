"""The Shotgun's phone: jokes, squares, chases and sums for a game at a real table."""
