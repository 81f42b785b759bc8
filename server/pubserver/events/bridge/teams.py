"""Teams of four: two tables a match, by IMPs turned into victory points."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from pubprotocol.events.options import EventOptions
from pubprotocol.events.views import Standing, Traveller
from pubserver.events.bridge.rounds import InRounds
from pubserver.events.event import Fixture
from pubserver.events.format import Decision, placed
from pubserver.events.schedules import Round, all_play_all
from pubserver.games.bridge.field import award_in_imps, shown, victory_points
from pubserver.games.bridge.scoring import imps


class Teams(InRounds):
    most = 16
    rooms = (1, 2)
    side_size = 4
    unit = "VPs"

    def movement(self, entrants: int, options: EventOptions) -> Sequence[Round]:
        return all_play_all(entrants)

    def swing(self, fixture: Fixture, place: int) -> int | None:
        """In IMPs, to the first side. None if the board is void at either table."""
        here, there = (self.line(fixture, room, place) for room in self.rooms)
        if here is None or there is None:
            return None
        if here.score is not None and there.score is not None:
            return imps(here.score - there.score)
        return award_in_imps(here.award[0] + there.award[1] - 50)

    def victory_points(self, number: int) -> tuple[float, float]:
        first, second = self.decisions[number].scores
        return victory_points(int(first - second), len(self._swings(self.fixtures[number])))

    @cached_property
    def decisions(self) -> dict[int, Decision]:
        decisions = {}
        for fixture in self.open_fixtures:
            swings = self._swings(fixture)
            won, lost = (sum(max(sign * swing, 0) for swing in swings) for sign in (1, -1))
            decisions[fixture.number] = self.decided(fixture, won, lost)
        return decisions

    def standings(self) -> list[Standing]:
        rows: list[tuple[object, Standing]] = []
        for entrant in filter(self.is_ranked, range(len(self.event.entrants))):
            parts = [
                (f.number, f.sides.index(entrant)) for f in self.open_fixtures if entrant in f.sides
            ]
            score = round(sum(self.victory_points(match)[side] for match, side in parts), 2)
            figures: dict[str, float] = {
                "P": len(parts),
                "For": sum(self.decisions[match].scores[side] for match, side in parts),
                "Against": sum(self.decisions[match].scores[1 - side] for match, side in parts),
            }
            name = self.event.entrants[entrant].name
            rows.append((score, {"place": 0, "name": name, "score": score, "figures": figures}))
        return placed(rows)

    def travellers(self) -> list[Traveller]:
        travellers: dict[int, Traveller] = {}
        for fixture in self.open_fixtures:
            for place in self.places_in(fixture.round):
                number, swing = (
                    self.board(place).number or 0,
                    Fraction(self.swing(fixture, place) or 0),
                )
                empty: Traveller = {"board": number, "round": fixture.round, "top": 0, "lines": []}
                for room, shares in zip(
                    self.rooms, ((swing, -swing), (-swing, swing)), strict=True
                ):
                    if line := self.line(fixture, room, place):
                        travellers.setdefault(place, empty)["lines"].append(shown(line, shares))
        return list(travellers.values())

    def _swings(self, fixture: Fixture) -> list[int]:
        swings = (self.swing(fixture, place) for place in self.places_in(fixture.round))
        return [swing for swing in swings if swing is not None]
