"""Phrases that the screens and the commands share."""

import math

from pubprotocol.messages.server import Ring


def with_game(game: str, summary: str) -> str:
    """`darts (Cricket)`, for a summary that does not say which game it is of."""
    return summary if game.lower() in summary.lower() else f"{game} ({summary})"


def invitation(ring: Ring) -> str:
    return f"{ring.caller} invites you to {with_game(ring.game, ring.summary)}"


def as_clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(max(0, math.ceil(seconds)), 60))
