"""Joyride: a race on hexes, and the three modules of its expansion, Downtown."""
