"""The rules, for F1."""

from pubclient.shell.screen import ByLine, OnScreen, section
from pubprotocol.darts.rules import RULES as _GAME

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
_KEYS = {
    "x01": ("/outs opens the out chart.", OnScreen("So do O and the middle button.")),
    "practice": ("/end stops.",),
}
GAMES = {name: (*section(part), *_KEYS.get(name, ())) for name, part in _GAME.items()}
RULES = tuple(line for part in (*GAMES.values(), THROWING, CHALKING) for line in part)
