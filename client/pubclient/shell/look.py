"""What a terminal can show."""

from collections.abc import Mapping
from typing import NamedTuple

TRUE_COLOUR = 2**24


class Look(NamedTuple):
    # 0, 16, 256 or TRUE_COLOUR.
    colours: int = 256
    ascii: bool = False

    @staticmethod
    def of(environ: Mapping[str, str], ascii: bool = False) -> "Look":
        locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG")
        unicode = not locale or "utf8" in locale.lower().replace("-", "")
        return Look(_colours(environ), ascii or not unicode)


def _colours(environ: Mapping[str, str]) -> int:
    term = environ.get("TERM", "")
    if environ.get("NO_COLOR") or term.startswith("vt"):
        return 0
    if environ.get("COLORTERM") in ("truecolor", "24bit") or term.endswith("direct"):
        return TRUE_COLOUR
    return 16 if term in ("linux", "ansi", "screen", "xterm-color", "xterm-16color") else 256
