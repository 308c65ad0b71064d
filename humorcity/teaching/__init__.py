"""The rulebook and the course, as data that any page can show."""
