"""Text from bytes, however an editor, a shell or an old program saved them."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from pubprotocol.records import FILE_TOO_LARGE, LARGEST_FILE
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean

# UTF-32 comes first, because its mark begins like that of UTF-16.
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
# Bytes that are not UTF-8 are taken for Windows' superset of Latin-1.
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") for byte in range(128, 256)}
_LINE_END = re.compile(r"\r{0,2}\n|\r")


def whole_file(chunks: Iterable[bytes]) -> bytes:
    """The content, without reading on into a file that is too large."""
    data = bytearray()
    for chunk in chunks:
        data += chunk
        _check_size(data)
    return bytes(data)


def plain_text(data: bytes) -> str:
    """A whole file, with newlines as its only control characters."""
    _check_size(data)
    return "\n".join(map(clean, _LINE_END.split("".join(_decoded([data])))))


def lines_of(chunks: Iterable[bytes], margin: str | None = None) -> Iterator[str]:
    """The lines that are not blank, each as soon as its end has arrived, less any `margin`."""
    pieces: list[str] = []
    for text in chain(_decoded(chunks), "\n"):
        *ended, rest = _LINE_END.split(text)
        for piece in ended:
            # Files that were joined have a mark at each seam, and DOS ends a file with Ctrl-Z.
            if line := "".join([*pieces, piece]).strip(margin).strip("\ufeff\x1a").strip(margin):
                yield line
            pieces = []
        pieces.append(rest)


def _check_size(data: bytes | bytearray) -> None:
    if len(data) > LARGEST_FILE:
        raise Refusal("bad_file", FILE_TOO_LARGE)


def _decoded(chunks: Iterable[bytes]) -> Iterator[str]:
    chunks, start = iter(chunks), b""
    for chunk in chunks:
        start += chunk
        if len(start) >= 4 or (len(start) >= 2 and start.isascii() and 0 not in start):
            break
    encoding = _encoding_of(start)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    for text in codecs.iterdecode(chain([start], chunks), encoding, errors):
        yield text if text.isascii() else text.translate(_STRAY_BYTES)


def _encoding_of(start: bytes) -> str:
    """Wide text begins with a byte-order mark, or shows itself by the zeros in its first letter."""
    for encoding in _WIDE_ENCODINGS:
        first = start[: len("a".encode(encoding))].decode(encoding, "ignore")
        if first == "\ufeff" or "\0" < first <= "\xff":
            return encoding
    return "utf-8"
