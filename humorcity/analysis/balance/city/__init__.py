"""The balance lab's part that knows Humor City."""
