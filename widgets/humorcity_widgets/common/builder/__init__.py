"""The scenario builder: the draft, its lines of play, YAML and sharing."""
