"""Reading USEBIO, the XML in which clubs publish a session of pairs."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from pubprotocol.bridge.compass import SEAT_LETTERS
from pubprotocol.bridge.hands import Hands, read_hands
from pubprotocol.cards import normalise
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted
from pubserver.games.bridge.board import Line
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.field import briefly, compare, read_award
from pubserver.games.game import View
from pubserver.records.decoding import plain_text

SUIT_TAGS = ("SPADES", "HEARTS", "DIAMONDS", "CLUBS")
_ROOT = re.compile(r"<(?:!DOCTYPE\s+)?USEBIO\b", re.IGNORECASE)
_RESULT = re.compile(r"([1-7][CDHSN])T?(X{0,2})/([NESW])\w*/(T|1[123]|[0-9])")
_RESULT_TAGS = ("PLACE", "PERCENTAGE", "TOTAL_SCORE")
_NOT_PLAYED = ("", "NP", "NOTPLAYED", "NOPLAY", "BYE", "-")


class Session(NamedTuple):
    title: str
    by_imps: bool
    # Each ranked pair's number, with its direction if the directions are placed apart.
    pairs: dict[str, str]
    boards: list[tuple[int, list[Line]]]
    hands: dict[int, Hands]
    # Of the hands.
    faults: list[str]


def is_usebio(text: str) -> bool:
    return bool(_ROOT.search(text))


def read_usebio(data: bytes) -> Session:
    try:
        # Text is parsed as it stands, whatever encoding its first line claims.
        root = fromstring(plain_text(data).lstrip("\ufeff \n"))
    except DefusedXmlException:
        raise _bad_file("The file defines XML entities, and those are never expanded.") from None
    except ParseError as error:
        raise _bad_file(f"The file is not well-formed XML: {error}.") from None
    event = root.find(".//EVENT")
    kind = event.get("EVENT_TYPE", "").upper() if event is not None else ""
    methods = (_text(root, f".//{tag}") for tag in ("SCORING_METHOD", "BOARD_SCORING_METHOD"))
    method = " ".join((kind, *methods)).upper()
    if event is None or any(word in method for word in ("TEAM", "SWISS", "BUTLER", "INDIVIDUAL")):
        raise _bad_file("The file is no session of pairs, by matchpoints or cross-IMPs.")
    apart = _text(event, ".//WINNER_TYPE") == "2"
    boards = [(_number(board), list(_lines(board))) for board in event.iter("BOARD")]
    entered = list(event.iter("PAIR"))
    listed = [(_text(pair, "PAIR_NUMBER"), _text(pair, "DIRECTION").upper()) for pair in entered]
    if len(dict(listed)) < len(listed):
        # A Mitchell may number its two directions alike.
        listed = [(number + way, way) for number, way in listed]
        boards = [
            (n, [one._replace(ns=f"{one.ns}NS", ew=f"{one.ew}EW") for one in lines])
            for n, lines in boards
        ]
    # Where the rest have results, a pair with none only made up the numbers.
    has_result = [any(_text(pair, tag) for tag in _RESULT_TAGS) for pair in entered]
    listed = list(compress(listed, has_result)) or listed
    seated = {
        pair: way
        for _, lines in boards
        for one in lines
        for pair, way in ((one.ns, "NS"), (one.ew, "EW"))
    }
    pairs = {
        pair: (way or seated.get(pair, "")) if apart else ""
        for pair, way in listed or seated.items()
    }
    title = _text(event, ".//EVENT_DESCRIPTION")
    return Session(title, "IMP" in method, pairs, boards, *_hands(root))


def rescored(session: Session) -> Iterator[View]:
    """A line for each pair that played."""
    results = compare([lines for _, lines in session.boards if lines], session.by_imps).results
    if not results:
        raise _bad_file("The file has no travellers to score.")
    scores = {pair: results[pair] for pair in session.pairs if pair in results}
    ranking = defaultdict[str, list[float]](list)
    for pair in sorted(scores, key=scores.__getitem__):
        ranking[session.pairs[pair]].append(scores[pair])
    for pair, score in scores.items():
        rivals = ranking[session.pairs[pair]]
        yield {"pair": pair, "score": score, "place": 1 + len(rivals) - bisect_right(rivals, score)}


def _lines(board: Element) -> Iterator[Line]:
    for line in board.iter("TRAVELLER_LINE"):
        ns, ew, score = (_text(line, tag) for tag in ("NS_PAIR_NUMBER", "EW_PAIR_NUMBER", "SCORE"))
        played = normalise(
            "/".join(_text(line, tag) for tag in ("CONTRACT", "PLAYED_BY", "TRICKS"))
        )
        if award := read_award(score):
            yield Line(ns, ew, None, award)
        elif played.startswith("P") or score.upper().startswith("PASS"):
            yield Line(ns, ew, 0, said="Pass")
        elif re.fullmatch("[-+]?[0-9]{1,4}", score):
            yield Line(ns, ew, int(score), said=_said(played))
        elif normalise(score) not in _NOT_PLAYED:
            raise _bad_file(
                f"Board {_number(board)}: pair {quoted(ns)} has the score {quoted(score)}."
            )


def _said(played: str) -> str:
    found = _RESULT.fullmatch(played)
    if found is None:
        return ""
    contract = Contract.read(found[1] + found[2], SEAT_LETTERS.index(found[3]))
    return briefly(contract, int(found[4].replace("T", "10")))


def _hands(root: Element) -> tuple[dict[int, Hands], list[str]]:
    hands, faults = {}, []
    for board in root.iterfind(".//HANDSET/BOARD"):
        written = {
            _text(hand, "DIRECTION").upper()[:1]: ".".join(
                normalise(_text(hand, suit)).strip("-") for suit in SUIT_TAGS
            )
            for hand in board.iter("HAND")
        }
        try:
            hands[_number(board)] = read_hands(
                "N:" + " ".join(written.get(s, "-") for s in SEAT_LETTERS)
            )
        except Refusal as refusal:
            faults.append(f"Board {_number(board)}: {refusal.reason}")
    return hands, faults


def _text(element: Element, path: str) -> str:
    return element.findtext(path, "").strip()


def _number(board: Element) -> int:
    digits = re.search("[0-9]{1,9}", _text(board, "BOARD_NUMBER"))
    return int(digits[0]) if digits else 0


def _bad_file(reason: str) -> Refusal:
    return Refusal("bad_file", reason)
