"""Pairs, by matchpoints or cross-IMPs."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from pubprotocol.events.options import EventOptions
from pubprotocol.events.views import Standing, Traveller
from pubserver.events.acts import Entrant
from pubserver.events.bridge.rounds import InRounds
from pubserver.events.event import Fixture
from pubserver.events.format import Decision, placed
from pubserver.events.schedules import Round, all_play_all, mitchell
from pubserver.games.bridge.board import Line
from pubserver.games.bridge.field import Compared, compare, shown, two_places

_LARGEST_HOWELL = 12


class Pairs(InRounds):
    least, most = 3, 40
    rooms = (1,)
    side_size = 2

    @property
    def by_imps(self) -> bool:
        return self.event.options.compare == "cross_imps"

    @property
    def unit(self) -> str:
        return "IMPs" if self.by_imps else "%"

    def movement(self, entrants: int, options: EventOptions) -> Sequence[Round]:
        return mitchell(entrants) if options.movement == "mitchell" else all_play_all(entrants)

    def settled(self, entrants: Sequence[Entrant]) -> EventOptions:
        options = self.event.options
        usual = "howell" if len(entrants) <= _LARGEST_HOWELL else "mitchell"
        return (
            options.model_copy(update={"movement": usual})
            if options.movement == "auto"
            else options
        )

    @cached_property
    def boards(self) -> dict[int, list[tuple[Fixture, Line]]]:
        """By place, the lines of each board that is open."""
        boards: dict[int, list[tuple[Fixture, Line]]] = {}
        for fixture in self.open_fixtures:
            for place in self.places_in(fixture.round):
                if line := self.line(fixture, 1, place):
                    boards.setdefault(place, []).append((fixture, line))
        return dict(sorted(boards.items()))

    @cached_property
    def compared(self) -> Compared:
        return compare(
            [[line for _, line in lines] for lines in self.boards.values()], self.by_imps
        )

    @cached_property
    def decisions(self) -> dict[int, Decision]:
        """Each round goes to the pair that did better on its boards."""
        won: dict[Fixture, tuple[Fraction, Fraction]] = {}
        for lines, shares in zip(self.boards.values(), self.compared.shares, strict=True):
            for (fixture, _), (ns, ew) in zip(lines, shares, strict=True):
                before = won.get(fixture, (Fraction(), Fraction()))
                won[fixture] = before[0] + ns, before[1] + ew
        return {f.number: self.decided(f, *map(two_places, shares)) for f, shares in won.items()}

    def direction_of(self, entrant: int) -> str:
        """Empty unless the directions are placed apart."""
        if self.event.options.movement != "mitchell":
            return ""
        return "N-S" if entrant < (len(self.event.entrants) + 1) // 2 else "E-W"

    def standings(self) -> list[Standing]:
        rows: list[tuple[object, Standing]] = []
        for number, entrant in enumerate(self.event.entrants):
            if self.is_ranked(number):
                score = self.compared.results.get(entrant.name, 0.0)
                row: Standing = {"place": 0, "name": entrant.name, "score": score, "figures": {}}
                if direction := self.direction_of(number):
                    row["section"] = direction
                if not self.by_imps and entrant.name in self.compared.totals:
                    row["figures"]["Matchpoints"] = two_places(self.compared.totals[entrant.name])
                rows.append((score, row))
        return placed(rows)

    def travellers(self) -> list[Traveller]:
        return [
            {
                "board": self.board(place).number or 0,
                "round": lines[0][0].round,
                "top": self.compared.top,
                "lines": [shown(line, own) for (_, line), own in zip(lines, shares, strict=True)],
            }
            for (place, lines), shares in zip(
                self.boards.items(), self.compared.shares, strict=True
            )
        ]
