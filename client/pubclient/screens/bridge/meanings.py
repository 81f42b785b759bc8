"""What the calls mean, as far as this terminal has been told."""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile

from pubclient.shell.session import Session
from pubprotocol.bridge.views import BridgePublic
from pubprotocol.messages.answers import Explanation
from pubprotocol.messages.client import Explain


class Meanings:
    """The robots' readings are asked for one at a time, and each only once."""

    def __init__(self, session: Session) -> None:
        # By each call's place.
        self.readings: dict[int, str] = {}
        # What is being explained: a call's place, or what a call of mine would mean.
        self.wanted: int | str | None = None
        self._session = session
        self._tried: set[int] = set()
        self._fetching: int | None = None

    @property
    def is_fetching(self) -> bool:
        return self._fetching is not None

    def fetch(self, seat: int | None, places: Iterable[int]) -> None:
        place = next((p for p in places if p not in self._tried and p not in self.readings), None)
        if place is not None and not self.is_fetching and self._session.link.online:
            self._fetching = place
            self._tried.add(place)
            self._session.send(Explain(seat=seat, subject=f"#{place}"))

    def give_up(self) -> None:
        self._fetching = None

    def take(self, answer: Explanation, alerted: Collection[int]) -> None:
        if not answer.subject.startswith("#"):
            self.wanted = f"{answer.subject} from you. {answer.text}"
            return
        place = int(answer.subject[1:]) if answer.subject[1:].isdecimal() else -1
        if place == self._fetching:
            self._fetching = None
        # An alert is for one side's eyes, and the keyboard may change hands.
        if place not in alerted and (place in self._tried or place == self.wanted):
            self.readings[place] = answer.text

    def follow(self, before: BridgePublic, after: BridgePublic, *, was_my_turn: bool) -> None:
        """Forget the calls that have been taken back, or all at a new deal."""
        same_deal = before["deal"] == after["deal"]
        standing = _shared(before["calls"], after["calls"]) if same_deal else 0
        self.readings = {at: text for at, text in self.readings.items() if at < standing}
        self._tried = {at for at in self._tried if at < standing}
        if isinstance(self.wanted, int):
            # In a small window it covers the auction, so it goes once I play on.
            has_played = was_my_turn and len(after["plays"]) > len(before["plays"])
            if has_played or self.wanted >= standing:
                self.wanted = None
        elif not same_deal or before["calls"] != after["calls"]:
            self.wanted = None


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
