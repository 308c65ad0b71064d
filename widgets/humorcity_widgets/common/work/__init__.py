"""My work, as the builders and the board editor show it."""
