"""The rules, for F1."""

from pubclient.shell.screen import ByLine, OnScreen

THROWING = (
    "# Throwing",
    OnScreen(
        "Aim by typing a bed (20, D16, T19, 25, bull) or a point (0,103), with the arrows (Shift "
        "goes further), or with a click on the board or the magnifier. Backspace or a right click "
        "stops the meter and puts the aim back."
    ),
    OnScreen(
        "Meter: Space starts it, Space stops vx in the middle, and Space stops vy in the middle."
    ),
    OnScreen(
        "Flick: hold the left button low on the screen, move straight up at an even pace, and let "
        "go while still moving. Anyone may flick at any time."
    ),
    OnScreen("Steady: Space, Enter or /throw T20 throws with no timing, and the dart scatters."),
    OnScreen(
        "With vx 0 and vy 16 the dart lands on the aim. Negative vx goes left, and vy over 16 goes "
        "high. The higher your skill, the more an error costs."
    ),
    ByLine(
        "/throw throws at the bed that the prompt names, and the dart scatters. Or name a bed "
        "(/throw 20, D16, T19, 25 or bull) or a point (/throw 0,103)."
    ),
    "A dart on a wire may bounce out.",
)
CHALKING = (
    "# Chalking up real darts",
    "In x01 type each visit's total, or bust. At a finish you are asked how many darts it took "
    "and how many were at a double; or type it all at once, as 40/2/1. With double in, enter only "
    "what counted. A bed needs its letter: t20 s5 s1.",
    "In the other games, and with entry=darts, type where each dart landed: t20 5 1. A total is "
    "then =60.",
    "u rubs out the last entry, and u 3 the last three. fix 4 60 corrects the leg's fourth visit, "
    "and /visits lists them. To change what another player entered, you need their consent.",
    OnScreen(
        "F6 turns between the big scores and the dartboard. On the scores, pick a visit with the "
        "up and down arrows or a click, and type what it should be. A star marks who threw first. "
        "On the board, click where a dart landed, or move the cross and press Space."
    ),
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
        "leaving 1, is a bust: the visit ends and none of it counts. /outs opens the out chart.",
        OnScreen("So do O and the middle button."),
    ),
    "cricket": (
        "# Cricket",
        "Close 15 to 20 and the bull with three marks each: / then X then a circle. A double is "
        "two marks and a treble three. Further marks score while an opponent has the number open. "
        "Close everything, and be level or ahead, to win. In cut-throat the points go to the "
        "opponents who are open, and the lowest score wins.",
    ),
    "shanghai": (
        "# Shanghai",
        "Seven rounds, on 1 to 7. Only the round's number scores, at its bed's value. Its single, "
        "double and treble in one visit win at once. Otherwise the most points win.",
    ),
    "halveit": (
        "# Halve-It",
        "From 40, a visit each at 20, 19, any double, 18, 17, any treble and the bull. A hit adds "
        "its value, and a visit with none halves your score, rounding up. The most points win.",
    ),
    "bobs27": (
        "# Bob's 27",
        "From 27, a visit at each double from 1 to 20 and then the inner bull. A hit adds its "
        "value, and a visit with none takes that off once. At 0 you are out. The most points win.",
    ),
    "killer": (
        "# Killer",
        "You have a number and three lives. Your own double makes you a killer. A killer's dart "
        "in anyone's double takes a life, and so does one in their own. The last alive wins.",
    ),
    "practice": (
        "# Practice",
        "Throw at anything. Nothing is scored, and each release is explained. /end stops.",
    ),
}
RULES = tuple(line for part in (*GAMES.values(), THROWING, CHALKING) for line in part)
