"""Reading Portable Bridge Notation."""

import re
from collections.abc import Iterator

from pubprotocol.bridge.compass import SEAT_LETTERS, SEAT_NAMES
from pubprotocol.bridge.hands import Hands, read_hands
from pubprotocol.bridge.notation import PASS
from pubprotocol.cards import normalise, read_card
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted
from pubserver.games.bridge import auction
from pubserver.games.bridge.board import Vulnerability
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.deal import Deal
from pubserver.records.bridge.pbn_tags import REPLACES, Tags, tagged_records
from pubserver.records.bridge.table_record import (
    BadRecord,
    TableRecord,
    after_card,
    fault,
    opening_position,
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
_ANNOTATION = re.compile(r"=\d+=|\$\d+|[!?]")
_CALL_OR_CARD = re.compile(r"[1-7](?:[CDHSN]|NT)|[SHDC][2-9TJQKA]|P|PASS|AP|XX?|[-+*]+")
_CONTRACT = re.compile(r"([1-7](?:[CDHS]|N))T?(X{0,2})")
_RESULT = re.compile(r"\^?(?:(NS|EW) *)?([0-9]{1,4})(?: +(?:NS|EW) *[0-9]{1,2})?")
# `*` says that no more will come, and `+` that the rest is still to be made.
_ENDINGS = ("*", "+")


def read_pbn(text: str) -> Iterator[TableRecord | BadRecord]:
    for position, tags in enumerate(tagged_records(text), 1):
        digits = re.search("[0-9]{1,9}", _value(tags, "board"))
        number = int(digits[0]) if digits else None
        try:
            yield _table_record(tags, number)
        except Refusal as refusal:
            yield BadRecord(position, number, refusal.reason)


def _table_record(tags: Tags, number: int | None) -> TableRecord:
    names = tuple(_value(tags, name.lower()) for name in SEAT_NAMES)
    dealer, calls = _dealer_and_calls(tags)
    record = TableRecord(number, dealer, _vulnerability(tags), _hands(tags), names)
    if REPLACES in tags:
        record = record._replace(
            warning="An entry with no play or result runs into this one, and is left out."
        )
    record = _with_contract(with_auction(record, calls), tags)
    cards = _words(tags, "play")
    if record.contract is None and set(cards) <= {"-"}:
        return record
    deal = _played(opening_position(record), _seat(tags, "play") if cards else None, cards)
    return with_play(record, deal, _result(tags, deal.final_contract))


def _value(tags: Tags, name: str) -> str:
    return tags[name].value if name in tags else ""


def _words(tags: Tags, name: str) -> list[str]:
    """A section's calls or cards. After an empty line, anything else is prose between boards."""
    words: list[str] = []
    for index, paragraph in enumerate(tags[name].section if name in tags else ()):
        bare = _ANNOTATION.sub(" ", " ".join(paragraph)).replace("*", " * ").split()
        if index and not all(_CALL_OR_CARD.fullmatch(normalise(word)) for word in bare[:2]):
            break
        words += ["-" if set(word) == {"-"} else word for word in bare]
    return words[: next((at for at, word in enumerate(words) if word in _ENDINGS), None)]


def _seat(tags: Tags, name: str) -> int | None:
    value = _value(tags, name).removeprefix("^")
    if value not in ("", "-") and value.upper() not in _SEATS:
        raise fault(f"The {name.title()} tag says {quoted(value)}, not N, E, S or W.")
    return _SEATS.get(value.upper())


def _vulnerability(tags: Tags) -> Vulnerability | None:
    value = _value(tags, "vulnerable")
    if value and normalise(value) not in _VULNERABILITIES:
        raise fault(f"The Vulnerable tag says {quoted(value)}, not None, NS, EW or All.")
    return _VULNERABILITIES.get(normalise(value))


def _hands(tags: Tags) -> Hands:
    if not _value(tags, "deal"):
        raise fault("There is no Deal tag with the four hands.")
    return read_hands(_value(tags, "deal"))


def _dealer_and_calls(tags: Tags) -> tuple[int | None, list[str]]:
    dealer, calls = _seat(tags, "dealer"), _words(tags, "auction")
    # Dashes stand for the seats before the dealer's.
    skipped = next((at for at, call in enumerate(calls) if call != "-"), len(calls))
    calls = calls[skipped:]
    first = _seat(tags, "auction") if calls else None
    if first is not None:
        first = (first + skipped) % 4
        if dealer not in (None, first):
            raise fault(f"The auction starts with {SEAT_NAMES[first]}, who is not the dealer.")
        dealer = first
    if calls and calls[-1].upper() == "AP":
        calls = [PASS if call.upper() in ("PASS", PASS) else call for call in calls[:-1]]
        while not auction.is_finished(calls):
            calls.append(PASS)
    return dealer, calls


def _with_contract(record: TableRecord, tags: Tags) -> TableRecord:
    """The Contract and Declarer tags must fit the auction, and stand if there is none."""
    written, reached = _value(tags, "contract"), record.contract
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
    value = _value(tags, "result")
    if value in ("", "-"):
        return None
    result = _RESULT.fullmatch(value.upper())
    if result is None:
        raise fault(f"The Result tag says {quoted(value)}, not a number of tricks.")
    defenders = "NS" if contract.side else "EW"
    return 13 - int(result[2]) if result[1] == defenders else int(result[2])
