"""What the caller says."""

from collections.abc import Iterator

from pubprotocol.darts.moves import Total
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.practice import explain_release
from pubprotocol.darts.views import CRICKET_NUMBERS, MARKS_TO_CLOSE
from pubprotocol.text import counted, listed
from pubserver.games.darts.diddle import distance_from_bull
from pubserver.games.darts.leg import Leg
from pubserver.games.darts.rounds import ROUND_GAMES
from pubserver.games.darts.standing import Standing
from pubserver.games.darts.visit import Dart, Visit

_CALLS = {"bust": "BUST!", "out": "OUT!", "won": "GAME SHOT!"}


def call(visit: Visit, options: DartsOptions) -> str:
    """What is shouted across the room, if anything."""
    if visit.ending == "won" and options.variant == "shanghai":
        return "SHANGHAI!"
    if visit.ending in _CALLS:
        return _CALLS[visit.ending]
    if sum(dart.bed.score for dart in visit.darts) == 180 and options.variant == "practice":
        return "ONE HUNDRED AND EIGHTY!"
    if visit.ending and options.variant == "x01" and visit.counted >= 100:
        return "ONE HUNDRED AND EIGHTY!" if visit.counted == 180 else f"{visit.counted}!"
    if visit.ending and options.variant == "cricket" and visit.counted >= 6:
        return f"{visit.counted} MARKS!"
    return ""


def describe_dart(visit: Visit, options: DartsOptions) -> Iterator[str]:
    dart, side = visit.darts[-1], options.side_of(visit.seat)
    result = "" if visit.ending == "won" else _result(visit, side, options)
    yield f"{_landing(dart)}{result}."
    if options.variant == "practice" and dart.release:
        yield from explain_release(dart.release, dart.drift)
    if visit.ending == "thrown" and options.variant == "x01":
        shout = "ONE HUNDRED AND EIGHTY! " if visit.counted == 180 else ""
        yield f"{shout}{{{visit.seat}}} scores {visit.counted}."
    if visit.ending and options.variant in ROUND_GAMES:
        if visit.after.scores[side] < visit.before.scores[side]:
            out = ", and out" if visit.ending == "out" else ""
            yield f"No hit: {{{visit.seat}}} is down to {visit.after.scores[side]}{out}."
        elif visit.ending == "won":
            yield "Shanghai!"


def describe_whole(visit: Visit, options: DartsOptions) -> str:
    left = visit.after.scores[options.side_of(visit.seat)]
    if visit.ending == "bust":
        tried = f" with {visit.whole.score}" if isinstance(visit.whole, Total) else ""
        return f"{{{visit.seat}}} is bust{tried}! Back to {left}."
    shout = "ONE HUNDRED AND EIGHTY! " if visit.counted == 180 else ""
    return f"{shout}{{{visit.seat}}} scores {visit.counted}" + (f": {left} left." if left else ".")


def describe_diddle(dart: Dart) -> str:
    if dart.spot is None:
        return f"{_landing(dart)}, and is thrown again."
    return f"{_landing(dart)}, {distance_from_bull(dart):.1f} mm from the middle."


def describe_diddle_result(seats: tuple[int, ...]) -> str:
    names = listed([f"{{{seat}}}" for seat in seats])
    return f"{names} {'are level and throw again' if len(seats) > 1 else 'throws first'}."


def describe_leg(leg: Leg, standing: Standing, options: DartsOptions) -> str:
    if not leg.winners:
        return "The game ends with no winner."
    champions = standing.champions(options)
    if champions:
        prize = "the game" if options.legs == options.sets == 1 else "the match"
    else:
        prize = "the leg" if standing.legs_in_set else "the leg and the set"
    sides = champions or leg.winners
    seats = [f"{{{seat}}}" for seat in range(options.players) if options.side_of(seat) in sides]
    sentence = f"{listed(seats)} {'wins' if len(seats) == 1 else 'win'} {prize}"
    if leg.visit.ending != "won" or sides != (leg.side,):
        return f"{sentence}."
    darts = counted(leg.darts_used_by(leg.side), "dart")
    if options.variant == "x01":
        return f"Game shot! {sentence}: {leg.visit.counted} out, {darts}."
    return f"Game shot! {sentence}: {darts}."


def _landing(dart: Dart) -> str:
    if dart.spot is None:
        return f"{{{dart.seat}}}'s dart bounces off the wire"
    return f"{{{dart.seat}}} hits {dart.bed.label}" if dart.bed.score else f"{{{dart.seat}}} misses"


def _result(visit: Visit, side: int, options: DartsOptions) -> str:
    dart, score = visit.darts[-1], visit.after.scores[side]
    if options.variant == "x01":
        if visit.ending == "bust":
            return f": bust! Back to {score}"
        return f": {score} left" if visit.after.opened[side] else ": a double is needed to start"
    if not dart.counted:
        return ""
    if options.variant in ROUND_GAMES:
        return f": {counted(score, 'point')}"
    if options.variant == "killer":
        return _in_killer(visit, options)
    if options.variant == "cricket":
        marks = visit.after.marks[side][CRICKET_NUMBERS.index(dart.bed.number)]
        if marks < MARKS_TO_CLOSE:
            return f": {counted(marks, 'mark')}"
        return f": closed, points {'-'.join(map(str, visit.after.scores))}"
    if visit.ending == "out":
        return ": out of the game"
    return f": {'on' if dart.counted > 0 else 'back'} to {score}"


def _in_killer(visit: Visit, options: DartsOptions) -> str:
    dart = visit.darts[-1]
    victim = options.own_numbers.index(dart.bed.number)
    if victim == visit.seat and dart.counted > 0:
        return ", and is a killer"
    lives = visit.after.scores[victim]
    if not lives:
        return f": {{{victim}}} is out"
    return f": {{{victim}}} has {lives} {'life' if lives == 1 else 'lives'}"
