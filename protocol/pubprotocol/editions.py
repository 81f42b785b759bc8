"""Later editions of the games, as a hello lists them among its `games`."""

# More than four players, and the last four variants.
SECOND_DARTS = "darts/2"

# What today's terminal can draw, beside each game as it was first released.
LATER_EDITIONS = (SECOND_DARTS,)
