"""Darts in words: its terms, and the table for someone who cannot see it."""

from pubclient.screens.darts.scene import Standing
from pubprotocol.dartboard import BULL, DOUBLE_BULL, Point, bed_at
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.outs import HIGHEST_OUT
from pubprotocol.darts.views import (
    CAN_GO_OUT,
    CRICKET_NUMBERS,
    MARKS_TO_CLOSE,
    DartsPublic,
    DartView,
    FinishedLeg,
    VisitLine,
)
from pubprotocol.text import counted, listed

_ON_A_POINT = ("clock", "slider")


def beds(text: str) -> str:
    """As players say them."""
    return text.replace(str(DOUBLE_BULL), DOUBLE_BULL.label)


def entered(visit: VisitLine) -> str:
    return beds(visit.text).removeprefix("=").partition("/")[0]


def visit_begun(public: DartsPublic) -> str:
    """The darts so far of the visit in progress."""
    thrown = public["darts"] if public["phase"] == "play" and not public["ending"] else ()
    return " ".join(map(dart_name, thrown)) if public["in_hand"] < 3 else ""


def heading(options: DartsOptions) -> str:
    length = options.summary().partition(", ")[2]
    length += f" of {counted(options.legs, 'leg')}" if options.sets > 1 < options.legs else ""
    return "  ".join(filter(None, (options.name.upper(), terms(options), length)))


def round_of(public: DartsPublic) -> str:
    rounds = public.get("rounds")
    return f"round {public['round'] + 1} of {len(rounds)}" if rounds else ""


def is_out(options: DartsOptions, score: int) -> bool:
    return options.variant in CAN_GO_OUT and score <= 0


def big_figure(standing: Standing, side: int, result: FinishedLeg | None = None) -> str:
    """The score; or at the result of a leg of a longer match, the legs or sets won."""
    options, public = standing.options, standing.public
    if result and (options.legs > 1 or options.sets > 1):
        by_sets = options.sets > 1 and (public["phase"] == "over" or not any(public["legs"]))
        return str(public["sets" if by_sets else "legs"][side])
    score = public["scores"][side]
    return "OUT" if is_out(options, score) else str(score)


def tally(standing: Standing, side: int) -> str:
    """Sets and legs won, as short as can be."""
    options, public = standing.options, standing.public
    sets = f"S{public['sets'][side]}" if options.sets > 1 else ""
    return sets + (f"L{public['legs'][side]}" if options.legs > 1 else "")


def state_of(standing: Standing, side: int) -> str:
    """What the score alone does not say."""
    variant, public = standing.options.variant, standing.public
    if variant == "killer":
        armed = public["opened"][side] and public["scores"][side]
        return f"{'KILLER, ' if armed else ''}on D{public['numbers'][side]}"
    return "needs a double" if variant == "x01" and not public["opened"][side] else ""


def terms(options: DartsOptions) -> str:
    """The options that change how a dart counts."""
    if options.variant == "x01":
        doubles = [
            end for end, on in (("in", options.double_in), ("out", options.double_out)) if on
        ]
        return f"double {'/'.join(doubles)}" if doubles else "straight out"
    switches = [name for name in ("multiple", "safety") if name in options.applicable()]
    return ", ".join(name for name in switches if getattr(options, name))


def aim_name(aim: Point) -> str:
    bed = bed_at(aim)
    return bed.label if aim == bed.middle else f"{bed.label} at {aim.rounded(0)}"


def dart_name(dart: DartView) -> str:
    return "bounce" if dart.get("bounced") else beds(dart["text"])


def number_name(number: int) -> str:
    return "bull" if number == BULL else str(number)


def hint(standing: Standing) -> str:
    """For the side that is up."""
    options, public, side = standing.options, standing.public, standing.side_up
    route = beds(" ".join(public["hint"]))
    if side is None or not route:
        return ""
    if public["phase"] == "diddle":
        return "Nearest the bull"
    if rounds := public.get("rounds"):
        return f"Go for {rounds[public['round']].replace('bull', 'the bull')}"
    if options.variant == "killer":
        return f"KILLER: go for {route}" if public["opened"][side] else f"{route} makes a killer"
    if options.variant != "x01":
        return f"Go for {'the bull' if route == DOUBLE_BULL.label else route[1:]}"
    if public["hint_finishes"]:
        return f"Out: {route}"
    if not public["opened"][side]:
        return f"Double in: {route}"
    return f"Go for {route}" if public["scores"][side] > HIGHEST_OUT else f"Set up {route}"


def legs_won(standing: Standing, side: int) -> str:
    options, public = standing.options, standing.public
    won = [counted(public["sets"][side], "set")] if options.sets > 1 else []
    return ", ".join(won + [counted(public["legs"][side], "leg")] * (options.legs > 1))


def table_in_words(standing: Standing) -> list[str]:
    options, public = standing.options, standing.public
    lines = [", ".join(filter(None, (options.summary(), terms(options), round_of(public)))) + "."]
    if options.variant != "practice":
        lines += [_side_in_words(standing, side) for side in range(options.sides)]
    if (
        "first" in public
        and options.is_scored()
        and options.sides > 1
        and public["phase"] == "play"
    ):
        lines.append(
            f"{standing.names[public['first']]} has the first throw in leg {public['leg']}."
        )
    if public["darts"] and not public["darts"][-1].get("whole"):
        lines.append(f"In the board: {listed([dart_name(dart) for dart in public['darts']])}.")
    if public["turn"] is not None and public["phase"] != "who_won":
        up = f"{standing.names[public['turn']]} to throw, with {counted(public['in_hand'], 'dart')}"
        lines.append(". ".join(filter(None, (up, hint(standing)))) + ".")
    return lines


def _side_in_words(standing: Standing, side: int) -> str:
    variant, public = standing.options.variant, standing.public
    score = public["scores"][side]
    if variant == "x01":
        parts = [f"{score} left", "" if public["opened"][side] else "needs a double to start"]
    elif variant == "cricket":
        marks = list(zip(map(number_name, CRICKET_NUMBERS), public["marks"][side], strict=True))
        closed = [name for name, made in marks if made == MARKS_TO_CLOSE]
        parts = [counted(score, "point"), f"closed {listed(closed)}" if closed else ""]
        parts += [f"{counted(n, 'mark')} on {name}" for name, n in marks if 0 < n < MARKS_TO_CLOSE]
    else:
        parts = [_score_in_words(standing.options, score), state_of(standing, side)]
    parts.append(legs_won(standing, side))
    return f"{standing.side_name(side)}: {'; '.join(filter(None, parts))}."


def _score_in_words(options: DartsOptions, score: int) -> str:
    if is_out(options, score):
        return "out"
    if options.variant == "killer":
        return "1 life" if score == 1 else f"{score} lives"
    if options.variant == "x01":
        return f"{score} left"
    return f"on {score}" if options.variant in _ON_A_POINT else counted(score, "point")


def visits_in_words(standing: Standing, visits: list[VisitLine]) -> list[str]:
    lines = [
        f"{visit.number}: {standing.names[visit.seat]} {entered(visit)}, "
        f"{_score_in_words(standing.options, visit.score)}."
        for visit in visits
    ]
    real = [visit.number for visit in visits if visit.real]
    if not real:
        return lines or ["No visit of this leg is finished."]
    return [
        *lines,
        f"To correct one, type its number and what it should be: fix {real[-1]} T20 S5 S1",
    ]


def result_scores(standing: Standing, result: FinishedLeg) -> str:
    """How the leg finished, or in a longer match how that stands."""
    options = standing.options
    if options.variant == "practice":
        return ""
    scores = [_score_in_words(options, score) for score in result["scores"]]
    return (
        "; ".join(
            f"{standing.side_name(side)} {legs_won(standing, side) or score}"
            for side, score in enumerate(scores)
        )
        + "."
    )


def early_ending(standing: Standing) -> str:
    if standing.options.variant == "practice":
        return "Practice is over."
    leaders = [standing.side_name(side) for side in standing.public["winners"]]
    return f"Ended early, with {listed(leaders) if leaders else 'nobody'} ahead on legs."
