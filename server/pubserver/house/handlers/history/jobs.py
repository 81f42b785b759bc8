"""What a worker process does with a stored game, or with a file of deals."""

import zlib
from typing import Any

from pubprotocol.options import Settings
from pubprotocol.records import FILE_TOO_LARGE, LARGEST_FILE, Moment
from pubprotocol.refusal import Refusal
from pubserver.games.match import Bookmark
from pubserver.games.registry import find_game
from pubserver.records.game_files import PreparedDeals
from pubserver.records.registry import prepare_deals
from pubserver.records.review import Excerpt, find_hand, moments
from pubserver.records.standing import StoredGame, finished_steps
from pubserver.robots.registry import robot_for

# A hand may have no bound, and a message must.
_STEPS_A_PART = 120


def review(
    excerpt: Excerpt, number: int | None, part: int
) -> tuple[dict[str, Any], list[Bookmark]]:
    """A `Replay`'s own fields, and any bookmarks that were made on the way."""
    hand, number, hands, bookmarks = find_hand(excerpt, number)
    parts = -(-len(hand) // _STEPS_A_PART)
    part = min(part, parts)
    steps = hand[(part - 1) * _STEPS_A_PART : part * _STEPS_A_PART]
    shown: list[Moment] = list(moments(excerpt.around.rules, steps))
    fields = {"hand": number, "hands": hands, "part": part, "parts": parts, "moments": shown}
    return fields, bookmarks


def post_mortem(excerpt: Excerpt, number: int) -> dict[str, Any]:
    hand, game = find_hand(excerpt, number).hand, excerpt.around.rules
    dealt, ended = game.face_up(hand[0].state), game.public(hand[-1].state)
    return dict(robot_for(game.name).post_mortem(dealt, ended))


def tally(stored: StoredGame) -> tuple[int, ...]:
    return stored.rules.statistics.tally(finished_steps(stored)[-1].match.state)


def prepare(game: str, deflated: bytes, settings: Settings) -> PreparedDeals:
    return prepare_deals(find_game(game), inflated(deflated), settings)


def inflated(deflated: bytes) -> bytes:
    inflater = zlib.decompressobj()
    try:
        # One byte over is enough for the reader to refuse it.
        data = inflater.decompress(deflated, LARGEST_FILE + 1)
    except zlib.error:
        data = b""
    if not inflater.eof and len(data) <= LARGEST_FILE:
        raise Refusal("bad_file", "The file did not arrive whole. Send it again.")
    if len(data) > LARGEST_FILE:
        raise Refusal("bad_file", FILE_TOO_LARGE)
    return data
