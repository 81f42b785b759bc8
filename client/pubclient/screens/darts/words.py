"""Darts in words: its terms, and the table for someone who cannot see it."""

from pubclient.screens.darts.scene import Standing
from pubprotocol.dartboard import BULL, Point, bed_at
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.outs import HIGHEST_OUT
from pubprotocol.darts.views import CRICKET_NUMBERS, MARKS_TO_CLOSE, DartView, FinishedLeg
from pubprotocol.text import counted, listed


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
    return str(bed) if aim == bed.middle else f"{bed} at {aim.rounded(0)}"


def dart_name(dart: DartView) -> str:
    return "bounce" if dart.get("bounced") else dart["text"]


def number_name(number: int) -> str:
    return "bull" if number == BULL else str(number)


def hint(standing: Standing) -> str:
    """For the side that is up."""
    options, public, side = standing.options, standing.public, standing.side_up
    beds = " ".join(public["hint"])
    if side is None or not beds:
        return ""
    if public["phase"] == "diddle":
        return "Nearest the bull"
    if options.variant != "x01":
        return f"Go for {'the bull' if beds == 'D25' else beds[1:]}"
    if public["hint_finishes"]:
        return f"Out: {beds}"
    if not public["opened"][side]:
        return f"Double in: {beds}"
    return f"Go for {beds}" if public["scores"][side] > HIGHEST_OUT else f"Set up {beds}"


def legs_won(standing: Standing, side: int) -> str:
    options, public = standing.options, standing.public
    won = [counted(public["sets"][side], "set")] if options.sets > 1 else []
    return ", ".join(won + [counted(public["legs"][side], "leg")] * (options.legs > 1))


def table_in_words(standing: Standing) -> list[str]:
    options, public = standing.options, standing.public
    lines = [", ".join(filter(None, (options.summary(), terms(options)))) + "."]
    if options.variant != "practice":
        lines += [_side_in_words(standing, side) for side in range(options.sides)]
    if public["darts"]:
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
        parts = [f"on {score}" if score else "out"]
    parts.append(legs_won(standing, side))
    return f"{standing.side_name(side)}: {'; '.join(filter(None, parts))}."


def result_scores(standing: Standing, result: FinishedLeg) -> str:
    """How the leg finished, or in a longer match how that stands."""
    options = standing.options
    if options.variant == "practice":
        return ""
    form = {"x01": "{} left", "cricket": "{} points"}.get(options.variant, "on {}")
    scores = [
        "out" if options.variant == "slider" and not score else form.format(score)
        for score in result["scores"]
    ]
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
