"""Darts moves, from what people type and back. `str(move)` is the canonical text."""

import re
from functools import lru_cache

from pubprotocol.dartboard import Point, figure, read_bed
from pubprotocol.darts.moves import (
    DARTS_IN_A_VISIT,
    FURTHEST_AIM,
    HIGHEST_VISIT,
    MOST_UNDONE,
    PERFECT,
    RELEASE_RANGE,
    Bust,
    Chalk,
    Chalking,
    First,
    Fix,
    Release,
    Spot,
    Throw,
    Total,
    Undo,
)
from pubprotocol.refusal import illegal, unreadable

BOUNCE = "bounce"
# Millimetres from the bull. The wildest release from the furthest aim still hits the wall.
_FURTHEST_LANDING = 5000

_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_BED_LIKE = re.compile(r"[SDT]?[0-9]+", re.IGNORECASE)
_FIRST = re.compile(r"(?:P|PLAYER)? ?([0-9])", re.IGNORECASE)
_TOTAL = re.compile(r"=? *([0-9]{1,9})(?: */ *([1-3])(?: */ *([0-3]))?)?")
_UNDO = re.compile(r"u(?:ndo)? *([0-9]{1,9})?", re.IGNORECASE)
_FIX = re.compile(r"fix +([1-9][0-9]{0,4}) +(.+)", re.IGNORECASE)


def read_correction(text: str, by_visits: bool) -> Undo | Fix | None:
    """None if the text is neither."""
    text = text.strip()
    if undo := _UNDO.fullmatch(text):
        count = int(undo[1] or 1)
        if not 1 <= count <= MOST_UNDONE:
            raise illegal(f"From 1 to {MOST_UNDONE} entries can be taken back at once.")
        return Undo(count=count)
    if fix := _FIX.fullmatch(text):
        return Fix(visit=int(fix[1]), to=read_chalking(fix[2], by_visits))
    if text.lower().startswith("fix"):
        raise unreadable(text, "Give the visit's number and what it should be: fix 3 =60.")
    return None


def read_chalking(text: str, by_visits: bool) -> Chalking:
    """`by_visits` makes a bare number a visit's total, and not a bed."""
    text = text.strip()
    if text.lower() == "bust":
        return Bust()
    if text.startswith("=") or (by_visits and re.fullmatch(r"[0-9]*( */.*)?", text)):
        return _read_total(text)
    if by_visits and any(word.isdecimal() for word in _words(text)):
        advice = "A bare number is a visit's total here. Type one, or give each bed its letter"
        raise unreadable(text, f"{advice}: T20 S5 S1.")
    return read_chalk(text)


def _read_total(text: str) -> Total:
    found = _TOTAL.fullmatch(text)
    if found is None:
        advice = "A total is 60. A finish may add its darts, and those at a double: 40/2/1."
        raise unreadable(text, advice)
    score, darts, at_double = found.groups()
    if int(score) > HIGHEST_VISIT:
        raise illegal(f"Three darts score {HIGHEST_VISIT} at most.")
    return Total(
        score=int(score),
        darts=int(darts or DARTS_IN_A_VISIT),
        at_double=int(at_double) if at_double else None,
    )


def read_spot(text: str) -> Spot:
    if bed := read_bed(text):
        return bed
    if "," in text:
        return _read_point(text, FURTHEST_AIM)
    if _BED_LIKE.fullmatch(text):
        advice = "There is no such bed: numbers run from 1 to 20, and the bulls are 25 and 50."
        raise unreadable(text, advice)
    raise unreadable(text, "Type a bed such as 20, D16, T19, 25, bull or miss, or a point x,y.")


def read_landing(text: str) -> Point:
    return _read_point(text, _FURTHEST_LANDING)


def _read_point(text: str, furthest: int) -> Point:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != 2 or not all(map(_NUMBER.fullmatch, parts)):
        raise unreadable(text, "A point is two numbers, in millimetres from the bull: 0,103.")
    point = Point(*map(_number, parts))
    if max(map(abs, point)) > furthest:
        raise unreadable(text, f"That is off the wall: x and y go up to {furthest} mm.")
    return point


# Robots and steady hands repeat a few throws, and the replay of a long game reads thousands.
@lru_cache(256)
def read_throw(text: str) -> Throw:
    words = _words(text)
    if len(words) not in (1, 3):
        raise unreadable(text, "A throw is an aim and then vx and vy (T20 0 16), or an aim alone.")
    aim = read_spot(words[0])
    if len(words) == 1:
        return Throw(aim=aim)
    vx, vy = map(_read_velocity, words[1:], Release._fields, PERFECT)
    return Throw(aim=aim, release=Release(vx, vy))


def read_chalk(text: str) -> Chalk:
    words = _words(text)
    if not words:
        raise unreadable(text, "Type where each dart landed, such as T20 5 1.")
    if len(words) > DARTS_IN_A_VISIT:
        raise illegal("A visit is three darts: there is no fourth.")
    return Chalk(darts=tuple(map(read_spot, words)))


def read_first(text: str) -> First:
    number = _FIRST.fullmatch(text.strip())
    if number is None:
        raise unreadable(text, "Who was nearest the bull? Type that player's number, from 1.")
    if number[1] == "0":
        raise illegal("The players are numbered from 1.")
    return First(seat=int(number[1]) - 1)


def _words(text: str) -> list[str]:
    return ",".join(part.strip() for part in text.split(",")).split()


def _read_velocity(word: str, name: str, perfect: float) -> float:
    if not _NUMBER.fullmatch(word):
        raise unreadable(word, f"{name} must be a number, and {figure(perfect)} is perfect.")
    if abs(float(word) - perfect) > RELEASE_RANGE:
        low, high = figure(perfect - RELEASE_RANGE), figure(perfect + RELEASE_RANGE)
        raise illegal(f"Nobody throws like that: {name} runs from {low} to {high}.")
    return _number(word)


def _number(word: str) -> float:
    """Without a minus on zero, which the canonical text would lose."""
    return float(word) + 0.0
