"""Game night: what to get ready, who sits where, and what to say."""
