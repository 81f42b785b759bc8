"""What is sent about an event. A sealed round shows only who is playing whom."""

import time
from collections.abc import Iterator

from pubprotocol.events import orders
from pubprotocol.events.views import EventMatch
from pubprotocol.messages.server import EventNews, EventReport
from pubprotocol.names import name_key
from pubprotocol.text import counted, listed, ordinal
from pubserver.events.acts import Called
from pubserver.events.event import Event, Fixture, Ruling
from pubserver.events.format import Format
from pubserver.house.events.hall import Hall
from pubserver.house.presence.rooms import Visitor

_BOARDS_RECALLED = 3


def report(hall: Hall, visitor: Visitor, entered: bool = False) -> EventReport:
    event, form = hall.event, hall.form
    mine, offered = event.entrant_of(visitor.person), next_to_score(hall)
    return EventReport(
        event=hall.number,
        version=event.version,
        title=event.set_up.title,
        kind=event.set_up.format,
        game=event.set_up.game,
        summary=event.table_options.summary(),
        status=form.status,
        director=event.director,
        side_size=form.side_size,
        unit=form.unit,
        standings=form.standings(),
        matches=list(_matches(form)),
        bracket=form.bracket() if event.started else [],
        travellers=form.travellers(),
        rulings=[described(form, ruling) for ruling in event.rulings],
        mine="" if mine is None else event.entrants[mine].name,
        offered=offered.number if offered and may_score(hall, visitor) else None,
        entered=entered,
    )


def news(hall: Hall) -> EventNews:
    event, seconds = hall.event, hall.form.seconds_left(time.time())
    return EventNews(
        event=hall.number,
        version=event.version,
        round=hall.form.round if hall.form.status == "playing" else 0,
        rounds=event.options.rounds,
        seconds=None if seconds is None else round(seconds, 1),
        paused=event.paused,
    )


def may_score(hall: Hall, visitor: Visitor) -> bool:
    return hall.is_directed_by(visitor) or visitor.person in hall.people | hall.event.scorers


def needs_a_scorer(event: Event, fixture: Fixture) -> bool:
    people = any(not member.is_robot for side in fixture.sides for member in event.players(side))
    return people and event.table_options.is_scored()


def at_real_boards(hall: Hall) -> list[Fixture]:
    fixtures = (hall.form.fixtures.get(sitting.match) for sitting in hall.event.open_sittings)
    return [fixture for fixture in fixtures if fixture and needs_a_scorer(hall.event, fixture)]


def next_to_score(hall: Hall) -> Fixture | None:
    """The first match whose players are free, if a board is."""
    event, playing = hall.event, at_real_boards(hall)
    if (
        hall.form.status != "playing"
        or not event.table_options.is_scored()
        or len(playing) >= event.options.stations
    ):
        return None
    busy = {side for fixture in playing for side in fixture.sides}
    free = (fixture for fixture, _ in hall.form.wanted if busy.isdisjoint(fixture.sides))
    return next((fixture for fixture in free if needs_a_scorer(event, fixture)), None)


def how_it_stands(form: Format) -> dict[str, str]:
    """For each entrant by name: its boards of the last round, its place, and whether it rests."""
    boards: dict[str, list[str]] = {}
    travellers = form.travellers()
    for traveller in travellers:
        for line in traveller["lines"] if traveller["round"] == travellers[-1]["round"] else ():
            for name, points in zip((line["ns"], line["ew"]), line["points"], strict=True):
                worth = (
                    f"{points:g} of {traveller['top']}" if traveller["top"] else f"{points:+g} IMPs"
                )
                boards.setdefault(name, []).append(
                    f"Board {traveller['board']}: {line['result']}, {worth}."
                )
    have_played = {name for number in form.decisions for name in form.names(form.fixtures[number])}
    due = {name for f in form.fixtures.values() if f.round == form.round for name in form.names(f)}
    said = {}
    for row in form.standings():
        words = boards.get(row["name"], [])[-_BOARDS_RECALLED:]
        if row["name"] in have_played and (form.shares_deals or form.status == "over"):
            words.append(
                f"You are {ordinal(row['place'])} ({_with_unit(row['score'], form.unit)})."
            )
        if due and row["name"] not in due and form.status == "playing":
            words.append(f"You sit out round {form.round}.")
        said[row["name"]] = " ".join(words)
    return said


def _with_unit(score: float, unit: str) -> str:
    return f"{score:g}%" if unit == "%" else f"{unit}: {score:g}"


def the_end(form: Format) -> str:
    winners = [row["name"] for row in form.standings() if row["place"] == 1]
    first = f" First: {listed(winners[:4])}." if form.decisions else ""
    return f"{form.event.set_up.title} is over.{first}"


def described(form: Format, ruling: Ruling) -> str:
    """A result is kept back while its board is sealed."""
    order = ruling.order
    fixture = form.fixtures.get(getattr(order, "match", 0))
    is_sealed = bool(fixture and form.is_sealed(fixture))
    match order:
        case orders.Pause():
            what = "pauses play" if order.on else "resumes play"
        case orders.AddTime():
            what = f"adds {order.minutes:g} min to the round"
        case orders.Replace() if name_key(order.player) == name_key(order.substitute):
            what = f"brings {order.player} back"
        case orders.Replace():
            what = f"seats {order.substitute} for {order.player}"
        case orders.Withdraw():
            what = f"withdraws {order.entrant}"
        case orders.Walkover():
            what = f"gives match {order.match} to {order.winner}"
        case orders.GiveResult():
            what = f"enters {order.first}-{order.second} for match {order.match}"
        case orders.CorrectBoard():
            what = f"sets board {order.board} of match {order.match}"
            what += "" if is_sealed else f" to {order.result}"
        case orders.Void():
            what = f"voids {f'board {order.board} of ' if order.board else ''}match {order.match}"
        case orders.RuleOnClaim():
            what = f"rules on a claim in match {order.match}"
            what += "" if is_sealed else f": {counted(order.tricks, 'trick')}"
        case orders.Announce():
            return f"{ruling.by}, directing: {order.text}"
        case orders.Appoint():
            what = f"lets {order.name} keep score"
        case orders.Finish():
            what = "ends the event"
        case Called():
            what = f"calls the director to match {order.match}"
    return f"{ruling.by or 'The pub'} {what}."


def _matches(form: Format) -> Iterator[EventMatch]:
    tables: dict[tuple[int, tuple[int, int]], list[int]] = {}
    for sitting in form.event.sittings.values():
        tables.setdefault((sitting.match, sitting.sides), []).append(sitting.table)
    in_play = {(sitting.match, sitting.sides) for sitting in form.event.open_sittings}
    for number, fixture in form.fixtures.items():
        decision, names = form.decisions.get(number), form.names(fixture)
        own = tables.get((number, fixture.sides), [])
        is_over = decision or (own and form.shares_deals)
        is_playing = (number, fixture.sides) in in_play and not (decision or form.status == "over")
        yield {
            "match": number,
            "round": fixture.round,
            "sides": names,
            "winner": None
            if decision is None or decision.winner is None
            else names[decision.winner],
            "status": "playing" if is_playing else "over" if is_over else "waiting",
            "scores": list(decision.scores) if decision else [],
            "tables": own,
        }
