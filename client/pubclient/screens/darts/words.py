"""Darts in words: the rules for F1, and the table for someone who cannot see it."""

from pubclient.screens.darts.scene import Standing
from pubprotocol.dartboard import BULL, Point, bed_at
from pubprotocol.darts.options import DartsOptions
from pubprotocol.darts.outs import HIGHEST_OUT
from pubprotocol.darts.views import CRICKET_NUMBERS, MARKS_TO_CLOSE, DartView, FinishedLeg
from pubprotocol.text import counted, listed

THROWING = (
    "# Throwing",
    "Aim by typing a bed (20, D16, T19, 25, bull) or a point (0,103), with the arrows (Shift goes "
    "further), or with a click on the board or the magnifier. Backspace or a right click stops "
    "the meter and puts the aim back.",
    "Meter: Space starts it, Space stops vx in the middle, and Space stops vy in the middle.",
    "Flick: hold the left button low on the screen, move straight up at an even pace, and let go "
    "while still moving. Anyone may flick at any time.",
    "Steady: Space, Enter or /throw T20 throws with no timing, and the dart scatters.",
    "With vx 0 and vy 16 the dart lands on the aim. Negative vx goes left, and vy over 16 goes "
    "high. The higher your skill, the more an error costs. A dart on a wire may bounce out.",
)
CHALKING = (
    "# Chalking up real darts",
    "Click where each dart landed, or type it, a whole visit at once if you like: t20 5 1. Or "
    "move the cross with the arrows and press Space. Type undo, or u, to rub out the last dart.",
)
GAMES = {
    "clock": (
        "# Round-the-Clock",
        "Hit 1, then 2, and so on, in any bed. Hitting 20 while on 20 wins. With Multiple a "
        "double moves you on by two and a treble by three, but never past 20.",
    ),
    "slider": (
        "# Slider",
        "Round-the-Clock from 10, but a dart in another number takes you back one, and sliding "
        "from 1 puts you out. With Safety a bull, a miss or a bounce-out costs nothing.",
    ),
    "x01": (
        "# 301, 501 and the other x01 games",
        "Count down to exactly nothing. With double in, nothing counts until you hit a double. "
        "With double out the last dart must be one, and the inner bull is one. Going too low, or "
        "leaving 1, is a bust: the visit ends and none of it counts. O or the middle button opens "
        "the out chart.",
    ),
    "cricket": (
        "# Cricket",
        "Close 15 to 20 and the bull with three marks each: / then X then a circle. A double is "
        "two marks and a treble three. Further marks score while an opponent has the number open. "
        "Close everything, and be level or ahead, to win. In cut-throat the points go to the "
        "opponents who are open, and the lowest score wins.",
    ),
    "practice": (
        "# Practice",
        "Throw at anything. Nothing is scored, and each release is explained. /end stops.",
    ),
}
RULES = tuple(line for part in (*GAMES.values(), THROWING, CHALKING) for line in part)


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
