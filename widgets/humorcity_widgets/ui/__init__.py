"""What pages are made of: panels, the stage, long work and the line to the browser."""
