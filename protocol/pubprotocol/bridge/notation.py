"""Bridge moves, from what people type and back. `str(move)` is the canonical text."""

import re
from functools import lru_cache

from pubprotocol.bridge.moves import (
    CALLS,
    DOUBLE,
    LONGEST_ALERT,
    LONGEST_AUCTION,
    PASS,
    REDOUBLE,
    TRICKS,
    AlertCall,
    Answer,
    AskAboutCall,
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
_ASIDE = re.compile(
    r"ask #(?P<asked>[0-9]{1,3})|alert #(?P<alerted>[0-9]{1,3})(?P<text> .*)?", re.IGNORECASE
)
_CLAIM = re.compile(r"F([0-9]{1,2})?")


@lru_cache(512)
def read_move(text: str, phase: Phase) -> BridgeMove:
    """The phase decides whether `2S` is a bid or a card."""
    if aside := _ASIDE.fullmatch(text.strip()):
        place = int(aside["asked"] or aside["alerted"])
        if place >= LONGEST_AUCTION:
            raise illegal("There is no such call in this auction.")
        if aside["asked"]:
            return AskAboutCall(place=place)
        return AlertCall(place=place, text=_meaning(aside["text"] or ""))
    if phase == "auction":
        call, alerted, meaning = text.partition("!")
        if alerted and call.strip():
            return Call(call=read_call(call).call, alert=_meaning(meaning))
        return read_call(text)
    if phase == "claim":
        return _read_answer(text)
    return _read_play(text)


def read_call(text: str) -> Call:
    call = _CALLS.get(text) or _CALLS.get(normalise(text))
    if call is None:
        raise unreadable(text, "Type a bid from 1C to 7N, or P, X or XX.")
    return Call(call=call)


def _meaning(text: str) -> str:
    if len(text.strip()) > LONGEST_ALERT:
        raise illegal(f"An alert is at most {LONGEST_ALERT} characters long.")
    return text.strip()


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
