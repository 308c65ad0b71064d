"""The balance lab: many bot games, kept as running totals.

`totals`, `runner`, `workers`, `intervals`, `results`, `verdicts` and `export` serve any game.
"""
