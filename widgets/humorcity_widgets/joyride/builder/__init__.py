"""Joyride's scenario builder."""
