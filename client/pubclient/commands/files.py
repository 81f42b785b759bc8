"""The only files that a command reads or writes at the person's word."""

import base64
import zlib
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO

from pubclient.link.connection import Connection
from pubprotocol.messages.answers import Uploaded
from pubprotocol.messages.client import Upload
from pubprotocol.records import FILE_TOO_LARGE, LARGEST_FILE, UPLOAD_PIECE
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean_lines

SHEETS = {rows: f"CSV of {rows}" for rows in ("matches", "legs", "visits")} | {"csv": "CSV"}
FORMAT_NAMES = {"script": "a game script", "pbn": "PBN", "lin": "LIN", **SHEETS}
_SUFFIXES = ("script", "pbn", "lin", "csv")
# A file with one of these names would be opened by a program that cannot read it.
_OTHER_FORMATS = frozenset(
    {"tsv", "xls", "xlsx", "ods", "doc", "docx", "odt", "rtf", "pdf", "htm", "html", "xml"}
    | {"png", "jpg", "svg", "zip", "gz", "yaml", "yml", "toml", "rbn", "dup", "bri", "dge", "pgn"}
)


def read_deals(name: str | None) -> list[Upload]:
    """For `--deals`: the file's content, in pieces. There are none if no file is named."""
    if name is None:
        return []
    try:
        with Path(name).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal("bad_file", f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise Refusal("bad_file", FILE_TOO_LARGE)
    return in_pieces(data)


def in_pieces(data: bytes) -> list[Upload]:
    deflated = zlib.compress(data)
    return [
        Upload(offset=at, data=base64.b64encode(deflated[at : at + UPLOAD_PIECE]).decode())
        for at in range(0, len(deflated), UPLOAD_PIECE)
    ]


async def send_deals(connection: Connection, pieces: list[Upload]) -> None:
    for piece in pieces:
        await connection.ask(piece, Uploaded)


def format_for(name: str) -> str:
    """What the name given to `export --output` asks for."""
    suffixes = Path(name).name.lower().split(".")[1:]
    if suffixes and suffixes[-1] in _OTHER_FORMATS:
        raise Refusal(
            "bad_format",
            f"A game cannot be written as .{suffixes[-1]}. End the name in .json for a game "
            "script or, for bridge, in .pbn or .lin; for darts, in .csv.",
        )
    return next((suffix for suffix in reversed(suffixes) if suffix in _SUFFIXES), "script")


def print_export(text: str, out: TextIO) -> None:
    """The same bytes as in a file, less anything that a terminal would obey."""
    if isinstance(out, TextIOWrapper):
        out.reconfigure(encoding="utf-8", newline="")
    out.write("\r\n".join(map(clean_lines, text.split("\r\n"))))


def write_export(name: str, text: str, replace: bool) -> None:
    """For `export --output`."""
    try:
        with Path(name).open("wb" if replace else "xb") as file:
            file.write(text.encode())
    except FileExistsError:
        raise Refusal("bad_file", f"There is a {name} already. --force replaces it.") from None
    except OSError as error:
        raise Refusal("bad_file", f"Cannot write {name}: {error.strerror}.") from None
