"""Who sits where: pure functions from one table record to the next."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random

from pubprotocol.messages.client import Guest, Invite
from pubprotocol.names import (
    ROBOT_PREFIX,
    check_person_name,
    check_spelling,
    is_robot_name,
    name_key,
)
from pubprotocol.options import GameOptions
from pubprotocol.players import LIKE_ME
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed, quoted
from pubserver.games.registry import DEFAULT_GAME, find_game
from pubserver.house.presence.rooms import Visitor
from pubserver.robots.registry import robot_for
from pubserver.store.table_record import FormerSeat, Seat, TableRecord


def plan(table_id: int, host: Visitor, invite: Invite, now: float, expires: float) -> TableRecord:
    """The table that an invitation asks for."""
    game = find_game(invite.game or DEFAULT_GAME)
    options = _options_for(game.options_type, invite)
    _check_style(options, invite.style)
    own = Seat(host.name, host.person, "seated", False, invite.skill or "beginner", invite.style)
    record = TableRecord(
        id=table_id,
        game=game.name,
        rules_version=game.rules_version,
        settings=options.settings(),
        seats=(Seat() if invite.scorer else own, *[Seat()] * (options.players - 1)),
        host=host.person,
        created=now,
        updated=now,
        open=invite.open,
        chosen=bool(invite.game or invite.options),
    )
    places = range(options.players) if invite.scorer else _places(options, invite.guests)
    for number, guest in zip(places, invite.guests, strict=False):
        record = assigned(record, number, guest, host, expires)
    if invite.scorer and not options.is_scored():
        raise _not_scored()
    if invite.scorer and not any(guest.roster for guest in invite.guests):
        raise Refusal("not_scored", "Name the players whom you are scoring for: --with bob,cat")
    if invite.robots:
        for number, seat in enumerate(record.seats):
            if seat.is_empty:
                record = record.with_seat(number, _robot(record))
    return record


def assigned(
    record: TableRecord, number: int, guest: Guest, host: Visitor, expires: float
) -> TableRecord:
    record = record.with_seat(number, Seat())
    if guest.roster:
        check_person_name(guest.name)
    if not guest.name:
        return record
    if is_robot_name(guest.name):
        check_spelling(guest.name)
        return record.with_seat(number, _robot(record, guest))
    check_person_name(guest.name)
    _check_style(find_game(record.game).options_type, guest.style)
    seat = Seat(
        guest.name, name_key(guest.name), "invited", False, "beginner", guest.style, expires
    )
    if guest.roster:
        seat = scored_seat(record, guest.name, host.name)
    elif guest.local:
        seat = Seat(f"{host.name}/{guest.name}", host.person, "seated", style=guest.style)
    elif seat.owner == host.person:
        raise Refusal(
            "self_invitation",
            f"You are {host.name} yourself. To play from a second terminal, use --name there.",
        )
    if any(name_key(other.name) == name_key(seat.name) for other in record.seats):
        raise Refusal("named_twice", f"{guest.name} is named twice.")
    return record.with_seat(number, replace(seat, skill=guest.skill or "beginner"))


def offered(
    record: TableRecord, number: int, guest: Guest, by: Visitor, expires: float, seatings: int
) -> TableRecord:
    """In play: with someone invited to a robot's seat. The robot plays on until they come."""
    before = record.seats[number]
    if before.tenure == "seated":
        raise Refusal("seat_taken", f"That seat is kept for {before.name}.")
    if not guest.name or is_robot_name(guest.name) or guest.local or guest.roster:
        raise Refusal("already_started", "Once play has begun, only a person can be invited.")
    record = assigned(_cleared(record, number, guest.name, seatings), number, guest, by, expires)
    return record.with_seat(number, replace(record.seats[number], robot=True, since=seatings))


def _cleared(record: TableRecord, number: int, name: str, seatings: int) -> TableRecord:
    """Of whoever has left that seat, and of any seat that the newcomer has left."""
    person = name_key(name)
    _check_unseen(record.seen.get(person, ()), number, name)
    for other, seat in enumerate(record.seats):
        if seat.tenure == "left" and (other == number or seat.owner == person):
            record = replace(record, former=(*record.former, FormerSeat(other, seat, seatings)))
            record = record.with_seat(other, _robot(record))
    return record


def _check_unseen(seen: Sequence[int], number: int, name: str) -> None:
    if set(seen) - {number}:
        raise Refusal(
            "seen_the_cards",
            f"{name} has seen other cards of this deal, and must wait for the next.",
        )


def scored_seat(record: TableRecord, name: str, scorer: str) -> Seat:
    """For a player who needs no device. The scorer holds the seat, and makes its moves."""
    if not _options_of(record).is_scored():
        raise _not_scored()
    if name_key(name) == name_key(scorer):
        return Seat(scorer, name_key(scorer), "seated")
    return Seat(name, name_key(scorer), "seated", scorer=scorer)


def sat_down(
    record: TableRecord, visitor: Visitor, now: float, has_link: bool = False
) -> TableRecord | None:
    """With the visitor in the seats kept for them, or else in a free one; None if there is none."""
    if record.keeps_seat_for(visitor.person, now):
        for number, seat in enumerate(record.seats):
            if seat.is_kept_for(visitor.person, now):
                _check_unseen(record.seen.get(visitor.person, ()), number, visitor.name)
                name = visitor.name if seat.tenure == "invited" else seat.name
                taken = replace(seat, name=name, tenure="seated", robot=False, expires=0.0)
                record = record.with_seat(number, taken)
        return record
    if not (record.open or has_link) or record.status != "waiting":
        return None
    free = [n for n, seat in enumerate(record.seats) if seat.is_free(now)]
    # Whoever declined, or came too late, has first call on their own seat.
    free.sort(key=lambda number: record.seats[number].owner != visitor.person)
    return record.with_seat(free[0], Seat(visitor.name, visitor.person, "seated")) if free else None


def in_a_robots_seat(
    record: TableRecord, visitor: Visitor, now: float, seatings: int
) -> TableRecord:
    """In play: for a visitor with the table's link. Unchanged if no seat is needed or free."""
    side_of, seats = _options_of(record).side_of, record.seats
    ours = {side_of(number) for number in record.seats_of(record.host)}
    robots = [
        number
        for number, seat in enumerate(seats)
        if seat.robot and not seat.is_kept_for(seat.owner, now)
    ]
    if not robots or record.keeps_seat_for(visitor.person, now):
        return record
    # Their own seat, or else one that a person has left, or else as the host's partner.
    number = min(
        robots,
        key=lambda n: (
            seats[n].owner != visitor.person,
            not seats[n].owner,
            side_of(n) not in ours,
        ),
    )
    seat = Seat(visitor.name, visitor.person, "seated", since=seatings)
    return _cleared(record, number, visitor.name, seatings).with_seat(number, seat)


def declined(record: TableRecord, person: str) -> TableRecord | None:
    """None if the person was not invited."""
    for number, seat in enumerate(record.seats):
        if seat.owner == person and seat.tenure == "invited":
            if seat.robot:
                # Play has begun, and the robot that was standing in stays under its own name.
                return record.with_seat(number, _robot(record))
            return record.with_seat(number, replace(seat, tenure="declined", expires=0.0))
    return None


def filled(record: TableRecord, now: float) -> TableRecord:
    """With robots in the empty seats, and standing in for guests who may yet come."""
    for number, seat in enumerate(record.seats):
        if seat.is_free(now):
            record = record.with_seat(number, _robot(record.with_seat(number, Seat())))
        elif not seat.is_filled:
            record = record.with_seat(number, replace(seat, robot=True))
    return record


def vacated(record: TableRecord, person: str) -> TableRecord:
    """After a person has given up their seats. In play, robots take them."""
    for number in record.seats_of(person):
        seat = replace(record.seats[number], tenure="left", robot=record.status != "over")
        record = record.with_seat(number, Seat() if record.status == "waiting" else seat)
    if record.seated:
        return replace(record, host=record.seated[0]) if record.host == person else record
    return replace(record, status="closed") if record.status == "waiting" else record


def for_rematch(
    record: TableRecord, table_id: int, present: Sequence[str], now: float, expires: float
) -> TableRecord:
    """The same table afresh. Robots stand in for those who have gone, who may still come back."""
    seats = []
    for seat in record.seats:
        if seat.tenure == "seated" and seat.owner in present:
            seats.append(replace(seat, robot=False))
        elif seat.tenure == "seated":
            seats.append(replace(seat, tenure="invited", expires=expires))
        else:
            seats.append(Seat() if seat.tenure == "left" else seat)
    fresh = replace(
        record,
        id=table_id,
        rules_version=find_game(record.game).rules_version,
        settings=_options_of(record).for_rematch().settings(),
        seats=tuple(replace(seat, since=0) for seat in seats),
        created=now,
        status="waiting",
        result=None,
        deals=(),
        seen={},
        former=(),
    )
    return filled(fresh, now)


def cut(record: TableRecord, shuffler: Random) -> TableRecord:
    return replace(record, seats=tuple(shuffler.sample(record.seats, len(record.seats))))


def _options_of(record: TableRecord) -> GameOptions:
    options: GameOptions = find_game(record.game).options_type.read(record.settings)
    return options


def _options_for(options_type: type[GameOptions], invite: Invite) -> GameOptions:
    settings = invite.defaults | invite.options
    options = options_type.read(settings)
    named = len(invite.guests) + (not invite.scorer)
    try:
        return options_type.read(settings, named)
    except Refusal as refusal:
        reason = f"That is {named} players, and {options.summary()} has no seats for so many."
        raise Refusal("too_many_players", reason) from refusal


def _places(options: GameOptions, guests: Sequence[Guest]) -> Sequence[int]:
    """Clockwise from the host, except that a lone friend sits on the host's side."""
    others = range(1, options.players)
    if len(guests) == 1 and not is_robot_name(guests[0].name):
        return sorted(others, key=lambda seat: options.side_of(seat) != options.side_of(0))
    return others


def _robot(record: TableRecord, guest: Guest | None = None) -> Seat:
    taken = {seat.name for seat in record.seats}
    taken |= {f"{ROBOT_PREFIX}1"} if ROBOT_PREFIX in taken else set()
    numbered = (f"{ROBOT_PREFIX}{number}" for number in count(1))
    wanted = guest.name if guest and guest.name not in taken else None
    name = wanted or next(name for name in numbered if name not in taken)
    skill = guest.skill if guest else None
    style = _options_of(record).robot_style(guest.style) if guest else ""
    if guest and not style and (guest.style.isdecimal() or guest.style == LIKE_ME):
        raise Refusal("bad_style", "In this game a robot has a skill, as in COMP:expert.")
    return Seat(
        name, robot=True, skill=skill or robot_for(record.game).default_skill(), style=style
    )


def _not_scored() -> Refusal:
    return Refusal(
        "not_scored", "Only a game that is played in the room has a scorer: throw=chalk."
    )


def _check_style(options: GameOptions | type[GameOptions], style: str) -> None:
    if style and style not in options.styles:
        offered = f" Try {listed(list(options.styles), 'or')}." if options.styles else ""
        raise Refusal("bad_style", f"{options.title} has no style {quoted(style)}.{offered}")
