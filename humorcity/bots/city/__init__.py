"""Players for Humor City."""
