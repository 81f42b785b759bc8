"""Calls, contracts and hands as they are shown, and the whole table in sentences."""

from collections.abc import Sequence

from pubclient.screens.bridge.scene import Scene
from pubclient.screens.cards import rank_of, suit_span
from pubclient.shell.text import Span
from pubprotocol.bridge.compass import SEAT_NAMES, SIDE_NAMES
from pubprotocol.bridge.convention_card import SWITCHES
from pubprotocol.bridge.notation import PASS
from pubprotocol.bridge.views import BridgePublic
from pubprotocol.cards import SUIT_NAMES, SUITS

RULES = (
    "# Bridge",
    "North and South play against East and West. The auction settles a contract: so many tricks "
    "over six, with a suit as trumps or none. Declarer then plays both their own cards and "
    "dummy's. Follow suit if you can; the highest trump wins, or else the highest card of the "
    "suit led.",
    "",
    "# Bidding",
    "Type 1C to 7N, X to double, XX to redouble, or P. Enter alone passes. Click a call in the "
    "auction, or type /explain, to learn what it means to the robots.",
    "",
    "# Convention cards",
    "The robots bid Standard American, with plain Blackwood. A new table may change each side's "
    f"card by any of these switches, with commas between: {', '.join(SWITCHES)}.",
    "",
    "# Playing",
    "Type suit and rank, as SJ or HT, or click the card. The cards that you may play stand "
    "forward. When following, the rank alone will do, and Enter alone plays your lowest legal "
    "card. Enter never leads, except to the last trick.",
    "",
    "# Claiming",
    "Declarer types F to claim the rest, F3 (the letter and the digit) for three more tricks, or "
    "F0 to concede. The defenders then see every hand, and each answers Y or N.",
    "",
    "# Scoring",
    "Tricks bid and made go below the line: 20 in clubs or diamonds, 30 in hearts or spades, 40 "
    "then 30 in no trump. 100 there is a game and makes you vulnerable; two games win the rubber. "
    "TRICK counts this deal's tricks, SCORE this game below the line, and TOTAL everything.",
)


def call_spans(call: str) -> list[Span]:
    """A call, or a contract such as `4SX`."""
    if call == PASS:
        return [("", "Pass")]
    if not call[0].isdigit():
        return [("bold", call)]
    strain = ("", "NT") if call[1] == "N" else suit_span(call[1])
    return [("", call[0]), strain, ("", call[2:])]


def vulnerability(public: BridgePublic) -> str:
    sides = [name for name, is_so in zip(SIDE_NAMES, public["vulnerable"], strict=False) if is_so]
    return ("NONE", *sides[:1], "BOTH")[len(sides)]


def hand_in_words(cards: Sequence[str]) -> str:
    ranks = {suit: " ".join(rank_of(card) for card in cards if card[0] == suit) for suit in SUITS}
    return "; ".join(f"{SUIT_NAMES[suit]} {held or 'none'}" for suit, held in ranks.items())


def table_in_words(scene: Scene) -> list[str]:
    public = scene.public

    def pair(figures: Sequence[int]) -> str:
        return f"{SIDE_NAMES[0]} {figures[0]}, {SIDE_NAMES[1]} {figures[1]}"

    lines = [
        ", ".join(f"{SEAT_NAMES[seat]} is {scene.names[seat]}" for seat in range(4)) + ".",
        f"Deal {public['deal']}, dealt by {SEAT_NAMES[public['dealer']]}. "
        f"Vulnerable: {vulnerability(public)}.",
        " ".join(f"{label.title()}: {pair(points)}." for label, points in scene.points.items()),
    ]
    declarer = public["declarer"]
    if declarer is None:
        return [*lines, f"Auction: {' '.join(public['calls']) or 'no calls yet'}."]
    lines.append(f"Contract: {public['contract']} by {SEAT_NAMES[declarer]}.")
    lines.append(f"Tricks: {pair(public['tricks'])}.")
    if trick := public["plays"][len(public["plays"]) // 4 * 4 :]:
        lines.append(f"This trick: {' '.join(trick)}.")
    return lines
