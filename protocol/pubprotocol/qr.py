"""QR codes, as rows of `1` for a dark square and `0` for a light one, with no margin."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

_MARGIN = 2
_BLOCKS = {"00": " ", "10": "▀", "01": "▄", "11": "█"}


@lru_cache(maxsize=256)
def qr_code(text: str) -> tuple[str, ...]:
    from segno import make_qr

    return tuple("".join(map(str, row)) for row in make_qr(text).matrix)


def in_half_blocks(code: Sequence[str]) -> list[str]:
    """Two rows to a line, with a margin. Draw it black on white."""
    edge = "0" * _MARGIN
    blank = ["0" * (len(code) + 2 * _MARGIN)] * _MARGIN
    rows = [*blank, *(edge + row + edge for row in code), *blank]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=blank[0])
    return ["".join(_BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
