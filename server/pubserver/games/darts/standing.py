"""Legs and sets."""

from typing import NamedTuple

from pubprotocol.darts.options import DartsOptions


class Standing(NamedTuple):
    # By side: legs in this set, and sets.
    legs: tuple[int, ...]
    sets: tuple[int, ...]
    # Who threw first in the match.
    opener: int = 0
    sets_played: int = 0
    legs_in_set: int = 0
    legs_played: int = 0

    def first_up(self, options: DartsOptions) -> int:
        return (self.opener + self.sets_played + self.legs_in_set) % options.players

    def champions(self, options: DartsOptions) -> tuple[int, ...]:
        return tuple(side for side, sets in enumerate(self.sets) if sets == options.sets)

    def after(self, winners: tuple[int, ...], options: DartsOptions) -> "Standing":
        legs = tuple(won + (side in winners) for side, won in enumerate(self.legs))
        sets = tuple(won + (legs[side] == options.legs) for side, won in enumerate(self.sets))
        standing = self._replace(
            legs=legs, sets=sets, legs_in_set=self.legs_in_set + 1, legs_played=self.legs_played + 1
        )
        if sets == self.sets or standing.champions(options):
            return standing
        return standing._replace(
            legs=(0,) * len(legs), legs_in_set=0, sets_played=self.sets_played + 1
        )
