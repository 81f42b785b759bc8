"""Pure, like the games: entrants and results in, pairings and standings out."""
