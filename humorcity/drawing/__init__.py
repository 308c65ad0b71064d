"""Shapes, and the same as SVG or PNG. It knows no game."""
