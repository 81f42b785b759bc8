"""Short ways to play darts through the referee."""

from tests.scripts import verdict

NOTHING = "0 0 0"


def chalked(variant, *moves, seats=(), **options):
    options = {"variant": variant, "throw": "chalk", **options}
    return verdict("darts", moves, options=options, seats=list(seats))


def on(score, *moves, **options):
    """x01 from this score, with no double needed to start."""
    return chalked("x01", *moves, **{"start": score, "double_in": False, **options})


def thrown(variant, *moves, seats=(), seed=0, **options):
    options = {"variant": variant, **options}
    return verdict("darts", moves, options=options, seats=list(seats), seed=seed)
