"""Everything that is drawn or described at one moment."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pubclient.screens.fortyfives.choice import Choice
from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.fortyfives.views import (
    FinishedHand,
    FortyFivesPrivate,
    FortyFivesPublic,
    HandSoFar,
)


class Trick(NamedTuple):
    # By seat, in the order played.
    cards: Mapping[int, str]
    # None while it is open.
    winner: int | None = None


class Scene(NamedTuple):
    options: FortyFivesOptions
    public: FortyFivesPublic
    # None while the keyboard changes hands, and for a watcher who is shown no cards.
    private: FortyFivesPrivate | None
    # Stays on the table until it has been read, while the next hand begins.
    result: FinishedHand | None
    # By seat.
    names: Sequence[str]
    remarks: Sequence[str]
    # The seat that is drawn nearest, and the one whose cards are held up.
    bottom: int
    holder: int | None
    # Who is to take the keyboard.
    called: int | None
    # None unless a move may be made now.
    choice: Choice | None
    play: Callable[[str], None]

    @property
    def hand(self) -> HandSoFar:
        return self.result or self.public

    @property
    def turn(self) -> int | None:
        return None if self.result else self.public["turn"]

    @property
    def cards(self) -> Sequence[str]:
        return self.private["hand"] if self.private and not self.result else ()

    @property
    def face_up(self) -> Sequence[Sequence[str]]:
        """Every seat's cards, or nobody's."""
        shown = self.private.get("hands", ()) if self.private else ()
        return () if self.result else self.public["hands"] or shown

    @property
    def on_the_green(self) -> list[int]:
        green = self.options.green
        return [side for side, score in enumerate(self.public["scores"]) if score >= green]

    @property
    def tricks(self) -> list[Trick]:
        """Those that have been led to."""
        players, plays, leaders = self.options.players, self.hand["plays"], self.hand["leaders"]
        return [
            Trick(
                {
                    (leaders[number] + place) % players: card
                    for place, card in enumerate(plays[first : first + players])
                },
                leaders[number + 1] if number + 1 < len(leaders) else None,
            )
            for number, first in enumerate(range(0, len(plays), players))
        ]

    def names_of(self, side: int) -> list[str]:
        return [self.names[seat] for seat in self.options.seats_of(side)]
