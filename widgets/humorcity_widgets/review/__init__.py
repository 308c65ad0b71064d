"""The page that reviews games of either kind, as people have played them."""
