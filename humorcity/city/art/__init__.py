"""Painters: a board or a state goes in, and shapes come out. A square is 100 units wide."""
