"""A whole game, for people and bots. `pacing`, `shelf` and `vault` know no game, and serve any."""
