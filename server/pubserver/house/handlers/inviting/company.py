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


async def enrol(house: House, host: Visitor, record: TableRecord) -> None:
    """Once the table is open: put its new names on the roster, and say whose consent is lacking."""
    names = [seat.name for seat in record.seats if seat.scorer]
    if not names:
        return
    await house.store.roster.enrol(names, host.person)
    merges = await house.store.roster.merges(host.person)
    agreed = {m.taker for m in merges if m.giver_is == host.person and m.taken}
    for name in names:
        if (person := await roster.person_behind(house, name)) and person not in agreed:
            line = f"{host.name}/{name}"
            host.tell(f"{name}'s games stand as {line} until {person} types: /agree {line}")


async def _like(house: House, host: Visitor, record: TableRecord) -> str:
    game = find_game(record.game)
    state = game.start(game.options_type.read(record.settings), [Player()] * len(record.seats))
    own = Line(host.name, game.name, game.statistics.kind(state), 0, 0, Counter(), host.person)
    latest = await house.store.history.latest(host.person, own, _GAMES_RECALLED)
    return game.statistics.robot_like([line.counts for line in latest])
