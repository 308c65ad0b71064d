"""Joyride's lessons."""
