"""Past games: the history, reviews and statistics."""
