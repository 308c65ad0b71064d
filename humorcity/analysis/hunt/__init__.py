"""The edge-case hunter: it searches play for a goal, and shrinks what it finds."""
