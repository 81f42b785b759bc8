"""Turning a file's boards into deals for a table."""

from collections import defaultdict
from collections.abc import Sequence

from pubprotocol.bridge.hands import Hands
from pubprotocol.bridge.options import MOST_BOARDS, BridgeOptions
from pubprotocol.options import Settings
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean, counted
from pubserver.games.bridge.board import Line, TableResult
from pubserver.games.bridge.field import briefly
from pubserver.games.bridge.prepared import LONGEST_EVENT, PreparedDeal
from pubserver.records.bridge.reading import read_records
from pubserver.records.bridge.table_record import BadRecord, TableRecord
from pubserver.records.bridge.usebio import is_usebio, read_usebio
from pubserver.records.decoding import plain_text
from pubserver.records.game_files import PreparedDeals

_MOST_FAULTS_NAMED = 20
_LARGEST_FIELD = 200


def prepare(data: bytes, settings: Settings) -> PreparedDeals:
    """Duplicate over every board, unless the settings say otherwise."""
    settings = {"scoring": "duplicate", **settings}
    options = BridgeOptions.read(settings)
    boards, warnings = (
        _club_boards(data) if is_usebio(plain_text(data[:4096])) else _distinct_boards(data)
    )
    if not boards:
        raise Refusal("bad_file", f"No board in the file can be played. {warnings[0]}")
    if options.scoring != "duplicate":
        warnings.append(
            f"In {options.summary()} the score decides the dealer and vulnerability, nothing is "
            f"compared, and the cards are shuffled after the file's {counted(len(boards), 'deal')}."
        )
        deals = (str(PreparedDeal(board.hands, event=board.event)) for board in boards)
        return PreparedDeals(tuple(deals), options, tuple(warnings))
    if "boards" in settings:
        if options.boards > len(boards):
            warnings.append(f"The file has only {counted(len(boards), 'board')} to play.")
        boards = boards[: options.boards]
    if options.played_for == "imps" and any(b.table and not b.field for b in boards):
        settings = {"decided_by": "imps", **settings}
    if any(board.field for board in boards):
        settings = {"played_for": "matchpoints", **settings}
    options = BridgeOptions.read({**settings, "boards": len(boards)})
    return PreparedDeals(tuple(map(str, boards)), options, tuple(warnings))


def _distinct_boards(data: bytes) -> tuple[list[PreparedDeal], list[str]]:
    """Each deal once, with the first of its tables that has a result."""
    boards: dict[Hands, PreparedDeal] = {}
    faults: list[str] = []
    blemishes: dict[Hands, BadRecord] = {}
    excess = []
    fields = defaultdict[Hands, list[Line]](list)
    for found in read_records(data):
        record = found.bare_deal if isinstance(found, BadRecord) else found
        if record is None:
            faults.append(str(found))
        elif record.hands not in boards and len(boards) == MOST_BOARDS:
            excess = [f"Only the first {MOST_BOARDS} boards of the file are taken."]
            break
        else:
            if isinstance(found, BadRecord):
                blemishes.setdefault(record.hands, found)
            if record.pairs and record.score is not None:
                said = briefly(record.contract, record.tricks or 0)
                fields[record.hands].append(Line(*record.pairs, record.score, said=said))
            board = _prepared(record)
            if not boards.setdefault(board.hands, board).table and board.table:
                boards[board.hands] = board
    faults += [
        f"{blemish} It is dealt with no comparison."
        for hands, blemish in blemishes.items()
        if not boards[hands].table
    ]
    if (unnamed := len(faults) - _MOST_FAULTS_NAMED) > 0:
        faults[_MOST_FAULTS_NAMED:] = [f"And {counted(unnamed, 'more bad record')}."]
    return [_with_field(board, fields[hands]) for hands, board in boards.items()], faults + excess


def _club_boards(data: bytes) -> tuple[list[PreparedDeal], list[str]]:
    session = read_usebio(data)
    lines = dict(session.boards)
    deals = [
        PreparedDeal(hands, number, event=clean(session.title)[:LONGEST_EVENT].strip())
        for number, hands in sorted(session.hands.items())
    ]
    faults = session.faults[:_MOST_FAULTS_NAMED] or ([] if deals else ["It has no hands."])
    return [
        _with_field(deal, lines.get(deal.number or 0, ())) for deal in deals[:MOST_BOARDS]
    ], faults


def _with_field(deal: PreparedDeal, lines: Sequence[Line]) -> PreparedDeal:
    return deal._replace(field=tuple(lines[:_LARGEST_FIELD]) if len(lines) > 1 else ())


def _prepared(record: TableRecord) -> PreparedDeal:
    has_result = record.passed_out or record.tricks is not None
    table = TableResult(record.contract, record.tricks or 0) if has_result else None
    event = clean(record.event[:LONGEST_EVENT]).strip()
    return PreparedDeal(record.hands, record.number, record.dealer, record.vulnerable, table, event)
