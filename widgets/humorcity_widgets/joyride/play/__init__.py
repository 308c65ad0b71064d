"""A whole race, for people and bots at one screen."""
