"""Humor City: its board, its state and its rules."""
