"""A game on the page: its board, its prompt and its story."""
