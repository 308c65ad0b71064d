"""Lessons: their steps, and the list of them."""
