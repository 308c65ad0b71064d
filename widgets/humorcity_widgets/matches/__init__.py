"""Whole games of either kind: seats, undo, the pace of bots, replay and saving."""
