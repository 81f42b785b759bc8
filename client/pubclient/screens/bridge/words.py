"""Calls, contracts and hands as they are shown, and the whole table in sentences."""

import re
from collections.abc import Sequence

from pubclient.screens.bridge.scene import Scene
from pubclient.screens.cards import cards_in_signs, rank_of, suit_span
from pubclient.shell.text import Span, unstyled
from pubprotocol.bridge.compass import SEAT_NAMES, SIDE_NAMES
from pubprotocol.bridge.moves import PASS
from pubprotocol.bridge.views import BoardResult
from pubprotocol.cards import SUIT_NAMES, SUITS

_BID = re.compile(r"\b[1-7][SHDCN]X{0,2}\b")


def call_spans(call: str) -> list[Span]:
    """A call, or a contract such as `4SX`."""
    if call == PASS:
        return [("", "Pass")]
    if not call[0].isdigit():
        return [("bold", call)]
    strain = ("", "NT") if call[1] == "N" else suit_span(call[1])
    return [("", call[0]), strain, ("", call[2:])]


def in_signs(text: str) -> str:
    """With its cards, bids and contracts as the table shows them."""
    return _BID.sub(lambda bid: unstyled(call_spans(bid[0])), cards_in_signs(text))


def vulnerability(vulnerable: Sequence[bool]) -> str:
    sides = [name for name, is_so in zip(SIDE_NAMES, vulnerable, strict=False) if is_so]
    return ("NONE", *sides[:1], "BOTH")[len(sides)]


def conditions(row: BoardResult) -> str:
    dealer, vulnerable = SEAT_NAMES[row.dealer], vulnerability(row.vulnerable)
    return f"Board {row.board}, dealer {dealer}, vul {vulnerable}"


def hand_in_words(cards: Sequence[str]) -> str:
    ranks = {suit: " ".join(rank_of(card) for card in cards if card[0] == suit) for suit in SUITS}
    return "; ".join(f"{SUIT_NAMES[suit]} {held or 'none'}" for suit, held in ranks.items())


def table_in_words(scene: Scene) -> list[str]:
    public = scene.public

    def pair(figures: Sequence[int]) -> str:
        return f"{SIDE_NAMES[0]} {figures[0]}, {SIDE_NAMES[1]} {figures[1]}"

    lines = [
        ", ".join(f"{SEAT_NAMES[seat]} is {scene.names[seat]}" for seat in range(4)) + ".",
        f"{scene.title}, dealt by {SEAT_NAMES[public['dealer']]}. "
        f"Vulnerable: {vulnerability(public['vulnerable'])}.",
        " ".join(f"{label.title()}: {pair(points)}." for label, points in scene.points.items()),
    ]
    declarer = public["declarer"]
    lines += [
        f"{SEAT_NAMES[scene.caller(at)]} alerted {public['calls'][at]}: {text or 'unexplained'}."
        for at, text in scene.alerts.items()
    ]
    if declarer is None:
        return [*lines, f"Auction: {' '.join(public['calls']) or 'no calls yet'}."]
    lines.append(f"Contract: {public['contract']} by {SEAT_NAMES[declarer]}.")
    lines.append(f"Tricks: {pair(public['tricks'])}.")
    if "claim_result" in public:
        lines.append(f"The claim would make it {public['claim_result']}.")
    if trick := public["plays"][len(public["plays"]) // 4 * 4 :]:
        lines.append(f"This trick: {' '.join(trick)}.")
    return lines
