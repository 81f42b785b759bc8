"""What the records say about those at a new table: roster names, and robots that match the host."""

from collections import Counter
from dataclasses import replace

from pubprotocol.players import LIKE_ME, Player
from pubserver.games.registry import find_game
from pubserver.house.handlers.history import roster
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.store.history import Line
from pubserver.store.table_record import TableRecord

_GAMES_RECALLED = 60


async def looked_up(house: House, host: Visitor, record: TableRecord) -> TableRecord:
    for number, seat in enumerate(record.seats):
        if seat.scorer:
            [name] = await roster.spelt(house, seat.owner, [seat.name])
            record = record.with_seat(number, replace(seat, name=name))
        elif seat.robot and seat.style == LIKE_ME:
            record = record.with_seat(number, replace(seat, style=await _like(house, host, record)))
    return record


async def tell_of_consent(house: House, host: Visitor, record: TableRecord) -> None:
    merges = await house.store.roster.merges(host.person) if _is_scoring(host, record) else []
    agreed = {m.taker for m in merges if m.giver_is == host.person and m.taken}
    for seat in record.seats:
        person = await roster.person_behind(house, seat.name) if seat.scorer else None
        if person and person not in agreed:
            line = f"{host.name}/{seat.name}"
            host.tell(f"{seat.name}'s games stand as {line} until {person} types: /agree {line}")


def _is_scoring(host: Visitor, record: TableRecord) -> bool:
    return any(seat.scorer and seat.owner == host.person for seat in record.seats)


async def _like(house: House, host: Visitor, record: TableRecord) -> str:
    game = find_game(record.game)
    state = game.start(game.options_type.read(record.settings), [Player()] * len(record.seats))
    own = Line(host.name, game.name, game.statistics.kind(state), 0, 0, Counter(), host.person)
    latest = await house.store.history.latest(host.person, own, _GAMES_RECALLED)
    return game.statistics.robot_like([line.counts for line in latest])
