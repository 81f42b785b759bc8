"""What happened to one board at one table, checked through the rules."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pubprotocol.bridge.compass import SEAT_NAMES, left_of
from pubprotocol.bridge.hands import Hands
from pubprotocol.bridge.moves import PASS
from pubprotocol.bridge.notation import read_call
from pubprotocol.bridge.views import CallNote
from pubprotocol.cards import normalise, read_card
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted, quoted
from pubserver.games.bridge import auction
from pubserver.games.bridge.board import Board, Vulnerability
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.deal import Deal
from pubserver.games.bridge.scoring import north_south_score

# One value may be handed down to every record after it, and is read again for each.
LONGEST_VALUE = 2000

_ALL_PASS = ("AP", "ALLPASS")
# Programs fill out the auction's last line, or its whole grid, with these.
_PADDING = ("-", PASS, "PASS", *_ALL_PASS)


class TableRecord(NamedTuple):
    """Whatever the file leaves unknown is None or empty."""

    number: int | None
    dealer: int | None
    vulnerable: Vulnerability | None
    hands: Hands
    # By seat, North first.
    names: tuple[str, ...] = ("",) * 4
    calls: tuple[str, ...] = ()
    # In the order of play.
    plays: tuple[str, ...] = ()
    # It names the declarer.
    contract: Contract | None = None
    passed_out: bool = False
    # Declarer's total, claimed tricks included.
    tricks: int | None = None
    # Something odd about how it was written, which did not stop it being read.
    warning: str = ""
    event: str = ""
    alerts: tuple[CallNote, ...] = ()
    # For a line of a club's traveller: the two pairs' numbers, which may be empty.
    pairs: tuple[str, str] | None = None

    @property
    def declarer(self) -> int | None:
        return self.contract.declarer if self.contract else None

    @property
    def score(self) -> int | None:
        """At duplicate, for North-South."""
        if self.contract is None or self.tricks is None:
            return 0 if self.passed_out else None
        cases = [self.vulnerable] if self.vulnerable else [(False, False), (True, True)]
        scores = {north_south_score(self.contract, self.tricks, case) for case in cases}
        return scores.pop() if len(scores) == 1 else None


class BadRecord(NamedTuple):
    # Its place among the file's records, from 1.
    position: int
    number: int | None
    cause: str
    # The board alone, if its cards are sound.
    bare_deal: TableRecord | None = None

    def __str__(self) -> str:
        board = self.position if self.number is None else self.number
        return f"Board {board} (record {self.position}): {self.cause}"


def fault(cause: str) -> Refusal:
    return Refusal("bad_record", cause)


def with_auction(record: TableRecord, written: Iterable[str]) -> TableRecord:
    """The record with these calls, and with the contract that they reach."""
    calls: list[str] = []
    for text in written:
        if record.dealer is None:
            raise fault("There is an auction, but no dealer.")
        caller = SEAT_NAMES[(record.dealer + len(calls)) % 4]
        if auction.is_finished(calls):
            if normalise(text) in _PADDING:
                continue
            raise fault(f"{quoted(text)} comes after the end of the auction.")
        if text.upper() in _ALL_PASS:
            while not auction.is_finished(calls):
                calls.append(PASS)
            continue
        try:
            call = read_call(text).call
        except Refusal:
            raise fault(f"{caller}'s {quoted(text)} in the auction is not a call.") from None
        if call not in auction.legal_calls(calls):
            before = f"after {' '.join(calls[-3:])}" if calls else "as the first call"
            raise fault(f"{caller}'s {call} is an illegal call {before}.")
        calls.append(call)
    if record.dealer is None or not calls:
        return record
    if not auction.is_finished(calls):
        raise fault(f"The auction is unfinished after {counted(len(calls), 'call')}.")
    contract = auction.contract_of(record.dealer, calls)
    return record._replace(calls=tuple(calls), contract=contract, passed_out=contract is None)


def with_alerts(record: TableRecord, meanings: Mapping[int, str]) -> TableRecord:
    """By each call's place. Programs write the word itself for an alert with no explanation."""
    alerts = (
        CallNote(place, "" if text.lower().strip(" .!") == "alert" else text)
        for place, text in sorted(meanings.items())
        if 0 <= place < len(record.calls)
    )
    return record._replace(alerts=tuple(alerts))


def opening_position(record: TableRecord) -> Deal:
    """The deal just before the opening lead."""
    if record.contract is None:
        raise fault("Cards are played, but there is no contract.")
    leader = left_of(record.contract.declarer)
    board = Board(record.dealer or 0, record.vulnerable or (False, False), record.hands)
    return Deal(board, record.hands, "play", leader, record.calls, record.contract, (), (leader,))


def after_card(deal: Deal, text: str) -> Deal:
    card = read_card(text)
    if deal.phase == "over":
        raise fault(f"{quoted(text)} comes after the last trick.")
    if card in deal.legal_cards:
        return deal.play(card or "")
    player, trick = SEAT_NAMES[deal.turn], len(deal.plays) // 4 + 1
    if card is None:
        raise fault(f"{player}'s {quoted(text)} at trick {trick} is not a card.")
    why = "must follow suit" if card in deal.hands[deal.turn] else "does not hold it"
    raise fault(f"{card} at trick {trick} is an illegal card: {player} {why}.")


def with_play(record: TableRecord, deal: Deal, result: int | None) -> TableRecord:
    """The record with the cards of `deal`, and with a result that they leave possible."""
    least = deal.declarer_tricks
    most = least + deal.tricks_left
    if result is None and deal.phase == "over":
        result = least
    if result is not None and not least <= result <= most:
        possible = str(least) if least == most else f"from {least} to {most}"
        raise fault(
            f"A result of {counted(result, 'trick')} is impossible: "
            f"the play gives declarer {possible}."
        )
    return record._replace(plays=deal.plays, tricks=result)
