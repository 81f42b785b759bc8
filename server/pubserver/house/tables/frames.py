"""What each connection at a table is sent. Only here is it decided who sees what."""

import time
from collections.abc import Sequence

from msgspec.json import encode as to_json  # Three times as fast as pydantic on a view.

from pubprotocol.messages import NEW_ROWS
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
        summary=table.options.summary(),
        labels=[table.options.seat_label(seat) for seat in record.every_seat],
        sides=[table.options.side_of(seat) for seat in record.every_seat],
        ready=sorted(table.names(table.ready)),
    )
    for visitor in visitors:
        visitor.send(info.model_copy(update={"mine": list(table.seats_of(visitor))}))


class Views:
    """The parts of a `View` message, each serialised once."""

    __slots__ = ("_message", "_shared", "by_seat", "public", "rows_before")

    def __init__(
        self, table: Table, match: Match, events: Sequence[str], before: Match | None = None
    ) -> None:
        """With `before`, the score sheet's rows since then are new. Otherwise none is."""
        game, state = match.game, match.state
        self.public = public = game.public(state)
        seen = game.public(before.state) if before else public
        self.rows_before = {key: len(seen[key]) for key in game.sheets if seen.get(key)}
        self.by_seat = [
            b'"%d":%b' % (seat, to_json(own)) for seat, own in enumerate(game.privates(state))
        ]
        self._message = {
            "type": "view",
            "game": table.record.game,
            "table": table.id,
            "sequence": match.sequence,
            "actors": match.actors,
            "events": events,
            "public": public,
        }
        self._shared: dict[bool, bytes] = {}
        if table.visitors:
            self.shared_with(table.visitors[0])

    def shared_with(self, visitor: Visitor) -> bytes:
        """Left open for the private part."""
        is_brief = NEW_ROWS in visitor.games
        if is_brief not in self._shared:
            message = self._message
            if is_brief and self.rows_before:
                new = {key: self.public[key][rows:] for key, rows in self.rows_before.items()}
                brief = {"public": {**self.public, **new}, "rows_before": self.rows_before}
                message = message | brief
            self._shared[is_brief] = to_json(message)[:-1]
        return self._shared[is_brief]


def views_after(table: Table, progress: Progress) -> Views:
    step = progress.step
    return Views(table, progress.match, step.events, table.match if step.closes_hand else None)


def send_step(table: Table, views: Views, progress: Progress) -> None:
    """Tell everyone of a stored step, and acknowledge it to the seat that made it."""
    seat, whisper = progress.entry.seat, progress.step.whisper
    for visitor in table.visitors:
        seats = table.seats_of(visitor)
        if progress.is_aside and whisper and not set(seats) & set(whisper.seats):
            continue
        ending = _acknowledging(progress.entry.move_id) if seat in seats else b"}"
        visitor.line.send(_view_for(table, views, visitor, seats, ending))
        if whisper and seat is not None and seats and set(seats) <= set(whisper.seats):
            mover = table.record.seats[seat]
            if mover.owner not in visitor.manners.ignored:
                text = whisper.text.replace("{name}", mover.name, 1)
                visitor.send(Said(text=text, in_view=True))


def send_whole_view(table: Table, visitor: Visitor, move_id: str = "") -> None:
    if table.match:
        views = Views(table, table.match, list(table.events))
        if views.rows_before and NEW_ROWS in visitor.games:
            rows = {key: views.public[key] for key in views.rows_before}
            visitor.line.send(to_json({"type": "sheets", "table": table.id, "rows": rows}))
        ending = b',"whole":true' + _acknowledging(move_id)
        visitor.line.send(_view_for(table, views, visitor, table.seats_of(visitor), ending))


def _view_for(
    table: Table, views: Views, visitor: Visitor, seats: Sequence[int], ending: bytes
) -> bytes:
    shared = views.shared_with(visitor)
    if seats:
        own = b",".join(map(views.by_seat.__getitem__, seats))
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
