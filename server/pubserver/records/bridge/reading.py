"""Table records from a file's bytes, in whichever format they turn out to be."""

import re
from collections.abc import Iterator

from pubprotocol.refusal import Refusal
from pubserver.records.bridge.lin import read_lin, without_links
from pubserver.records.bridge.pbn import read_pbn
from pubserver.records.bridge.table_record import BadRecord, TableRecord
from pubserver.records.decoding import plain_text

_PBN_TAG = re.compile(r"^ *+\[ *+\w++ *+[\"“]", re.MULTILINE)
_LIN_DEAL = re.compile(r"md(?:\||%(?:25)?7C)", re.IGNORECASE)


def holds_boards(text: str) -> bool:
    return bool(_PBN_TAG.search(text) or _LIN_DEAL.search(text))


def read_records(data: bytes) -> Iterator[TableRecord | BadRecord]:
    """Each record in order. Raises a Refusal if the file is too large or holds none."""
    text = plain_text(data)
    is_lin = _LIN_DEAL.search(text) and not _PBN_TAG.search(text)
    records = read_lin(without_links(text)) if is_lin else read_pbn(text)
    first = next(records, None)
    if first is None:
        raise Refusal("bad_file", "The file holds no bridge board in PBN or LIN.")
    yield first
    yield from records
