"""Humor City's files: boards, decks of cards, moves and scenarios."""
