"""Jokes: decks of them, which is read next, and whether a typed answer is right."""
