"""Odds, worked out by following a game's own prompts."""
