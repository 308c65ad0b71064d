"""A bot is a callable from a game to a move. The names listed here are public."""

from humorcity.bots.stock import RandomBot, SensibleBot

__all__ = ["RandomBot", "SensibleBot"]
