"""Bots for Joyride."""
