"""Crossed invitations: unstarted tables become one, whoever typed first."""

from dataclasses import replace

from pubprotocol.names import name_key
from pubprotocol.refusal import Refusal
from pubserver.games.registry import find_game
from pubserver.store.table_record import Seat, TableRecord


def precedence(record: TableRecord) -> tuple[int, bool, int]:
    """The table that the others join: most people, then a game chosen outright, then the older."""
    return len({*record.seated, *record.invited}), record.chosen, -record.id


def absorbed(lead: TableRecord, other: TableRecord) -> TableRecord | None:
    """The lead table with the other's company too; None if those who sit there do not fit."""
    styles = find_game(lead.game).options_type.styles
    # People who are waiting come before those who are only invited, and those before robots.
    for seat in sorted(other.seats, key=lambda seat: (seat.tenure != "seated", seat.robot)):
        if not seat.is_filled and seat.tenure != "invited":
            continue
        placed = _placed(
            lead, seat if seat.style in styles or seat.robot else replace(seat, style="")
        )
        if placed is None and seat.tenure == "seated":
            return None
        lead = placed or lead
    return lead


def _placed(record: TableRecord, seat: Seat) -> TableRecord | None:
    for number, own in enumerate(record.seats):
        if name_key(own.name) == name_key(seat.name) and own.owner == seat.owner:
            if own.tenure == "seated" or not seat.owner:
                return record
            # The lead's host chose the skill and style.
            return record.with_seat(number, replace(seat, skill=own.skill, style=own.style))
    for number, own in enumerate(record.seats):
        if own.is_empty:
            return record.with_seat(number, seat)
    if seat.robot:
        return None
    try:
        model = find_game(record.game).options_type
        options = model.read(record.settings, len(record.seats) + 1)
    except Refusal:
        return None
    if options.edition() != model.read(record.settings).edition():
        # Some who are there already might not be able to draw it.
        return None
    return replace(record, settings=options.settings(), seats=(*record.seats, seat))
