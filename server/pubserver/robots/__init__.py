"""Robots: a view in, a move out. Each game has a package here, named as in `games`."""
