"""The scenario builder of either game: the draft, its lines of play, YAML, links and keeping."""
