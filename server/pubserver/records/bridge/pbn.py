"""Reading Portable Bridge Notation."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from pubprotocol.bridge.compass import SEAT_LETTERS, SEAT_NAMES
from pubprotocol.bridge.hands import Hands, read_hands
from pubprotocol.bridge.moves import PASS
from pubprotocol.cards import normalise, read_card
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.deal import Deal
from pubserver.records.bridge.pbn_score_table import score_rows
from pubserver.records.bridge.pbn_tags import REPLACES, Tags, note_name, tagged_records, value_of
from pubserver.records.bridge.table_record import (
    BadRecord,
    TableRecord,
    after_card,
    fault,
    opening_position,
    with_alerts,
    with_auction,
    with_play,
)

_SEATS = {
    spelling: seat for seat, name in enumerate(SEAT_NAMES) for spelling in (name[0], name.upper())
}
_VULNERABILITIES = {
    **dict.fromkeys(("NONE", "LOVE", "NEITHER", "-"), (False, False)),
    **dict.fromkeys(("NS", "N-S", "N/S"), (True, False)),
    **dict.fromkeys(("EW", "E-W", "E/W"), (False, True)),
    **dict.fromkeys(("ALL", "BOTH"), (True, True)),
}
_ANNOTATION = re.compile(r"=\d+=?|\$\d+|[!?]")
_CALL_OR_ALERT = re.compile(r"=(?P<note>\d+)|\$\d+|(?P<call>[^\s=$!?*+-]+)(?P<star>\*)?")
_ALL_PASS = re.compile(r"\ball +pass\b", re.IGNORECASE)
_CALL_OR_CARD = re.compile(r"[1-7](?:[CDHSN]|NT)|[SHDC][2-9TJQKA]|P|PASS|AP|XX?|(?:RE?)?DBL|[-+*]+")
_CONTRACT = re.compile(r"([1-7](?:[CDHS]|N))T?(X{0,2})")
_RESULT = re.compile(r"\^?(?:(NS|EW) *)?([0-9]{1,4})(?: +(?:NS|EW) *[0-9]{1,2})?")
_OVER_OR_UNDER = re.compile(r"=|[-+][0-9]{1,2}")


def read_pbn(text: str) -> Iterator[TableRecord | BadRecord]:
    position = 0
    for tags in tagged_records(text):
        digits = re.search("[0-9]{1,9}", value_of(tags, "board"))
        number = int(digits[0]) if digits else None
        board = None
        try:
            board = _board(tags, number)
            for found in _tables(board, tags):
                position += 1
                if isinstance(found, Refusal):
                    yield BadRecord(position, number, found.reason, board)
                else:
                    yield found
        except Refusal as refusal:
            position += 1
            yield BadRecord(position, number, refusal.reason, board)


def _board(tags: Tags, number: int | None) -> TableRecord:
    """The deal, and whichever of its conditions can be read."""
    dealer = _SEATS.get(value_of(tags, "dealer").removeprefix("^").upper())
    vulnerable = _VULNERABILITIES.get(normalise(value_of(tags, "vulnerable")))
    return TableRecord(number, dealer, vulnerable, _hands(tags), event=value_of(tags, "event"))


def _tables(board: TableRecord, tags: Tags) -> Iterator[TableRecord | Refusal]:
    """The table that the tags describe, and then those of a ScoreTable."""
    _check_conditions(board, tags)
    rows = score_rows(tags["scoretable"]) if "scoretable" in tags else iter(())
    own, first_row = _judged(board, tags), next(rows, None)
    if first_row is None or isinstance(own, Refusal) or own.contract or own.passed_out:
        yield own
    if first_row is not None:
        for row in chain([first_row], rows):
            if isinstance(row, Refusal):
                yield row
            else:
                pairs = value_of(row, "pairid_ns"), value_of(row, "pairid_ew")
                yield _judged(board._replace(pairs=pairs), row)


def _check_conditions(board: TableRecord, tags: Tags) -> None:
    _seat(tags, "dealer")
    if board.vulnerable is None and (value := value_of(tags, "vulnerable")):
        raise fault(f"The Vulnerable tag says {quoted(value)}, not None, NS, EW or All.")


def _judged(board: TableRecord, tags: Tags) -> TableRecord | Refusal:
    try:
        return _table_record(board, tags)
    except Refusal as refusal:
        return refusal


def _table_record(board: TableRecord, tags: Tags) -> TableRecord:
    names = tuple(value_of(tags, name.lower()) for name in SEAT_NAMES)
    dealer, calls = _dealer_and_calls(board.dealer, tags)
    record = board._replace(dealer=dealer, names=names)
    if REPLACES in tags:
        record = record._replace(
            warning="An entry with no play or result runs into this one, and is left out."
        )
    record = with_alerts(_with_contract(with_auction(record, calls), tags), _alerts(tags))
    cards = _words(tags, "play")
    if record.contract is None and set(cards) <= {"-"}:
        return record
    deal = _played(opening_position(record), _seat(tags, "play") if cards else None, cards)
    return with_play(record, deal, _result(tags, deal.final_contract))


def _words(tags: Tags, name: str) -> list[str]:
    """A section's calls or cards. After an empty line, anything else is prose between boards."""
    written: list[str] = []
    for index, paragraph in enumerate(tags[name].section if name in tags else ()):
        text = _ALL_PASS.sub("AP", _ANNOTATION.sub(" ", " ".join(paragraph)))
        bare = text.replace("*", " * ").split()
        if index and not all(map(_is_call_or_card, bare[:2])):
            break
        written += ["-" if set(word) == {"-"} else word for word in bare]
    words = []
    for word, following in pairwise([*written, ""]):
        # `+` says that the rest is still to be made. `*` ends the section, or else is an alert.
        if word == "+" or (word == "*" and not _is_call_or_card(following)):
            break
        if word != "*":
            words.append(word)
    return words


def _alerts(tags: Tags) -> dict[int, str]:
    """By each call's place: the notes that the auction points to, and the calls that it stars."""
    alerts, place = {}, -1
    section = tags["auction"].section if "auction" in tags else ()
    for mark in _CALL_OR_ALERT.finditer(" ".join(chain(*section))):
        if mark["note"]:
            alerts[place] = value_of(tags, note_name("auction", mark["note"]))
        elif mark["call"] and _is_call_or_card(mark["call"]):
            place += 1
            if mark["star"]:
                alerts[place] = ""
    return alerts


def _is_call_or_card(word: str) -> bool:
    return bool(_CALL_OR_CARD.fullmatch(normalise(word)))


def _seat(tags: Tags, name: str) -> int | None:
    value = value_of(tags, name).removeprefix("^")
    if value not in ("", "-") and value.upper() not in _SEATS:
        raise fault(f"The {name.title()} tag says {quoted(value)}, not N, E, S or W.")
    return _SEATS.get(value.upper())


def _hands(tags: Tags) -> Hands:
    if not value_of(tags, "deal"):
        raise fault("There is no Deal tag with the four hands.")
    return read_hands(value_of(tags, "deal"))


def _dealer_and_calls(dealer: int | None, tags: Tags) -> tuple[int | None, list[str]]:
    calls = _words(tags, "auction")
    # Dashes stand for the seats before the dealer's, and for those after the last call.
    while calls and calls[-1] == "-":
        calls.pop()
    skipped = next((at for at, call in enumerate(calls) if call != "-"), 0)
    calls = calls[skipped:]
    first = _seat(tags, "auction") if calls else None
    if first is not None:
        first = (first + skipped) % 4
        if dealer not in (None, first):
            raise fault(f"The auction starts with {SEAT_NAMES[first]}, who is not the dealer.")
        dealer = first
    return dealer, calls


def _with_contract(record: TableRecord, tags: Tags) -> TableRecord:
    """The Contract and Declarer tags must fit the auction, and stand if there is none."""
    written, reached = value_of(tags, "contract"), record.contract
    stated = _CONTRACT.fullmatch(normalise(written))
    passed_out = normalise(written) in ("PASS", "AP", "ALLPASS", PASS)
    if not (stated or passed_out or written in ("", "-")):
        raise fault(f"The Contract tag says {quoted(written)}, which is no contract.")
    text = stated[1] + stated[2] if stated else PASS if passed_out else None
    if record.calls:
        if text not in (None, str(reached or PASS)):
            outcome = f"ends in {reached}" if reached else "is passed out"
            raise fault(f"The Contract tag says {quoted(written)}, but the auction {outcome}.")
        if reached and (declarer := _seat(tags, "declarer")) not in (None, reached.declarer):
            raise fault(
                f"The Declarer tag says {SEAT_LETTERS[declarer or 0]}, but the auction makes "
                f"{SEAT_NAMES[reached.declarer]} declarer."
            )
        return record
    if text is None or passed_out:
        return record._replace(passed_out=passed_out)
    declarer = _seat(tags, "declarer")
    if declarer is None:
        raise fault(f"The contract is {text}, but no Declarer tag or auction says by whom.")
    return record._replace(contract=Contract.read(text, declarer))


def _played(deal: Deal, first_column: int | None, cards: list[str]) -> Deal:
    """Each seat keeps its column, whoever leads. The play is known up to the first dash."""
    first = deal.turn if first_column is None else first_column
    unplayed = {(at // 4, (first + at) % 4): card for at, card in enumerate(cards) if card != "-"}
    while card := unplayed.pop((len(deal.plays) // 4, deal.turn), None):
        deal = after_card(deal, card)
    for (trick, seat), card in unplayed.items():
        if read_card(card) not in deal.hands[seat]:
            raise fault(f"{SEAT_NAMES[seat]} does not hold {quoted(card)} at trick {trick + 1}.")
    return deal


def _result(tags: Tags, contract: Contract) -> int | None:
    value = value_of(tags, "result")
    if value in ("", "-"):
        return None
    if _OVER_OR_UNDER.fullmatch(value):
        return contract.target + (0 if value == "=" else int(value))
    result = _RESULT.fullmatch(value.upper())
    if result is None:
        raise fault(f"The Result tag says {quoted(value)}, not a number of tricks.")
    defenders = "NS" if contract.side else "EW"
    return 13 - int(result[2]) if result[1] == defenders else int(result[2])
