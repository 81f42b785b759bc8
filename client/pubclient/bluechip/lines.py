"""The Blue Chip protocol's lines: read leniently, and written exactly, as programs are strict."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pubclient.shell.text import in_ascii
from pubprotocol.bridge.compass import SEAT_NAMES
from pubprotocol.bridge.moves import DOUBLE, LONGEST_ALERT, PASS, REDOUBLE
from pubprotocol.cards import SUITS

VERSION = 18
START, END = "Start of board", "End of session"

_VERBS = {PASS: "passes", DOUBLE: "doubles", REDOUBLE: "redoubles"}
_SEAT = "north|east|south|west"
_CONNECTING = re.compile(
    rf'connecting "([^"]*)" as ({_SEAT}|anypl) using protocol version (\d{{1,9}})\b.*', re.I
)
_READY = re.compile(
    rf"({_SEAT}) (?:ready (?:to|for) (?:(start|teams|deal|cards|dummy)"
    rf"|({_SEAT}|dummy) ?'s (bid|card)(?: to trick \d+)?)|(received) dummy) ?\.?",
    re.I,
)
_CALL = re.compile(rf"({_SEAT}) (?:(passes|doubles|redoubles)|bids ?(\w*))\b(.*)", re.I)
_NOTE = re.compile(r"\b(alert|infos)\b\.?(.*)", re.I)
_CARD = re.compile(rf"({_SEAT}|dummy) plays\b ?(\w*).*", re.I)


class Connecting(NamedTuple):
    team: str
    # None asks for any.
    seat: int | None
    version: int


class Ready(NamedTuple):
    seat: int
    # start, teams, deal, cards, dummy, bid or card; or received, which asks for nothing.
    subject: str
    # Whose bid or card, if a seat is named.
    whose: int | None = None


class Calls(NamedTuple):
    seat: int
    # As the pub writes it. It may be no call at all, such as 8C.
    call: str
    note: str | None
    # The note explains the call without alerting it.
    is_info: bool


class Plays(NamedTuple):
    # None is dummy.
    seat: int | None
    card: str


Message = Connecting | Ready | Calls | Plays


def read_line(line: str) -> Message | None:
    line = " ".join(line.split())
    if found := _CONNECTING.fullmatch(line):
        return Connecting(printable(found[1]).strip(), _seat(found[2]), int(found[3]))
    if found := _READY.fullmatch(line):
        subject = found[2] or found[4] or found[5]
        return Ready(_seat(found[1]) or 0, subject.lower(), _seat(found[3] or ""))
    if found := _CALL.fullmatch(line):
        calls = {verb: call for call, verb in _VERBS.items()}
        call = calls[found[2].lower()] if found[2] else found[3].upper().replace("NT", "N")
        note = _NOTE.search(found[4])
        text = note[2].strip()[:LONGEST_ALERT] if note else None
        return Calls(_seat(found[1]) or 0, call, text, bool(note and note[1].lower() == "infos"))
    if found := _CARD.fullmatch(line):
        card = found[2].upper().replace("10", "T")
        return Plays(_seat(found[1]), card if card[:1] in SUITS else card[::-1])
    return None


def printable(text: str) -> str:
    return re.sub("[^ -~]", "?", in_ascii(text))


def seated(seat: int, team: str) -> str:
    return f'{SEAT_NAMES[seat]} ("{team}") seated'


def teams(names: Sequence[str]) -> str:
    return f'Teams : N/S : "{names[0]}" E/W : "{names[1]}"'


def board(number: int, dealer: int, vulnerable: Sequence[bool]) -> str:
    who = (("Neither", "E/W"), ("N/S", "Both"))[vulnerable[0]][vulnerable[1]]
    return f"Board number {number}. Dealer {SEAT_NAMES[dealer]}. {who} vulnerable."


def cards(owner: str, hand: Sequence[str]) -> str:
    suits = (f"{suit} {' '.join(c[1] for c in hand if c[0] == suit) or '-'}." for suit in SUITS)
    return f"{owner}'s cards : {' '.join(suits)}"


def called(seat: int, call: str, note: str | None, is_info: bool) -> str:
    said = f"{SEAT_NAMES[seat]} {_VERBS.get(call) or 'bids ' + call.replace('N', 'NT')}"
    return said if note is None else f"{said} {'Infos' if is_info else 'Alert'}. {note}".rstrip()


def played(seat: int, card: str) -> str:
    return f"{SEAT_NAMES[seat]} plays {card[::-1]}"


def timing(this_board: Sequence[float], total: Sequence[float]) -> str:
    def side(name: str, now: int, ever: int) -> str:
        hours = f"{ever // 3600}:{ever // 60 % 60:02}:{ever % 60:02}"
        return f"{name} : this board  {now // 60:02}:{now % 60:02},  total  {hours}."

    sides = map(side, ("N/S", "E/W"), map(round, this_board), map(round, total))
    return f"Timing - {'  '.join(sides)}"


def _seat(word: str) -> int | None:
    return SEAT_NAMES.index(word.title()) if word.title() in SEAT_NAMES else None
