"""What every game shares: prompts, events, dice, history and the rule catalogue."""
