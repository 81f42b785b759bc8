"""What a worker process does with a stored game, or with a file of deals."""

import zlib
from typing import Any

from pubprotocol.options import Settings
from pubprotocol.records import FILE_TOO_LARGE, LARGEST_FILE, Moment
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted
from pubserver.games.registry import find_game
from pubserver.records.game_files import PreparedDeals
from pubserver.records.registry import prepare_deals
from pubserver.records.review import Hand, finished_hands, moments
from pubserver.records.standing import StoredGame, finished_steps
from pubserver.robots.registry import robot_for

# A hand may have no bound, and a message must.
_STEPS_A_PART = 120


def review(stored: StoredGame, number: int | None, part: int) -> dict[str, Any]:
    """A `Replay`'s own fields. With no number it is the last hand."""
    hand, number, hands = _hand(stored, number)
    parts = -(-len(hand) // _STEPS_A_PART)
    part = min(part, parts)
    steps = hand[(part - 1) * _STEPS_A_PART : part * _STEPS_A_PART]
    shown: list[Moment] = list(moments(stored.rules, steps))
    return {"hand": number, "hands": hands, "part": part, "parts": parts, "moments": shown}


def post_mortem(stored: StoredGame, number: int) -> dict[str, Any]:
    hand, game = _hand(stored, number)[0], stored.rules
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


def _hand(stored: StoredGame, number: int | None) -> tuple[Hand, int, int]:
    hands = finished_hands(finished_steps(stored))
    if not hands:
        raise Refusal("nothing_finished", "That game was ended before its first move.")
    number = number or len(hands)
    if number > len(hands):
        raise Refusal("no_such_hand", f"That game has {counted(len(hands), 'finished hand')}.")
    return hands[number - 1], number, len(hands)
