"""The pages of Joyride: Downtown."""
