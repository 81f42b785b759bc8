"""What is ticked while a player makes up their mind."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pubprotocol.fortyfives.moves import Keep
from pubprotocol.fortyfives.notation import read_keep
from pubprotocol.fortyfives.views import Phase


@dataclass
class Choice:
    """Any number of cards to keep; otherwise one call, suit or card. Equal if it asks the same."""

    hand_number: int
    seat: int
    phase: Phase
    offered: Sequence[str]
    cards_played: int
    # None until the player or a suggestion has chosen.
    ticked: frozenset[str] | None = field(default=None, compare=False)
    cursor: str = field(default="", compare=False)
    # The player has been warned that these ticks throw a trump away.
    warned: bool = field(default=False, compare=False)

    @property
    def move(self) -> str:
        """What Enter would send, if anything."""
        if self.ticked is None:
            return ""
        chosen = tuple(item for item in self.offered if item in self.ticked)
        return str(Keep(cards=chosen)) if self.phase == "keeping" else chosen[0]

    def is_ticked(self, item: str) -> bool:
        return item in (self.ticked or ())

    def adopt(self, move: str) -> None:
        if self.phase == "keeping":
            self.ticked, self.warned = frozenset(read_keep(move).cards), False
            self.cursor = self.cursor or self.offered[0]
        else:
            self.tick(move)

    def tick(self, item: str = "") -> None:
        """That item, or the one at the cursor."""
        self.cursor = item or self.cursor or self.offered[0]
        others = self.ticked if self.ticked and self.phase == "keeping" else frozenset()
        self.ticked, self.warned = others ^ {self.cursor}, False

    def step(self, by: int) -> None:
        place = self.offered.index(self.cursor) + by if self.cursor else min(by, 0)
        self.cursor = self.offered[place % len(self.offered)]
        if self.phase != "keeping":
            self.tick()
