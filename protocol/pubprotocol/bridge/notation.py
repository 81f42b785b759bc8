"""Bridge moves, from what people type and back. `str(move)` is the canonical text."""

import re
from dataclasses import dataclass

from pubprotocol.bridge.views import Phase
from pubprotocol.cards import normalise, read_card, read_rank
from pubprotocol.refusal import unreadable

STRAINS = "CDHSN"
BIDS = tuple(f"{level}{strain}" for level in range(1, 8) for strain in STRAINS)
PASS, DOUBLE, REDOUBLE = "P", "X", "XX"

_CALLS = {
    **{call: call for call in (*BIDS, PASS, DOUBLE, REDOUBLE)},
    **{f"{level}NT": f"{level}N" for level in range(1, 8)},
    **dict.fromkeys(("", "PASS"), PASS),
    **dict.fromkeys(("DBL", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
}
_ANSWERS = {"Y": True, "YES": True, "N": False, "NO": False}
_CLAIM = re.compile(r"F([0-9]{1,2})?")


@dataclass(frozen=True, slots=True)
class Call:
    call: str

    def __str__(self) -> str:
        return self.call


@dataclass(frozen=True, slots=True)
class Play:
    """A card; a rank alone, to follow suit; or nothing, for the lowest legal card."""

    card: str

    def __str__(self) -> str:
        return self.card


@dataclass(frozen=True, slots=True)
class Claim:
    """So many more tricks, or all that are left."""

    tricks: int | None

    def __str__(self) -> str:
        return "F" if self.tricks is None else f"F{self.tricks}"


@dataclass(frozen=True, slots=True)
class Answer:
    accepts: bool

    def __str__(self) -> str:
        return "Y" if self.accepts else "N"


Move = Call | Play | Claim | Answer


def read_move(text: str, phase: Phase) -> Move:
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
    return Call(call)


def _read_answer(text: str) -> Answer:
    accepts = _ANSWERS.get(normalise(text))
    if accepts is None:
        raise unreadable(text, "Type Y to accept the claim, or N to play on.")
    return Answer(accepts)


def _read_play(text: str) -> Play | Claim:
    if card := read_card(text) or read_rank(text):
        return Play(card)
    compact = "".join(text.upper().split())
    if not compact:
        return Play("")
    if claim := _CLAIM.fullmatch(compact):
        return Claim(int(claim[1]) if claim[1] else None)
    raise unreadable(text, "Type a card such as SJ, a rank to follow suit, or F to claim.")
