"""Joyride's course and gallery."""
