"""The balance lab, and the reading of the city that is made with it."""
