"""What a worker process does for events."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from pubprotocol.events.views import Rating
from pubprotocol.refusal import Refusal
from pubserver.events.acts import Entrant
from pubserver.events.event import replay
from pubserver.events.ratings import RatedGame, games_of, ratings_from
from pubserver.games.registry import find_game
from pubserver.house.handlers.history.jobs import inflated
from pubserver.records.entry_list import read_entry_list
from pubserver.store.tables import read_record


def entry_list(deflated: bytes, side_size: int) -> list[Entrant]:
    return read_entry_list(inflated(deflated), side_size)


def ratings(tables: Sequence[str], events: Mapping[int, Sequence[str]]) -> list[Rating]:
    """From stored records and journals. One that cannot be read is passed over."""
    games: list[RatedGame] = []
    for text in tables:
        with suppress(ValueError, Refusal):
            games += _between_people(text)
    for number, journal in events.items():
        with suppress(ValueError, LookupError, Refusal):
            games += games_of(replay(number, journal))
    return ratings_from(games)


def _between_people(text: str) -> Iterator[RatedGame]:
    """Each at their own device: a scorer's word is not enough outside an event."""
    record = read_record(text)
    options = find_game(record.game).options_type.read(record.settings)
    own_seats = len(record.seated) == len(record.seats) and not record.former
    if record.result and own_seats and options.is_rated() and not record.event:
        sides: dict[int, tuple[str, ...]] = {}
        for number, seat in enumerate(record.seats):
            sides[options.side_of(number)] = (*sides.get(options.side_of(number), ()), seat.name)
        results = {record.result_for(number, options.side_of) for number in record.every_seat}
        if "finished" not in results and not any(
            seat.robot or seat.scorer for seat in record.seats
        ):
            yield RatedGame(
                record.updated, record.game, tuple(sides.values()), record.result.winners
            )
