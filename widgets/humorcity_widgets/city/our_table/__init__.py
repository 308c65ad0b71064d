"""The Our table page."""
