"""Bridge moves, from what people type and back. `str(move)` is the canonical text."""

import re
from functools import lru_cache

from pubprotocol.bridge.moves import (
    CALLS,
    DOUBLE,
    PASS,
    REDOUBLE,
    TRICKS,
    Answer,
    BridgeMove,
    Call,
    Claim,
    PlayLowest,
)
from pubprotocol.bridge.views import Phase
from pubprotocol.cards import normalise, read_card, read_rank
from pubprotocol.moves import Follow, Play
from pubprotocol.refusal import illegal, unreadable

_CALLS = {
    **{call: call for call in CALLS},
    **{f"{level}NT": f"{level}N" for level in range(1, 8)},
    **dict.fromkeys(("", "PASS"), PASS),
    **dict.fromkeys(("DBL", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
}
_ANSWERS = {"Y": True, "YES": True, "N": False, "NO": False}
_CLAIM = re.compile(r"F([0-9]{1,2})?")


@lru_cache(512)
def read_move(text: str, phase: Phase) -> BridgeMove:
    """The phase decides whether `2S` is a bid or a card."""
    if phase == "auction":
        return read_call(text)
    if phase == "claim":
        return _read_answer(text)
    return _read_play(text)


def read_call(text: str) -> Call:
    call = _CALLS.get(text) or _CALLS.get(normalise(text))
    if call is None:
        raise unreadable(text, "Type a bid from 1C to 7N, or P, X or XX.")
    return Call(call=call)


def _read_answer(text: str) -> Answer:
    accepts = _ANSWERS.get(normalise(text))
    if accepts is None:
        raise unreadable(text, "Type Y to accept the claim, or N to play on.")
    return Answer(accepts=accepts)


def _read_play(text: str) -> BridgeMove:
    if card := read_card(text):
        return Play(card=card)
    if rank := read_rank(text):
        return Follow(rank=rank)
    compact = "".join(text.upper().split())
    if not compact:
        return PlayLowest()
    if claim := _CLAIM.fullmatch(compact):
        tricks = int(claim[1]) if claim[1] else None
        if tricks and tricks > TRICKS:
            raise illegal(f"A deal has only {TRICKS} tricks. F claims all that are left.")
        return Claim(tricks=tricks)
    raise unreadable(text, "Type a card such as SJ, a rank to follow suit, or F to claim.")
