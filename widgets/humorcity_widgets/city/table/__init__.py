"""Humor City's scene, prompts and players."""
