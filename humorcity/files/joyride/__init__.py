"""Joyride's files: tracks and scenarios, read and written."""
