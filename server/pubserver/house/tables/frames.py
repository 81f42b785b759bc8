"""What each connection at a table is sent. Only here is it decided who sees what."""

import time
from collections.abc import Sequence

from msgspec import Struct
from msgspec.json import encode as to_json  # Three times as fast as pydantic on a view.

from pubprotocol.messages.server import Proposal, Said, SeatInfo, TableInfo
from pubserver.games.match import Match, Progress
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.table import Table
from pubserver.store.table_record import Seat


def send_table(table: Table, visitors: Sequence[Visitor]) -> None:
    record, ballot, present = table.record, table.ballot, table.present
    proposal = None
    if ballot:
        awaiting = table.names(table.awaited_by(ballot))
        proposal = Proposal(
            motion=ballot.motion, by=record.name_of(ballot.proposer), awaiting=awaiting
        )
    info = TableInfo(
        table=table.id,
        game=record.game,
        options=record.settings,
        status=record.status,
        host=record.name_of(table.host),
        seats=[_seat_info(table, seat, present) for seat in record.seats],
        mine=[],
        open=record.open,
        watchers=sorted({watcher.name for watcher in table.watchers}),
        hands_shown=table.hands_shown,
        prepared=bool(record.deals) and not record.event,
        proposal=proposal,
        event=record.event,
        cutting=table.cutting,
        ready=sorted(table.names(table.ready)),
    )
    for visitor in visitors:
        visitor.send(info.model_copy(update={"mine": list(table.seats_of(visitor))}))


class Views(Struct, frozen=True):
    """The parts of a `View` message, each serialised once."""

    # Left open for the private part.
    shared: bytes
    by_seat: list[bytes]


def views_of(table: Table, match: Match, events: Sequence[str]) -> Views:
    game, state = match.game, match.state
    shared = {
        "type": "view",
        "game": table.record.game,
        "table": table.id,
        "sequence": match.sequence,
        "actors": match.actors,
        "events": events,
        "public": game.public(state),
    }
    by_seat = [b'"%d":%b' % (seat, to_json(own)) for seat, own in enumerate(game.privates(state))]
    return Views(to_json(shared)[:-1], by_seat)


def send_step(table: Table, views: Views, progress: Progress) -> None:
    """Tell everyone of a stored step, and acknowledge it to the seat that made it."""
    seat, whisper = progress.entry.seat, progress.step.whisper
    for visitor in table.visitors:
        seats = table.seats_of(visitor)
        if progress.is_aside and whisper and not set(seats) & set(whisper.seats):
            continue
        ending = _acknowledging(progress.entry.move_id) if seat in seats else b"}"
        visitor.line.send(_view_for(table, views, seats, ending))
        if whisper and seat is not None and seats and set(seats) <= set(whisper.seats):
            mover = table.record.seats[seat]
            if mover.owner not in visitor.manners.ignored:
                text = whisper.text.replace("{name}", mover.name, 1)
                visitor.send(Said(text=text, in_view=True))


def send_whole_view(table: Table, visitor: Visitor, move_id: str = "") -> None:
    if table.match:
        views = views_of(table, table.match, list(table.events))
        ending = b',"whole":true' + _acknowledging(move_id)
        visitor.line.send(_view_for(table, views, table.seats_of(visitor), ending))


def _view_for(table: Table, views: Views, seats: Sequence[int], ending: bytes) -> bytes:
    if seats:
        own = b",".join(map(views.by_seat.__getitem__, seats))
        return b'%b,"private":{%b}%b' % (views.shared, own, ending)
    if table.hands_shown and (hands := table.game.face_up(table.require_match().state)):
        face_up = to_json(hands)
        return b'%b,"face_up":%b%b' % (views.shared, face_up, ending)
    return views.shared + ending


def _acknowledging(move_id: str) -> bytes:
    return b',"move_id":%b}' % to_json(move_id) if move_id else b"}"


def _seat_info(table: Table, seat: Seat, present: Sequence[str]) -> SeatInfo:
    presence: str = seat.tenure
    if seat.tenure == "seated":
        presence = "here" if seat.owner in present else "away"
    elif seat.tenure == "none":
        presence = "robot" if seat.robot else "empty"
    elif seat.tenure == "invited":
        presence = (
            "expired" if seat.expires <= time.time() else table.reach.get(seat.owner, "invited")
        )
    return SeatInfo(
        name=seat.name,
        presence=presence,
        robot=seat.robot,
        skill=seat.skill,
        style=seat.style,
        scorer=seat.scorer,
        display=table.display_of(seat),
    )
