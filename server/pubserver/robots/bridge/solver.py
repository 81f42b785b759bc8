"""The double-dummy solver: Bo Haglund and Soren Hein's DDS, as shipped in endplay.

Two threads in it crash the process, so a server calls anything here that solves only from its
workers. Hands are the cards not yet played, by seat, and a trick is listed from its leader.
"""

import ctypes
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from pubprotocol.bridge.compass import left_of
from pubprotocol.cards import DECK, RANKS, SUITS
from pubserver.games.bridge.contract import Contract
from pubserver.robots.bridge import solver_setup

Hands = Sequence[Sequence[str]]
# Declarer's tricks, by strain and then by declarer's seat.
Makeable = Mapping[str, Sequence[int]]

_STRAINS = SUITS + "N"
_PAR_STRAINS = "N" + SUITS
_CODES = {card: (SUITS.index(card[0]), 14 - RANKS.index(card[1])) for card in DECK}
_CARDS = {code: card for card, code in _CODES.items()}
_MOST_TRICKS = -1
_ONE_CARD, _GOOD_CARDS, _EVERY_CARD = 1, 2, 3
_ALWAYS_SEARCH, _AND_KEEP_TABLES = 1, 2
_WORK_TO_SET_UP = 400


class Par(NamedTuple):
    # At duplicate, for North-South.
    score: int
    # Each way to that score, a sacrifice being doubled. Empty if the deal should be passed out.
    contracts: tuple[Contract, ...]


def available() -> bool:
    return solver_setup.loads()


def why_not() -> str:
    """For players, when it is not available."""
    if solver_setup.is_installed():
        state = "This pub's double-dummy solver will not load. To mend it"
    else:
        state = "This pub has no double-dummy solver. To install it"
    return f"{state}, at the pub: {solver_setup.HOW_TO_INSTALL}"


def card_tricks(
    hands: Hands, strain: str, leader: int, trick: Sequence[str] = ()
) -> dict[str, int]:
    """For each legal card, the tricks that its side takes from here, this trick included."""
    return _tricks(_solve(hands, strain, leader, trick, _EVERY_CARD))


def most_tricks(hands: Hands, strain: str, leader: int, trick: Sequence[str] = ()) -> int:
    """The best of `card_tricks`, found sooner."""
    return max(_tricks(_solve(hands, strain, leader, trick, _ONE_CARD)).values())


def declarer_tricks(hands: Hands, strain: str, declarer: int) -> int:
    """With the opening lead still to be made."""
    return len(hands[declarer]) - most_tricks(hands, strain, left_of(declarer))


def makeable(hands: Hands) -> Makeable:
    dds = _library()
    deal, table = dds.ddTableDeal(), dds.ddTableResults()
    _fill(deal.cards, hands)
    dds.CalcDDtable(deal, table)
    return {strain: tuple(table.resTable[row]) for row, strain in enumerate(_STRAINS)}


def par(tricks: Makeable, dealer: int, vulnerable: Sequence[bool]) -> Par:
    dds = _library()
    table, found = dds.ddTableResults(), dds.parResultsMaster()
    for row, strain in enumerate(_STRAINS):
        table.resTable[row][:] = tricks[strain]
    code = ((0, 3), (2, 1))[vulnerable[0]][vulnerable[1]]
    dds.DealerParBin(table, found, dealer, code)
    if not found.score:
        return Par(0, ())
    # Seats 4 and 5 stand for either player of a side.
    contracts = tuple(
        Contract(way.level, _PAR_STRAINS[way.denom], int(way.underTricks > 0), way.seats % 4)
        for way in found.contracts[: found.number]
    )
    return Par(found.score, contracts)


class Series:
    """Solves many layouts of one position, counting the work alike on every run.

    What the solver learns from one layout it keeps for the next, which saves over a quarter of
    the work. That holds only for these trumps, so nothing may solve for others meanwhile.
    """

    def __init__(self, strain: str, leader: int, trick: Sequence[str]) -> None:
        self._strain, self._leader, self._trick = strain, leader, trick
        # Positions searched: a measure of time that is the same on every machine.
        self.work = self._hardest = 0
        # A change of trumps empties the solver's tables, so that no earlier use affects `work`.
        for trumps in ("H" if strain == "S" else "S", strain):
            most_tricks([DECK[seat:8:4] for seat in range(4)], trumps, 0)

    def would_pass(self, most_work: float) -> bool:
        """If the next search were as long as the longest so far."""
        return self.work + self._hardest > most_work

    def every_card(self, hands: Hands) -> dict[str, int]:
        """As `card_tricks`."""
        return self.every_card_at(hands, self._leader, self._trick)

    def every_card_at(self, hands: Hands, leader: int, trick: Sequence[str]) -> dict[str, int]:
        """The same, later in the play."""
        return _tricks(self._search(hands, leader, trick, _EVERY_CARD, _MOST_TRICKS))

    def can_take(self, hands: Hands, leader: int, trick: Sequence[str], tricks: int) -> bool:
        """Whether the side on turn there has so many, that trick included."""
        found = self._search(hands, leader, trick, _ONE_CARD, tricks)
        return bool(found.cards and found.score[0] >= tricks)

    def cards_taking(self, hands: Hands, tricks: int) -> set[str]:
        """Those after which the side on turn takes at least so many, this trick included."""
        found = _tricks(self._search(hands, self._leader, self._trick, _GOOD_CARDS, tricks))
        return {card for card, taken in found.items() if taken >= tricks}

    def leads(
        self, hands: Hands, cards: Iterable[str], guess: int, most_work: int
    ) -> dict[str, int] | None:
        """The same for a few leads, or None once the series has done `most_work`.

        It asks about one number of tricks at a time, so that a hard layout can be left midway.
        """
        tricks, left = {}, len(hands[self._leader])
        for card in cards:
            rest = [[other for other in hand if other != card] for hand in hands]
            fewest, most = 0, left
            while fewest < most:
                if self.work > most_work:
                    return None
                guess = min(max(guess, fewest + 1), most)
                # The other side is on turn, and tries to keep the leader short of the guess.
                if self.can_take(rest, self._leader, [card], left - guess + 1):
                    most = guess = guess - 1
                else:
                    fewest = guess
            tricks[card] = guess = fewest
        return tricks

    def _search(
        self, hands: Hands, leader: int, trick: Sequence[str], wanted: int, target: int
    ) -> Any:
        found = _solve(hands, self._strain, leader, trick, wanted, target, _AND_KEEP_TABLES)
        self.work += found.nodes + _WORK_TO_SET_UP
        self._hardest = max(self._hardest, found.nodes + _WORK_TO_SET_UP)
        return found


def _solve(
    hands: Hands,
    strain: str,
    leader: int,
    trick: Sequence[str],
    wanted: int,
    target: int = _MOST_TRICKS,
    mode: int = _ALWAYS_SEARCH,
) -> Any:
    dds = _library()
    deal, found = dds.deal(_STRAINS.index(strain), leader), dds.futureTricks()
    for position, card in enumerate(trick):
        deal.currentTrickSuit[position], deal.currentTrickRank[position] = _CODES[card]
    _fill(deal.remainCards, hands)
    dds.SolveBoard(deal, target, wanted, mode, found, 0)
    return found


def _tricks(found: Any) -> dict[str, int]:
    tricks = {}
    for index in range(found.cards):
        ranks = found.equals[index] | 1 << found.rank[index]
        for rank in range(2, 15):
            if ranks >> rank & 1:
                tricks[_CARDS[found.suit[index], rank]] = found.score[index]
    return tricks


def _fill(holdings: "ctypes.Array[Any]", hands: Hands) -> None:
    for seat, hand in enumerate(hands):
        masks = [0, 0, 0, 0]
        for card in hand:
            suit, rank = _CODES[card]
            masks[suit] |= 1 << rank
        holdings[seat][:] = masks


_library = cache(solver_setup.bindings)
