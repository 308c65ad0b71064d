"""Humor City on the page: its scene, its prompts and its players."""
