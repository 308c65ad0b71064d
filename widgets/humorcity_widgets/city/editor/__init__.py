"""The board editor: draw roads, place features, and see at once what is wrong."""
