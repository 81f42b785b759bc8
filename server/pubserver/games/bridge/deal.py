"""One deal, from the first call to the last card or an accepted claim."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pubprotocol.bridge.compass import left_of, partner_of
from pubprotocol.bridge.hands import Hands
from pubprotocol.bridge.views import Phase
from pubprotocol.cards import SUIT_NAMES
from pubprotocol.refusal import illegal
from pubprotocol.text import counted
from pubserver.games.bridge import auction
from pubserver.games.bridge.board import Board
from pubserver.games.bridge.contract import Contract
from pubserver.games.bridge.tricks import legal_cards, open_trick, winning_position


class Remark(NamedTuple):
    """An alert on the call at that place; or with no text, a question about it."""

    seat: int
    place: int
    text: str | None


class Deal(Struct, frozen=True, gc=False):
    board: Board
    # The cards not yet played.
    hands: Hands
    phase: Phase
    # The hand that calls or plays next.
    turn: int
    calls: tuple[str, ...] = ()
    contract: Contract | None = None
    plays: tuple[str, ...] = ()
    leaders: tuple[int, ...] = ()
    tricks: tuple[int, int] = (0, 0)
    # The further tricks that a claim gives declarer. It stays once the claim is accepted.
    claim: int | None = None
    undecided: tuple[int, ...] = ()
    claim_refused: bool = False
    remarks: tuple[Remark, ...] = ()

    @classmethod
    def of(cls, board: Board) -> "Deal":
        return cls(board, board.hands, "auction", board.dealer)

    @property
    def tricks_left(self) -> int:
        return 13 - self.tricks[0] - self.tricks[1]

    @property
    def legal_cards(self) -> Sequence[str]:
        return legal_cards(self.hands[self.turn], open_trick(self.plays))

    @property
    def may_play_lowest(self) -> bool:
        """A slip of the finger on a lead costs too much, unless there is no choice."""
        return len(self.plays) % 4 != 0 or len(self.plays) == 48

    @property
    def final_contract(self) -> Contract:
        assert self.contract, "the auction has produced no contract"
        return self.contract

    @property
    def declarer_tricks(self) -> int:
        """Declarer's total in a finished deal."""
        return self.tricks[self.final_contract.side] + (self.claim or 0)

    def call(self, call: str) -> "Deal":
        auction.check_call(self.calls, call)
        calls = (*self.calls, call)
        if not auction.is_finished(calls):
            return replace(self, calls=calls, turn=left_of(self.turn))
        contract = auction.contract_of(self.board.dealer, calls)
        if contract is None:
            return replace(self, calls=calls, phase="over")
        leader = left_of(contract.declarer)
        return replace(
            self, calls=calls, phase="play", contract=contract, turn=leader, leaders=(leader,)
        )

    def play(self, typed: str) -> "Deal":
        """Play a card, a rank in the suit led, or with nothing typed the lowest legal card."""
        card, seat = self._card_meant(typed), self.turn
        hand = self.hands[seat]
        position = hand.index(card)
        remaining = list(self.hands)
        remaining[seat] = hand[:position] + hand[position + 1 :]
        hands = tuple(remaining)
        plays = (*self.plays, card)
        if len(plays) % 4:
            return replace(self, hands=hands, plays=plays, turn=left_of(seat))
        winner = (self.leaders[-1] + winning_position(plays[-4:], self.final_contract.strain)) % 4
        tricks = (self.tricks[0] + 1 - winner % 2, self.tricks[1] + winner % 2)
        return replace(
            self,
            hands=hands,
            plays=plays,
            turn=winner,
            tricks=tricks,
            leaders=(*self.leaders, winner),
            phase="over" if len(plays) == 52 else "play",
        )

    @property
    def is_declarers_turn(self) -> bool:
        """Or dummy's. It does not change while a claim is open."""
        return self.turn % 2 == self.final_contract.side

    def make_claim(self, tricks: int | None) -> "Deal":
        """For the side whose turn it is."""
        left = self.tricks_left
        if tricks is not None and tricks > left:
            raise illegal(f"With {counted(left, 'trick')} left, claim from F0 to F{left}.")
        claimed, undecided = left if tricks is None else tricks, self.final_contract.defenders
        if self.is_declarers_turn:
            return replace(self, phase="claim", claim=claimed, undecided=undecided)
        others = tuple(sorted((self.final_contract.declarer, partner_of(self.turn))))
        return replace(self, phase="claim", claim=left - claimed, undecided=others)

    def answer_claim(self, seat: int, accepts: bool) -> "Deal":
        if not accepts:
            return replace(self, phase="play", claim=None, undecided=(), claim_refused=True)
        contract = self.final_contract
        answered = contract.declarer if seat == contract.dummy else seat
        undecided = tuple(other for other in self.undecided if other != answered)
        return replace(self, phase="claim" if undecided else "over", undecided=undecided)

    def _card_meant(self, typed: str) -> str:
        trick = open_trick(self.plays)
        if typed in self.hands[self.turn] and (not trick or typed[0] == trick[0][0]):
            return typed
        legal = self.legal_cards
        if not typed and self.may_play_lowest:
            return legal[-1]
        if len(typed) < 2 and not trick:
            raise illegal(f"To lead, type the suit and the rank, such as {legal[0]}.")
        card = typed if len(typed) == 2 else trick[0][0] + typed
        if card in legal:
            return card
        choices = " ".join(legal)
        if card in self.hands[self.turn]:
            raise illegal(f"You must follow {SUIT_NAMES[trick[0][0]]}: {choices}")
        holder = "Dummy does" if self.turn == self.final_contract.dummy else "You do"
        raise illegal(f"{holder} not hold {card}. Choose from {choices}")
