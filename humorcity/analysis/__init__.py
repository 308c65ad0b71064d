"""Questions put to a game by playing copies of it."""
