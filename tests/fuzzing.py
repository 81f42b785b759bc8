"""What the fuzz tests share. `FUZZ_FACTOR=20` runs twenty times the examples, and new ones."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

_FACTOR = int(os.environ.get("FUZZ_FACTOR", 1))

# Escape sequences in both forms, line breaks, direction marks and things drawn as nothing.
HOSTILE = (
    *("\x1b[2J", "\x1b]0;owned\x07", "\x9b31m", "\x00", "\x08", "\x7f"),
    *("\r", "\n", "\x85", "\u2028", "\u202e", "\u2066", "\u200f", "\u200b", "\ufeff"),
)
# What Python's own readers of numbers and letters take, or choke on.
AWKWARD = ("²", "٣", "①", "nan", "inf", "1e999", "-0", "1_0", "9" * 60, "ß", "İ", "{0}", "%s")
_NOTATION = (
    *"SHDCNPXFYTAKQJO0123456789 ,.-+@/:=♠",
    *("10", "15", "20", "25", "50", "NT", "T20", "D1", "bull", "miss", "undo", "hold"),
    *("keep ", "first ", "SA", "H5", " 0 16", "0,0"),
)

typed = st.one_of(
    st.lists(st.sampled_from(_NOTATION), max_size=5).map("".join),
    st.lists(st.sampled_from(_NOTATION + AWKWARD + HOSTILE), max_size=6).map("".join),
    st.text(max_size=30),
)


def examples(count):
    return settings(
        max_examples=count * _FACTOR,
        derandomize=_FACTOR == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.items() if isinstance(value, dict) else value:
            yield from strings_in(part)
