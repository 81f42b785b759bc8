"""Each board as far as it has gone. A program may be some way behind the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pubprotocol.bridge.compass import partner_of
from pubprotocol.bridge.hands import in_order
from pubprotocol.bridge.moves import PASS, TRICKS
from pubprotocol.bridge.views import BridgePrivate, BridgePublic, FinishedDeal
from pubprotocol.refusal import Refusal


@dataclass
class Board:
    number: int
    dealer: int
    vulnerable: Sequence[bool]
    # As dealt, for the programs' seats.
    hands: Mapping[int, Sequence[str]]
    calls: Sequence[str] = ()
    # By the seat that may see them, and then by the place of the call.
    alerts: dict[int, dict[int, str]] = field(default_factory=dict)
    # The places of the calls that a program explained, and did not alert.
    infos: set[int] = field(default_factory=set)
    declarer: int | None = None
    # As dealt, once the lead has been made.
    dummy_hand: Sequence[str] = ()
    plays: Sequence[str] = ()
    leaders: Sequence[int] = ()
    # Thinking time, by side.
    seconds: list[float] = field(default_factory=lambda: [0.0, 0.0])
    over: bool = False

    @classmethod
    def dealt(cls, public: BridgePublic, private: Mapping[int, BridgePrivate]) -> "Board":
        hands = {seat: own["hand"] for seat, own in private.items()}
        number = public.get("board", public["deal"])
        return cls(number, public["dealer"], public["vulnerable"], hands)

    def auction_ends_at(self, place: int) -> bool:
        return place == len(self.calls) and (self.over or self.declarer is not None)

    def player_of(self, index: int) -> int:
        """The hand that a card comes from."""
        return (self.leaders[index // 4] + index) % 4

    def follow(self, public: BridgePublic, private: Mapping[int, BridgePrivate]) -> None:
        self.calls, self.plays, self.leaders = public["calls"], public["plays"], public["leaders"]
        for seat, own in private.items():
            self.alerts.setdefault(seat, {}).update(own.get("alerts", ()))
        if public["phase"] != "auction":
            self.declarer = public["declarer"]
        if self.declarer is not None and public["dummy"] is not None and not self.dummy_hand:
            dummy = partner_of(self.declarer)
            gone = [card for n, card in enumerate(self.plays) if self.player_of(n) == dummy]
            self.dummy_hand = in_order([*public["dummy"], *gone])

    def finish(self, last: FinishedDeal) -> None:
        """The view after a board's last move is of the next board already."""
        whole = 4 * (TRICKS - 1)
        if last["last_leader"] is None:
            self.calls = [PASS] * 4
        elif len(self.plays) < whole:
            raise Refusal("lost", "The pub was out of reach while a board was played out.")
        else:
            self.plays = [*self.plays[:whole], *last["last_trick"]]
        self.over = True
