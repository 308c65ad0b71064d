"""The modules of Joyride: Downtown. Each meets the base race only through the hooks."""
