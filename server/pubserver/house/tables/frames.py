"""What each connection at a table is sent. Only here is it decided who sees what."""

import time
from collections.abc import Sequence
from typing import Any, cast

from msgspec import Struct
from msgspec.json import encode as to_json  # Three times as fast as pydantic on a view.

from pubprotocol.messages.server import Proposal, Said, SeatInfo, TableInfo
from pubserver.games.game import Whisper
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
        summary=table.options.summary(),
        labels=[table.options.seat_label(seat) for seat in record.every_seat],
        sides=[table.options.side_of(seat) for seat in record.every_seat],
        ready=sorted(table.names(table.ready)),
    )
    for visitor in visitors:
        visitor.send(info.model_copy(update={"mine": list(table.seats_of(visitor))}))


class _Shared(Struct, tag="view", omit_defaults=True, gc=False):
    """The fields of a `View` message that are the same for the whole table."""

    game: str
    table: int
    sequence: int
    actors: Sequence[int]
    events: Sequence[str]
    public: dict[str, Any]
    rows_before: dict[str, int] = {}


class Views(Struct, frozen=True, gc=False):
    """The parts of a `View` message, each serialised once, for those who are at a locked table."""

    # With the whole score sheet, and with its new rows alone. Left open for the private part.
    shared: tuple[bytes, bytes]
    privates: list[bytes]


def views_after(table: Table, progress: Progress) -> Views:
    step = progress.step
    before = table.match if step.closes_hand else None
    return _views(table, table.visitors, progress.match, step.events, before)


def _views(
    table: Table,
    visitors: Sequence[Visitor],
    match: Match,
    events: Sequence[str],
    before: Match | None = None,
) -> Views:
    """With `before`, the score sheet's rows since then are new. Otherwise none is."""
    game, state = match.game, match.state
    public = cast("dict[str, Any]", game.public(state))
    shared = _Shared(table.record.game, table.id, match.sequence, match.actors, events, public)
    whole = brief = b""
    forms = [visitor.takes_new_rows for visitor in visitors]
    if False in forms:
        whole = to_json(shared)[:-1]
    if True in forms:
        seen = game.public(before.state) if before else public
        for key in game.sheets:
            if rows := seen.get(key):
                shared.rows_before[key] = len(rows)
                public[key] = public[key][len(rows) :]
        brief = to_json(shared)[:-1]
    return Views((whole, brief), list(map(to_json, game.privates(state))))


def send_step(table: Table, views: Views, progress: Progress) -> None:
    """Tell everyone of a stored step, and acknowledge it to the seat that made it."""
    seat, whisper, visitors = progress.entry.seat, progress.step.whisper, table.visitors
    if whisper and progress.is_aside:
        visitors = [v for v in visitors if set(table.seats_of(v)) & set(whisper.seats)]
    seats_of, acknowledging = table.seats_by_person.get, _acknowledging(progress.entry.move_id)
    for visitor in visitors:
        seats = seats_of(visitor.person, ())
        ending = acknowledging if seat in seats else b"}"
        visitor.line.send(_view_for(table, views, visitor, seats, ending))
    if whisper and seat is not None:
        _whisper(table, table.record.seats[seat], whisper)


def _whisper(table: Table, mover: Seat, whisper: Whisper) -> None:
    said = Said(text=whisper.text.replace("{name}", mover.name, 1), in_view=True)
    for visitor in table.visitors:
        seats = set(table.seats_of(visitor))
        if seats and seats <= set(whisper.seats) and mover.owner not in visitor.manners.ignored:
            visitor.send(said)


def send_whole_view(table: Table, visitor: Visitor, move_id: str = "") -> None:
    if table.match:
        if visitor.takes_new_rows:
            public = table.game.public(table.match.state)
            if rows := {key: public[key] for key in table.game.sheets if public.get(key)}:
                visitor.line.send(to_json({"type": "sheets", "table": table.id, "rows": rows}))
        views = _views(table, [visitor], table.match, list(table.events))
        ending = b',"whole":true' + _acknowledging(move_id)
        visitor.line.send(_view_for(table, views, visitor, table.seats_of(visitor), ending))


def _view_for(
    table: Table, views: Views, visitor: Visitor, seats: Sequence[int], ending: bytes
) -> bytes:
    shared = views.shared[visitor.takes_new_rows]
    if len(seats) == 1:
        return b'%b,"private":{"%d":%b}%b' % (shared, seats[0], views.privates[seats[0]], ending)
    if seats:
        own = b",".join([b'"%d":%b' % (seat, views.privates[seat]) for seat in seats])
        return b'%b,"private":{%b}%b' % (shared, own, ending)
    if table.hands_shown and (hands := table.game.face_up(table.require_match().state)):
        face_up = to_json(hands)
        return b'%b,"face_up":%b%b' % (shared, face_up, ending)
    return shared + ending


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
