"""The designer's tools for Joyride."""
