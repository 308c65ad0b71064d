"""Players that answer prompts by themselves, and a driver that plays their games out."""
