"""What lies on the bridge table just now, as one person sees it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from pubprotocol.bridge.compass import partner_of
from pubprotocol.bridge.hands import read_hands
from pubprotocol.bridge.views import BoardResult, BridgePrivate, BridgePublic, FinishedDeal


class Trick(NamedTuple):
    # By seat.
    cards: dict[int, str]
    winner: int | None = None


class Scene(NamedTuple):
    public: BridgePublic
    duplicate: bool
    # The seat at the bottom.
    bottom: int
    names: Sequence[str]
    # `away` or `robot`, by seat.
    remarks: Sequence[str]
    # The hands on view, by seat.
    hands: dict[int, Sequence[str]]
    # The calls or cards on offer, while it is my move, and what Enter would send.
    legal: Collection[str] | None
    # The deal whose result is being read, in place of the one in play.
    result: FinishedDeal | None
    # Said in the middle of the table.
    caption: str
    play: Callable[[str], None]
    explain: Callable[[str], None]
    # By each call's place: what its bidder has said of it, or else how the robots read it.
    alerts: Mapping[int, str]
    readings: Mapping[int, str]
    # The seats that have only ever been a robot's.
    robots: Collection[int]
    # The latest that was asked for.
    explanation: str
    # In a review, the cards that cost a trick.
    costly: Collection[str] = ()

    @property
    def declarer(self) -> int | None:
        return (self.result or self.public)["declarer"]

    @property
    def points(self) -> dict[str, Sequence[int]]:
        if not self.duplicate:
            return {"SCORE": self.public["score"], "TOTAL": self.public["total"]}
        swings = [comparison["imps"] for comparison in self.public.get("comparisons", ())]
        imps = [sum(max(sign * swing, 0) for swing in swings) for sign in (1, -1)]
        return {"TOTAL": self.public["total"], **({"IMPS": imps} if swings else {})}

    @property
    def board_result(self) -> BoardResult | None:
        """At duplicate, the score card's line for the result that is being read."""
        rows = reversed(self.public.get("results", ()))
        return next((row for row in rows if self.result and row.deal == self.result["deal"]), None)

    @property
    def title(self) -> str:
        """`Board 7`, or `Deal 2`."""
        if row := self.board_result:
            return f"Board {row.board}"
        deal = (self.result or self.public)["deal"]
        if self.duplicate and not self.result:
            return f"Board {self.public.get('board', deal)}"
        return f"Deal {deal}"

    def caller(self, place: int) -> int:
        return (self.public["dealer"] + place) % 4

    def cards_left(self, seat: int) -> int:
        plays = len(self.public["plays"])
        return 13 - plays // 4 - (plays % 4 > 0 and seat in trick_of(self.public, plays // 4).cards)


def visible_hands(
    public: BridgePublic, private: BridgePrivate | None, seat: int | None
) -> dict[int, Sequence[str]]:
    hands: dict[int, Sequence[str]] = {}
    declarer = public["declarer"]
    if declarer is not None and public["dummy"] is not None:
        hands[partner_of(declarer)] = public["dummy"]
    if private and seat is not None:
        hands[seat] = private["hand"]
    if private and declarer is not None and "declarer_hand" in private:
        hands[declarer] = private["declarer_hand"]
    return dict(enumerate(private["hands"])) if private and "hands" in private else hands


def hands_of_result(result: FinishedDeal) -> dict[int, Sequence[str]]:
    return dict(enumerate(read_hands(result["hands"])))


def trick_of(public: BridgePublic, number: int) -> Trick:
    """Counting from 0. Empty if there is no such trick."""
    leaders = public["leaders"]
    if not 0 <= number < len(leaders):
        return Trick({})
    winner = leaders[number + 1] if number + 1 < len(leaders) else None
    return trick_from(leaders[number], public["plays"][4 * number : 4 * number + 4], winner)


def trick_from(leader: int, cards: Sequence[str], winner: int | None = None) -> Trick:
    return Trick({(leader + place) % 4: card for place, card in enumerate(cards)}, winner)
