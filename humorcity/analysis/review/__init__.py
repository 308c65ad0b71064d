"""What the games that people have played show: one report, from their moves and their evidence."""
