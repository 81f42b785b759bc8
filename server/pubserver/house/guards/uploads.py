"""Files of deals on their way in. A client sends the content, and never a path."""

import base64
import time
from typing import NamedTuple

from pubprotocol.records import FILE_TOO_LARGE, LARGEST_FILE
from pubprotocol.refusal import Refusal
from pubserver.house.presence.rooms import Visitor

# Deflating adds a little to what does not compress.
_LARGEST_UPLOAD = LARGEST_FILE + LARGEST_FILE // 100
_ROOM_FOR_ALL = 4 * _LARGEST_UPLOAD
_SECONDS_KEPT = 120


class _Upload(NamedTuple):
    data: bytearray
    began: float


class Uploads:
    """One for each connection, until its invitation takes it or it has been kept too long."""

    def __init__(self) -> None:
        self._uploads: dict[Visitor, _Upload] = {}

    def add(self, visitor: Visitor, offset: int, text: str) -> int:
        """Append a piece, or at offset 0 start again. Returns how many bytes have come."""
        now = time.monotonic()
        self._uploads = {
            sender: upload
            for sender, upload in self._uploads.items()
            if not sender.dismissed and now - upload.began < _SECONDS_KEPT
        }
        upload = self._uploads.pop(visitor, None)
        if upload is None or offset == 0:
            upload = _Upload(bytearray(), now)
        if offset != len(upload.data):
            raise Refusal("bad_file", "A piece of the file is missing. Send it again.")
        try:
            upload.data.extend(base64.b64decode(text, validate=True))
        except ValueError:
            raise Refusal("bad_file", "A piece of the file is not in Base64.") from None
        if len(upload.data) > _LARGEST_UPLOAD:
            raise Refusal("bad_file", FILE_TOO_LARGE)
        if sum(len(other.data) for other in (upload, *self._uploads.values())) > _ROOM_FOR_ALL:
            raise Refusal("busy", "The pub is taking in other files. Try again in two minutes.")
        self._uploads[visitor] = upload
        return len(upload.data)

    def take(self, visitor: Visitor) -> bytes:
        if visitor not in self._uploads:
            raise Refusal("bad_file", "No file of deals has been sent.")
        return bytes(self._uploads.pop(visitor).data)
