"""The only files that a command reads or writes at the person's word."""

import base64
import zlib
from pathlib import Path

from pubclient.link.connection import Connection
from pubprotocol.messages.client import Upload
from pubprotocol.messages.server import Uploaded
from pubprotocol.records import FILE_TOO_LARGE, LARGEST_FILE, UPLOAD_PIECE
from pubprotocol.refusal import Refusal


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


def write_export(name: str, text: str, replace: bool) -> None:
    """For `export --output`."""
    try:
        with Path(name).open("wb" if replace else "xb") as file:
            file.write(text.encode())
    except FileExistsError:
        raise Refusal("bad_file", f"There is a {name} already. --force replaces it.") from None
    except OSError as error:
        raise Refusal("bad_file", f"Cannot write {name}: {error.strerror}.") from None
