"""Joyride's scenario builder."""

from humorcity_widgets.joyride.builder.page import RaceBuilder

__all__ = ["RaceBuilder"]
