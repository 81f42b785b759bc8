"""Phrases that the screens and the commands share."""

from pubprotocol.messages.server import Ring


def with_game(game: str, summary: str) -> str:
    """`darts (Cricket)`, for a summary that does not say which game it is of."""
    return summary if game.lower() in summary.lower() else f"{game} ({summary})"


def invitation(ring: Ring) -> str:
    return f"{ring.caller} invites you to {with_game(ring.game, ring.summary)}"
