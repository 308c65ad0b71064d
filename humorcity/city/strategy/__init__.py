"""How the sensible bot decides. It only reads a state, and uses no chance."""
