"""PBN and LIN behind the interface for a game's own files."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from pubprotocol.bridge.compass import SEAT_LETTERS
from pubprotocol.bridge.hands import Hands
from pubprotocol.bridge.moves import PASS
from pubprotocol.options import Settings
from pubprotocol.refusal import Refusal
from pubserver.games.bridge import alerts
from pubserver.games.bridge.prepared import PreparedDeal
from pubserver.games.bridge.state import BridgeState
from pubserver.games.game import View
from pubserver.games.match import Progress
from pubserver.records.bridge.preparing import prepare
from pubserver.records.bridge.reading import holds_boards, read_records
from pubserver.records.bridge.table_record import BadRecord, TableRecord
from pubserver.records.bridge.usebio import is_usebio, read_usebio, rescored
from pubserver.records.bridge.writing import write_lin, write_pbn
from pubserver.records.decoding import plain_text
from pubserver.records.game_files import GameFiles, PreparedDeals

_PBN_SCORING = {"rubber": "Rubber", "chicago": "Chicago", "imps": "IMP", "matchpoints": "MP"}


class BridgeFiles(GameFiles):
    formats = ("pbn", "lin")

    def recognises(self, text: str) -> bool:
        return holds_boards(text) or is_usebio(text)

    def verdicts(self, data: bytes) -> Iterator[View]:
        if is_usebio(plain_text(data[:4096])):
            yield from rescored(read_usebio(data))
            return
        for record in read_records(data):
            yield {"error": str(record)} if isinstance(record, BadRecord) else _verdict(record)

    def prepare(self, data: bytes, settings: Settings) -> PreparedDeals:
        return prepare(data, settings)

    def write(
        self, form: str, steps: Sequence[Progress], names: Sequence[str], day: date | None
    ) -> str:
        records = records_of(steps, names)
        if form == "lin":
            return write_lin(records)
        options = steps[0].match.state.scorecard.options
        scoring = options.played_for if options.scoring == "duplicate" else options.scoring
        return write_pbn(records, _PBN_SCORING[scoring], day)


def records_of(steps: Sequence[Progress], names: Sequence[str]) -> list[TableRecord]:
    # A deal that was abandoned when the game was ended early has no result to record.
    states: list[BridgeState] = [
        progress.match.state
        for progress in steps
        if progress.step.closes_hand and progress.entry.kind != "end"
    ]
    if not states:
        raise Refusal("nothing_to_export", "No deal of this game was finished.")
    dealt = (PreparedDeal.read(deal) for progress in steps for deal in progress.entry.chances)
    events = {deal.hands: deal.event for deal in dealt}
    return [_last_deal(state, tuple(names), events) for state in states]


def _last_deal(
    state: BridgeState, names: tuple[str, ...], events: Mapping[Hands, str]
) -> TableRecord:
    deal = state.finished
    assert deal, "no deal has been finished"
    board = deal.board
    return TableRecord(
        state.scorecard.deals if board.number is None else board.number,
        board.dealer,
        board.vulnerable,
        board.hands,
        names,
        deal.calls,
        deal.plays,
        deal.contract,
        passed_out=deal.contract is None,
        tricks=deal.declarer_tricks if deal.contract else None,
        event=events[board.hands],
        alerts=tuple(alerts.notes(deal)),
    )


def _verdict(record: TableRecord) -> View:
    contract = record.contract
    extras = {"warning": record.warning, "alerts": [note._asdict() for note in record.alerts]}
    return {
        "board": record.number,
        "contract": str(contract) if contract else PASS if record.passed_out else None,
        "declarer": SEAT_LETTERS[contract.declarer] if contract else None,
        "tricks": record.tricks,
        "score": record.score,
    } | {key: value for key, value in extras.items() if value}
