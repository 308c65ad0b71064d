"""Humor City's course, driving test, gallery and player aid."""
