"""How the sensible bot races. It only reads a state, and uses no chance."""
