"""The colours of darts, and what stands for each on a terminal that has fewer."""

from typing import NamedTuple

from pubclient.shell.look import Look


class Ink(NamedTuple):
    # From the 256 that most terminals have, and from the basic 16.
    rich: str
    basic: str
    # With no colour: a shade, and its ASCII.
    shade: str = " "
    letter: str = " "

    def colour(self, look: Look) -> str:
        return self.basic if look.colours == 16 else self.rich


WALL = Ink("#5f0000", "ansiblack")
SURROUND = Ink("#080808", "ansiblack")
BLACK = Ink("#303030", "ansibrightblack", "·", ".")
CREAM = Ink("#d7d7af", "ansiwhite", "░", ":")
RED = Ink("#d70000", "ansired", "█", "#")
GREEN = Ink("#00875f", "ansigreen", "▓", "=")

SLATE = Ink("#262626", "ansiblack")
CHALK = Ink("#eeeeee", "ansiwhite")
DUST = Ink("#9e9e9e", "ansigray")
GOLD = Ink("#ffd75f", "ansibrightyellow")
MINT = Ink("#87d787", "ansibrightgreen")
ROSE = Ink("#ff8787", "ansibrightred")

SIGHT = Ink("#005fd7", "ansiblue")
STEEL = Ink("#87afd7", "ansibrightblue", "|", "|")
BRASS = Ink("#d7af00", "ansiyellow", "H", "H")
# Each side's flights.
FLIGHTS = (
    Ink("#00d7ff", "ansibrightcyan", "W", "W"),
    Ink("#ff87ff", "ansibrightmagenta", "W", "W"),
    Ink("#ffaf00", "ansibrightyellow", "W", "W"),
    Ink("#87ff00", "ansibrightgreen", "W", "W"),
    Ink("#ff8787", "ansibrightred", "W", "W"),
    Ink("#afafff", "ansibrightblue", "W", "W"),
    Ink("#ffffaf", "ansiwhite", "W", "W"),
    Ink("#5fd7af", "ansicyan", "W", "W"),
)

# Beds that no dart has hit, and then from the fewest darts to the most.
COLD = (Ink("#1c1c1c", "ansiblack"), Ink("#3a3a3a", "ansibrightblack", "·", "."))
HEAT = (
    Ink("#005faf", "ansiblue", "░", "-"),
    Ink("#af005f", "ansimagenta", "▒", "+"),
    Ink("#ff5f00", "ansibrightred", "▓", "*"),
    Ink("#ffff5f", "ansibrightyellow", "█", "#"),
)


def style(look: Look, ink: Ink | None = None, on: Ink | None = None) -> str:
    parts = (("fg", ink), ("bg", on)) if look.colours else ()
    return " ".join(f"{part}:{each.colour(look)}" for part, each in parts if each)


def badge(look: Look, ink: Ink) -> str:
    """Dark letters on a bright patch, which stand out on any bed."""
    return style(look, SURROUND, ink) if look.colours else "reverse bold"


def has_pixels(look: Look) -> bool:
    """Whether a cell can show two colours, one above the other."""
    return bool(look.colours) and not look.ascii
