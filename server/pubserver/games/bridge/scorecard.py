"""The running score, and the three ways of keeping it."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.bridge.views import SheetEntry
from pubserver.games.bridge import scoring
from pubserver.games.bridge.board import Board, Vulnerability, standard_conditions
from pubserver.games.bridge.deal import Deal
from pubserver.games.bridge.prepared import PreparedDeal
from pubserver.games.bridge.scoring import GAME, Award


class Scorecard(Struct, frozen=True):
    """Scoring above and below the line. The variants say what a game and the end are worth."""

    options: BridgeOptions
    sheet: tuple[SheetEntry, ...] = ()
    # Finished deals, and how many of them were passed out.
    deals: int = 0
    pass_outs: int = 0
    games: tuple[int, int] = (0, 0)
    below: tuple[int, int] = (0, 0)
    total: tuple[int, int] = (0, 0)

    @property
    def complete(self) -> bool:
        raise NotImplementedError

    def next_conditions(self) -> tuple[int, Vulnerability]:
        """Who deals next, and who is vulnerable."""
        raise NotImplementedError

    def next_board(self, deal: PreparedDeal) -> Board:
        return Board(*self.next_conditions(), deal.hands)

    def ended_early(self) -> Self:
        return self

    def after(self, deal: Deal) -> Self:
        if deal.contract is None:
            return replace(self, deals=self.deals + 1, pass_outs=self.pass_outs + 1)
        return replace(self._scored(deal), deals=self.deals + 1)

    def _scored(self, deal: Deal) -> Self:
        contract, tricks = deal.final_contract, deal.declarer_tricks
        side = contract.side
        vulnerable = deal.board.vulnerable[side]
        made = tricks >= contract.target
        card = self
        if made:
            points = scoring.trick_score(contract)
            entry = SheetEntry(self.deals + 1, side, points, str(contract), sum(self.games) + 1)
            card = replace(card._with(entry), below=_plus(self.below, side, points))
        card = card._above(*scoring.premiums(contract, tricks, vulnerable, self.options.laws))
        if self.options.honours:
            card = card._above(*scoring.honours(deal.board.hands, contract.strain))
        if card.below[side] >= GAME:
            card = replace(card, below=(0, 0), games=_plus(self.games, side, 1))
            return card._after_game(side, vulnerable)
        return card._after_part_score(side) if made else card

    def _after_game(self, side: int, vulnerable: bool) -> Self:
        return self

    def _after_part_score(self, side: int) -> Self:
        return self

    def _above(self, *awards: Award) -> Self:
        card = self
        for award in awards:
            card = card._with(SheetEntry(self.deals + 1, *award))
        return card

    def _with(self, entry: SheetEntry) -> Self:
        total = _plus(self.total, entry.side, entry.points)
        return replace(self, sheet=(*self.sheet, entry), total=total)


class Rubber(Scorecard, frozen=True):
    @property
    def complete(self) -> bool:
        return 2 in self.games

    def next_conditions(self) -> tuple[int, Vulnerability]:
        return self.deals % 4, (self.games[0] > 0, self.games[1] > 0)

    def ended_early(self) -> Self:
        awards = []
        for side in (0, 1):
            if self.games[side] and not self.games[1 - side]:
                awards.append(Award(side, 300, "only game"))
            if self.below[side] and not self.below[1 - side]:
                points = 100 if self.options.laws == "modern" else 50
                awards.append(Award(side, points, "only part-score"))
        return self._above(*awards)

    def _after_game(self, side: int, vulnerable: bool) -> Self:
        if not self.complete:
            return self
        return self._above(Award(side, 500 if self.games[1 - side] else 700, "rubber"))


class Chicago(Scorecard, frozen=True):
    @property
    def complete(self) -> bool:
        return self._played == 4

    def next_conditions(self) -> tuple[int, Vulnerability]:
        dealer = self._played
        return dealer, (dealer in (2, 3), dealer in (1, 3))

    @property
    def _played(self) -> int:
        return self.deals - self.pass_outs

    def _after_game(self, side: int, vulnerable: bool) -> Self:
        return self._above(Award(side, scoring.game_bonus(vulnerable), "game"))

    def _after_part_score(self, side: int) -> Self:
        return self._above(Award(side, 100, "part-score")) if self._played == 3 else self


class Duplicate(Scorecard, frozen=True):
    @property
    def complete(self) -> bool:
        return self.deals == self.options.boards

    def next_conditions(self) -> tuple[int, Vulnerability]:
        return standard_conditions(self.deals + 1)

    def next_board(self, deal: PreparedDeal) -> Board:
        return deal.duplicate_board(self.deals + 1)

    def _scored(self, deal: Deal) -> Self:
        contract, tricks = deal.final_contract, deal.declarer_tricks
        points = scoring.duplicate_score(contract, tricks, deal.board.vulnerable[contract.side])
        extra = tricks - contract.target
        label = f"{contract}{extra:+}" if extra else f"{contract}="
        side = contract.side if points > 0 else 1 - contract.side
        return self._above(Award(side, abs(points), label))


def new_scorecard(options: BridgeOptions) -> Scorecard:
    return {"rubber": Rubber, "chicago": Chicago, "duplicate": Duplicate}[options.scoring](options)


def _plus(pair: tuple[int, int], side: int, points: int) -> tuple[int, int]:
    return (pair[0], pair[1] + points) if side else (pair[0] + points, pair[1])
