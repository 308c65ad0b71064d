"""The tools that answer a designer's questions: odds, pullovers, hunts and rulings."""
