"""The balance lab: many bot games, kept as running totals. Start reading at `simulation`."""
