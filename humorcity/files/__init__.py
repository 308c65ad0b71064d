"""Reading, checking and writing boards and scenarios."""
