"""Joyride's rule reference."""
