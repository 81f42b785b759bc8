"""Setting up 45s positions from a few words."""

from msgspec.structs import replace

from pubprotocol.cards import DECK
from tests.scripts import new_match

# Seat 0's spades win every trick.
HANDS = ("S5 SJ HA SA SK", "C2 C3 C4 D2 D3", "H2 H3 H4 D4 D6", "C6 C7 C8 H6 H7")


def pack(*hands, stock=""):
    """These hands, each filled to five, and then the kitty and stock from the top."""
    named = " ".join((*hands, stock)).split()
    spare = [card for card in reversed(DECK) if card not in named]
    cards = []
    for hand in hands:
        cards += hand.split() + [spare.pop(0) for _ in range(5 - len(hand.split()))]
    return " ".join(cards + stock.split() + spare)


class Table:
    """A match that is played by typing, and remembers its last step and all its events."""

    def __init__(self, hands=HANDS, stock="", scores=None, **options):
        options.setdefault("players", len(hands))
        self.match, self.chance = new_match("45s", options, deals=[pack(*hands, stock=stock)])
        if scores:
            state = self.match.state._replace(scores=scores)
            dealt = self.match.game.resolve(state, pack(*hands, stock=stock))
            self.match = replace(self.match, state=dealt.state)
        self.events = []

    def type(self, *moves):
        for move in moves:
            progress = self.match.play(self.turn, move, self.chance)
            self.match, self.step = progress.match, progress.step
            self.events += self.step.events
        return self

    def keep_all(self):
        while self.public["phase"] == "keeping":
            self.type("keep " + " ".join(self.private(self.turn)["hand"]))
        return self

    def contract(self, bid, trumps):
        """Seat 0 gets the bid, and nobody draws."""
        return self.type(bid, *"P" * (self.match.options.players - 1), trumps).keep_all()

    def play_out(self):
        self.type(self.legal[0])
        while not self.step.closes_hand:
            self.type(self.legal[0])
        return self

    @property
    def turn(self):
        return self.match.actors[0]

    @property
    def legal(self):
        return list(self.private(self.turn)["legal"])

    @property
    def public(self):
        return self.match.game.public(self.match.state)

    def private(self, seat):
        return self.match.game.private(self.match.state, seat)
