"""The rules of Humor City, a module for each part of the rulebook."""
