"""Whole games: the lobby, seats, the pace of bots, replay and saving."""
