"""What the designer's tools of both games share."""
