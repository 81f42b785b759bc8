"""A ScoreTable: a row for each table that played the board, as clubs publish their results."""

import re
from collections.abc import Iterator

from pubprotocol.refusal import Refusal
from pubprotocol.text import counted
from pubserver.records.bridge.pbn_tags import END_OF_LINE, Tag, Tags
from pubserver.records.bridge.table_record import fault

# A sign for the order of the rows, a name, and the column's width: `+Contract\\3L`.
_COLUMN = re.compile(r"[-+ ]*(\w*)")
_WANTED = ("contract", "declarer", "result", "pairid_ns", "pairid_ew")


def score_rows(table: Tag) -> Iterator[Tags | Refusal]:
    """Each row as the tags that would say the same. There are none if no contract is given."""
    columns = [_COLUMN.findall(column)[0].lower() for column in table.value.split(";")]
    while columns and not columns[-1]:
        columns.pop()
    if "contract" not in columns:
        return
    places = {name: columns.index(name) for name in _WANTED if name in columns}
    for row in _rows(table, len(columns)):
        if len(row) == len(columns):
            yield {name: Tag(_unquoted(row[at]), []) for name, at in places.items()}
        else:
            yield fault(
                f"A row of the ScoreTable has {counted(len(row), 'value')} "
                f"for {counted(len(columns), 'column')}."
            )


def _rows(table: Tag, width: int) -> Iterator[list[str]]:
    """A row may be wrapped, but one with a gap must not shift those after it."""
    row: list[str] = []
    for line in _lines(table, width):
        if row and len(row) + len(line) > width:
            yield row
            row = []
        row += line
    if row:
        yield row


def _lines(table: Tag, width: int) -> Iterator[list[str]]:
    for index, paragraph in enumerate(table.section):
        line: list[str] = []
        for word in (*paragraph, END_OF_LINE):
            if word != END_OF_LINE:
                line.append(word)
            elif line:
                # After an empty line, anything but a row is prose between boards.
                if index and len(line) != width:
                    return
                yield line
                line = []


def _unquoted(value: str) -> str:
    value = value.strip('"').strip()
    return "" if value == "?" else value
