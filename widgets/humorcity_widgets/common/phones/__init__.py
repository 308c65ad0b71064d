"""Phones at a game: the host's table, and what each guest is shown and may press."""
