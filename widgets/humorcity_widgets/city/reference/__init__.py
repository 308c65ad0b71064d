"""The rule reference and the player aid."""
