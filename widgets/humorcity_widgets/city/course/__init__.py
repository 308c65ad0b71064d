"""The course on the page: steps, lessons and the list of them."""
