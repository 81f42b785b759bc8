"""What a table does by consent: undo, end, adjourn, show hands, and play again."""

import time
from dataclasses import replace

from pubprotocol.messages.client import HideHands, Propose, Rematch, Vote
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed
from pubserver.games.match import Progress
from pubserver.house.handlers.playing import attendance, face_up
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables import frames, seating
from pubserver.house.tables.consent import Ballot
from pubserver.house.tables.table import Table, table_of


async def propose(house: House, visitor: Visitor, request: Propose) -> None:
    async with house.tables.locked(table_of(visitor).id) as table:
        table.require_player(visitor)
        match = table.require_match()
        if match.over:
            raise Refusal("game_over", "The game is over.")
        if request.motion != "undo":
            table.require_no_event()
        if table.ballot and table.ballot.motion == request.motion != "undo":
            table.ballot.agreed.add(visitor.person)
        elif table.ballot:
            raise Refusal("ballot_open", "Another proposal is waiting for /yes or /no.")
        else:
            seat = _seat_to_undo(table, visitor) if request.motion == "undo" else 0
            ballot = Ballot(request.motion, visitor.person, seat, {visitor.person})
            if absent := [p for p in table.awaited_by(ballot) if p not in table.present]:
                names = listed(table.names(absent))
                way = " Wait, or put a robot in with /robot." * (ballot.motion != "show_hands")
                raise Refusal(
                    "absent", f"That needs the consent of {names}, who cannot answer.{way}"
                )
            table.ballot = ballot
        await settle(house, table)


def ask_those_overruled(house: House, table: Table, visitor: Visitor, progress: Progress) -> None:
    """A move that changes another person's entry is refused, and becomes a proposal."""
    match, entry = table.require_match(), progress.entry
    overruled = match.game.overrules(match.state, match.game.read(match.state, entry.text))
    seats = [table.record.seats[seat] for seat in overruled]
    others = sorted({seat.owner for seat in seats if seat.tenure == "seated"} - {visitor.person})
    if not others:
        return
    names = listed(table.names(others))
    if not set(others) <= set(table.present):
        raise Refusal("absent", f"That needs the consent of {names}, who cannot answer.")
    if table.ballot:
        raise Refusal("ballot_open", "Another proposal is waiting for /yes or /no.")
    table.ballot = Ballot(
        "undo", visitor.person, entry.seat or 0, {visitor.person}, entry.text, tuple(others)
    )
    seated = [seat.name for seat in table.record.seats]
    table.notice(f"{visitor.name} proposes: {' '.join(progress.step.events).format(*seated)}")
    house.tables.announce(table)
    raise Refusal("consent_asked", f"That was entered by {names}, who must agree first.")


async def vote(house: House, visitor: Visitor, request: Vote) -> None:
    async with house.tables.locked(table_of(visitor).id) as table:
        table.require_player(visitor)
        ballot = table.ballot
        if ballot is None or ballot.motion != request.motion:
            raise Refusal("no_ballot", "Nothing is waiting for your answer.")
        if visitor.person not in (*ballot.agreed, *table.awaited_by(ballot)):
            raise Refusal("not_asked", "That is for the others to answer.")
        if request.agree:
            ballot.agreed.add(visitor.person)
        else:
            table.ballot = None
            table.notice(f"{visitor.name} says no.")
        await settle(house, table)


async def hide_hands(house: House, visitor: Visitor, request: HideHands) -> None:
    table = table_of(visitor)
    table.require_player(visitor)
    if table.hands_shown:
        face_up.hide(table)
        house.tables.announce(table)


async def rematch(house: House, visitor: Visitor, request: Rematch) -> None:
    async with house.tables.locked(table_of(visitor).id) as table:
        table.require_player(visitor)
        table.require_no_event()
        if table.record.status != "over":
            raise Refusal("not_over", "This game is not over. /new ends it, if the others agree.")
        if request.cut and not table.cutting:
            # Those who were ready had not agreed to this.
            table.cutting, table.ready = True, set()
            table.notice(f"{visitor.name} asks to cut for partners. /again agrees.")
        table.ready.add(visitor.person)
        await settle(house, table)


async def settle(house: House, table: Table) -> None:
    """At a locked table, carry out whatever now has all the consent that it needs."""
    ballot, present = table.ballot, table.present
    try:
        if ballot and ballot.proposer not in present:
            table.ballot = None
        elif ballot and not table.awaited_by(ballot):
            table.ballot = None
            await _carry_out(house, table, ballot)
        elif present and table.ready.issuperset(present):
            await _play_again(house, table)
    finally:
        house.tables.announce(table)


def _seat_to_undo(table: Table, visitor: Visitor) -> int:
    match = table.require_match()
    if not match.game.allows_undo:
        raise Refusal("no_undo", f"Moves in {table.options.title} cannot be taken back so.")
    points = match.undo_points
    seat = max(table.seats_of(visitor), key=lambda s: points[s].sequence if s in points else 0)
    # Raises if there is nothing to take back, before anyone is asked.
    match.undo(seat)
    return seat


async def _carry_out(house: House, table: Table, ballot: Ballot) -> None:
    match, proposer = table.require_match(), table.record.name_of(ballot.proposer)
    if ballot.move:
        chance = house.tables.chance(table.record)
        await house.tables.commit(table, match.play(ballot.seat, ballot.move, chance))
    elif ballot.motion == "undo":
        await house.tables.commit(table, match.undo(ballot.seat))
    elif ballot.motion == "show_hands":
        await face_up.show(house, table)
    elif ballot.motion == "adjourn":
        await house.tables.rearrange(table, replace(table.record, status="adjourned"))
        reason = f"Table {table.id} is adjourned. Any of its players can resume it from the lobby."
        attendance.clear(table, "adjourned", reason)
    else:
        await house.tables.commit(table, match.end())
        if ballot.motion == "new":
            for visitor in list(table.visitors):
                code = "new" if visitor.person == ballot.proposer else "closed"
                attendance.send_away(table, visitor, code, f"{proposer} is setting up a new game.")


async def _play_again(house: House, table: Table) -> None:
    now, new_id = time.time(), house.tables.new_id()
    expires = now + house.policy.invitation_life
    record = seating.for_rematch(table.record, new_id, table.present, now, expires)
    if table.cutting:
        record = seating.cut(record, house.tables.shuffler)
    async with house.tables.locked(new_id, record) as successor:
        await house.tables.rearrange(successor, record)
        table.ready.clear()
        if table.hands_shown:
            face_up.hide(table)
        successor.backlog.extend(table.backlog)
        company = list(table.visitors)
        for visitor in company:
            successor.admit(visitor)
        house.tables.announce(successor)
        if table.cutting:
            table.cutting = False
            successor.notice(_the_cut(successor))
        for visitor in company:
            frames.send_whole_view(successor, visitor)


def _the_cut(table: Table) -> str:
    sides: dict[int, list[str]] = {}
    for number, seat in enumerate(table.record.seats):
        sides.setdefault(table.options.side_of(number), []).append(
            table.display_of(seat) or seat.name
        )
    return f"The cut: {' against '.join(map(listed, sides.values()))}."
