"""Setting up card play, with South as declarer."""

from random import Random

import pytest

from pubprotocol.bridge.hands import in_order, write_hands
from pubprotocol.cards import DECK, SUITS
from pubserver.games.bridge.tricks import open_trick
from pubserver.robots.bridge import solver
from pubserver.robots.bridge.robot import ROBOT
from pubserver.robots.registry import seat_view
from tests.scripts import new_match

needs_solver = pytest.mark.skipif(not solver.available(), reason="the solver is not installed")
SKILLS = ["beginner", "intermediate", pytest.param("expert", marks=needs_solver)]
_ONE_BOARD = {"scoring": "duplicate", "boards": 1, "claims": "anyone"}


def cards_of(hand):
    return [
        suit + rank for suit, ranks in zip(SUITS, hand.split("."), strict=True) for rank in ranks
    ]


def deal_of(seed=0, *, north="...", east="...", south="...", west="..."):
    """Hands that are not written in full are filled at random."""
    hands = [cards_of(hand) for hand in (north, east, south, west)]
    rest = [card for card in DECK if not any(card in hand for hand in hands)]
    Random(seed).shuffle(rest)
    return [in_order(hand + [rest.pop() for _ in range(13 - len(hand))]) for hand in hands]


class Table:
    def __init__(self, hands, auction, plays="", players=None, **options):
        """The auction starts with South, and its last three passes are left out."""
        options = options if "scoring" in options else {**_ONE_BOARD, **options}
        deal = f"{write_hands(hands)}; dealer=S"
        self.match, self.chance = new_match("bridge", options, players=players, deals=[deal])
        passes = "P P" if self.deal.board.dealer == 0 else ""
        self.play(f"{passes} {auction} P P P {plays}")

    @property
    def deal(self):
        return self.match.state.deal

    @property
    def view(self):
        return seat_view(self.match, self.match.actors[0])

    def play(self, moves):
        for move in moves.split():
            self.match = self.match.play(self.match.actors[0], move, self.chance).match
        return self

    def advice(self, skill, seed=0):
        return ROBOT.advise(self.view, skill, Random(seed))

    def choice(self, skill="intermediate"):
        return ROBOT.choose(self.view, skill, Random(0))

    def answer_of(self, seat):
        return ROBOT.choose(seat_view(self.match, seat), "intermediate", Random(0))

    def most_tricks(self):
        """Double dummy, for the side on turn."""
        deal = self.deal
        trick = open_trick(deal.plays)
        return solver.most_tricks(deal.hands, deal.contract.strain, deal.leaders[-1], trick)

    def play_to(self, cards, declarer="intermediate", defence="intermediate"):
        while len(self.deal.plays) < cards:
            self.play(self.advice(defence if self.deal.turn % 2 else declarer))
        return self


def random_table(seed):
    """A random deal, played in North-South's best fit or, one time in three, at no trump."""
    hands = deal_of(seed)
    fit = max(SUITS, key=lambda suit: sum(card[0] == suit for card in hands[0] + hands[2]))
    return Table(hands, f"2{fit}" if seed % 3 else "1N")
