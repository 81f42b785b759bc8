"""PBN and LIN behind the interface for a game's own files."""

from collections.abc import Iterator

from pubprotocol.bridge.compass import SEAT_LETTERS
from pubprotocol.bridge.notation import PASS
from pubserver.games.game import View
from pubserver.records.bridge.reading import read_records
from pubserver.records.bridge.table_record import BadRecord, TableRecord
from pubserver.records.game_files import GameFiles


class BridgeFiles(GameFiles):
    formats = ("pbn", "lin")

    def verdicts(self, data: bytes) -> Iterator[View]:
        for record in read_records(data):
            yield {"error": str(record)} if isinstance(record, BadRecord) else _verdict(record)


def _verdict(record: TableRecord) -> View:
    contract = record.contract
    return {
        "board": record.number,
        "contract": str(contract) if contract else PASS if record.passed_out else None,
        "declarer": SEAT_LETTERS[contract.declarer] if contract else None,
        "tricks": record.tricks,
        "score": record.score,
    } | ({"warning": record.warning} if record.warning else {})
