"""The director's orders, calling the director, and keeping score at a real board."""

import time
from functools import partial

from pubprotocol.events import orders
from pubprotocol.events.orders import Order
from pubprotocol.messages.event_requests import CallDirector, Direct, KeepScore
from pubprotocol.names import check_person_name, name_key
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean, quoted
from pubserver.events.acts import Called, Happening
from pubserver.events.entry import free_robot_names
from pubserver.events.event import Fixture
from pubserver.events.registry import format_of
from pubserver.games.match import Progress
from pubserver.house.events import reports
from pubserver.house.events.hall import Hall
from pubserver.house.handlers.events import entering, ushering
from pubserver.house.handlers.playing import attendance
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.table import table_of
from pubserver.records.entry_list import read_entrant

_ABOUT_A_MATCH = (
    orders.Walkover,
    orders.GiveResult,
    orders.CorrectBoard,
    orders.Void,
    orders.RuleOnClaim,
)
_MOST_CALLS_A_MATCH = 5


async def direct(house: House, visitor: Visitor, request: Direct) -> None:
    hall, order = await house.events.find(request.event), request.order
    async with hall.lock:
        if not _is_own_withdrawal(hall, visitor, order):
            hall.require_director(visitor)
        if not isinstance(order, orders.Finish):
            entering.check_room_in_the_journal(hall)
        sides = None
        if isinstance(order, _ABOUT_A_MATCH):
            fixture = hall.form.fixture(order.match)
            if isinstance(order, orders.Walkover):
                order = order.model_copy(
                    update={"winner": _side_named(hall, fixture, order.winner)}
                )
            order, sides = hall.form.checked(order, fixture), fixture.sides
            if not request.confirmed:
                _check_nothing_is_undone(hall, order, sides)
        else:
            order = await _checked(house, hall, order)
        if isinstance(order, orders.RuleOnClaim):
            await _settle_claim(house, hall, visitor, order)
        else:
            await house.events.record(hall, visitor.name, order, sides)
        # At once: the event's other work may be held up.
        for table in filter(hall.hold, hall.tables):
            house.tables.announce(table)
        hall.tell_everyone(reports.described(hall.form, hall.event.rulings[-1]))
    visitor.send(reports.report(hall, visitor))


async def call(house: House, visitor: Visitor, request: CallDirector) -> None:
    table, hall = table_of(visitor), house.events.of(visitor)
    table.require_player(visitor)
    if hall is None:
        raise Refusal("no_such_event", "This table is not part of an event.")
    async with hall.lock:
        called = Called(match=hall.event.sittings[table.id].match)
        if sum(ruling.order == called for ruling in hall.event.rulings) < _MOST_CALLS_A_MATCH:
            await house.events.record(hall, visitor.name, called)
    # A director who is playing the same boards must not be told about them.
    director = name_key(hall.event.director)
    is_playing = hall.form.shares_deals and director in hall.people
    why = "" if is_playing else clean(request.text).strip()
    for own in house.visitors.of(director):
        if visitor.person not in own.manners.ignored:
            own.tell(f"{visitor.name} calls the director to match {called.match}. {why}".strip())
    away = "" if house.visitors.of(director) else f" {hall.event.director} is not in the pub."
    table.notice(f"{visitor.name} has called the director.{away}")


async def keep_score(house: House, visitor: Visitor, request: KeepScore) -> None:
    hall = await house.events.find(request.event)
    async with hall.lock:
        if not reports.may_score(hall, visitor):
            raise Refusal("not_director", f"Ask {hall.event.director} to let you keep score.")
        attendance.require_drawable(visitor, hall.event.table_options)
        fixture = (
            reports.next_to_score(hall)
            if request.match is None
            else hall.form.fixture(request.match)
        )
        playing = reports.at_real_boards(hall)
        if fixture in playing:
            assert fixture
            await _take_over(house, hall, fixture, visitor)
            return
        if (
            fixture is None
            or hall.form.status != "playing"
            or not reports.needs_a_scorer(hall.event, fixture)
        ):
            raise Refusal("no_such_match", "No match is waiting for a scorer, or no board is free.")
        if fixture.number in hall.form.decisions:
            raise Refusal("no_such_match", f"Match {fixture.number} is over.")
        if len(playing) >= hall.event.options.stations or any(
            {*f.sides} & {*fixture.sides} for f in playing
        ):
            raise Refusal(
                "no_such_match", "Every board is in use, or one of those players is at one."
            )
        await ushering.open_table(house, hall, fixture, 1, visitor)
    house.events.on_stir(hall)


async def _take_over(house: House, hall: Hall, fixture: Fixture, scorer: Visitor) -> None:
    [sitting] = [s for s in hall.event.open_sittings if s.match == fixture.number]
    async with house.tables.locked(sitting.table) as table:
        if set(table.present) - {scorer.person} and not hall.is_directed_by(scorer):
            raise Refusal("seat_taken", f"{table.names(table.present)[0]} is scoring that match.")
        await ushering.reseat(house, hall, table, hall.form.seating(fixture, 1), scorer)
        attendance.bring(house, table, scorer)


def _is_own_withdrawal(hall: Hall, visitor: Visitor, order: Order) -> bool:
    event = hall.event
    if not isinstance(order, orders.Withdraw) or event.started:
        return False
    return event.entrant_named(order.entrant) == event.entrant_of(visitor.person)


def _side_named(hall: Hall, fixture: Fixture, name: str) -> str:
    entrant = hall.event.entrant_named(name)
    if entrant not in fixture.sides:
        raise Refusal("bad_order", f"{quoted(name)} is not in match {fixture.number}.")
    return hall.event.entrants[entrant].name


def _check_nothing_is_undone(hall: Hall, order: Order, sides: tuple[int, int]) -> None:
    event = hall.event
    after = format_of(event.after(Happening(at=time.time(), by="", act=order, sides=sides)))
    begun = {(sitting.match, sitting.sides) for sitting in event.sittings.values()}
    for number, fixture in hall.form.fixtures.items():
        has_begun = (number, fixture.sides) in begun or number in hall.form.decisions
        if has_begun and after.fixtures.get(number) != fixture:
            first, second = hall.form.names(fixture)
            raise Refusal(
                "confirm", f"That undoes match {number}, {first} against {second}, which has begun."
            )


async def _checked(house: House, hall: Hall, order: Order) -> Order:
    """With its names as the event spells them."""
    event = hall.event
    match order:
        case orders.Announce():
            return order.model_copy(update={"text": clean(order.text)})
        case orders.Appoint():
            check_person_name(order.name)
        case _ if hall.form.status == "over":
            raise Refusal("game_over", "The event is over.")
        case orders.AddTime() if hall.form.seconds_left(time.time()) is None:
            raise Refusal("bad_order", "No clock is running.")
        case orders.Withdraw():
            return orders.Withdraw(entrant=event.entrants[event.entrant_named(order.entrant)].name)
        case orders.Pause() | orders.Replace() if not event.started:
            raise Refusal("not_started", "The event has not begun.")
        case orders.Replace():
            return await _substitution(house, hall, order)
    return order


async def _substitution(house: House, hall: Hall, order: orders.Replace) -> orders.Replace:
    event, out = hall.event, name_key(order.player)
    places = (
        pair
        for n, e in enumerate(event.entrants)
        for pair in zip(e.members, event.players(n), strict=True)
    )
    player = next(
        (own for own, now in places if out in (own.key, name_key(own.called), now.key)), None
    )
    if player is None:
        advice = ' Put a name with a space in "quotes".' if " " in order.substitute else ""
        raise Refusal("bad_order", f"Nobody called {quoted(order.player)} is playing.{advice}")
    new = await entering.known_as(house, hall, read_entrant(order.substitute).members[0])
    if new.is_robot:
        robots = free_robot_names(event.entrants, *(m.name for m in event.substitutes.values()))
        return orders.Replace(player=player.name, substitute=next(robots))
    if new.key != player.key and (
        event.entrant_of(new.key) is not None or await _has_sat(house, hall, new.key)
    ):
        raise Refusal("seen_the_cards", f"{new.name} has a place in this event, or in this round.")
    return orders.Replace(player=player.name, substitute=new.name)


async def _has_sat(house: House, hall: Hall, person: str) -> bool:
    """At any table whose cards still matter."""
    for sitting in hall.event.sittings.values():
        fixture = hall.form.fixtures.get(sitting.match)
        if sitting.result is None or (fixture and hall.form.is_sealed(fixture)):
            record = await house.store.tables.record(sitting.table)
            if record and any(name_key(seat.name) == person for seat in record.seats_ever):
                return True
    return False


async def _settle_claim(
    house: House, hall: Hall, director: Visitor, order: orders.RuleOnClaim
) -> None:
    """The ruling is stored with the claim and its answers, as if the players had agreed."""
    sitting = next(
        (s for s in hall.event.open_sittings if (s.match, s.room) == (order.match, order.room)),
        None,
    )
    if sitting is None:
        raise Refusal("no_such_match", f"Match {order.match} is not in play.")
    async with house.tables.locked(sitting.table) as table:
        match, steps = table.require_match(), list[Progress]()
        while not (match.over or (steps and steps[-1].step.closes_hand)):
            move = hall.form.claim_move(match, order.tricks)
            steps.append(match.play(match.actors[0], move, house.tables.chance(table.record)))
            match = steps[-1].match
        if not steps:
            raise Refusal("no_such_match", f"Match {order.match} is not in play.")
        commit = partial(house.tables.commit_together, table, steps)
        await house.events.record(hall, director.name, order, sitting.sides, commit)
