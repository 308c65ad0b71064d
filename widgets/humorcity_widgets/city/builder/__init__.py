"""The scenario builder: set up any position by clicking, and play from there."""
