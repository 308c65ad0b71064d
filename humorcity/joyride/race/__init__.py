"""The base race. Much of it is our stand-in, and none of it knows of Downtown."""
