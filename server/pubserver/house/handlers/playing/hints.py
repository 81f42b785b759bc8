"""Hints, explanations and alerts: messages beside the game, never part of a view."""

from pubprotocol.messages.client import Alert, Explain, Hint
from pubprotocol.messages.server import Advice, Explanation
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean
from pubserver.house.handlers.slow_answers import answer_later
from pubserver.house.house import House
from pubserver.house.presence.rooms import Remark, Visitor
from pubserver.house.tables.table import table_of
from pubserver.robots import jobs
from pubserver.robots.registry import robot_for, seat_view


async def hint(house: House, visitor: Visitor, request: Hint) -> None:
    table, seat = table_of(visitor), request.seat
    table.require_seat(visitor, seat)
    match, game = table.require_match(), table.record.game
    if not table.options.allows_hints():
        raise Refusal("no_hints", "This table plays without hints.")
    if seat not in match.actors:
        raise Refusal("not_your_turn", "It is not your turn.")
    robot, view = robot_for(game), seat_view(match, seat)
    skill = robot.default_skill()
    pool = house.workers.deep if skill == "expert" else house.workers.quick

    async def answer() -> Advice:
        move = await pool.run(house.policy.thinking_limit, jobs.advise, game, view, skill)
        return Advice(table=table.id, sequence=match.sequence, seat=seat, move=move)

    answer_later(house, visitor, request, answer)


async def explain(house: House, visitor: Visitor, request: Explain) -> None:
    table = table_of(visitor)
    table.require_seat(visitor, request.seat)
    game, view = table.record.game, seat_view(table.require_match(), request.seat)
    subject, seconds = clean(request.subject), house.policy.thinking_limit

    async def answer() -> Explanation:
        text = await house.workers.quick.run(seconds, jobs.explain, game, view, subject)
        return Explanation(subject=subject, text=text)

    answer_later(house, visitor, request, answer)


async def alert(house: House, visitor: Visitor, request: Alert) -> None:
    table = table_of(visitor)
    table.require_seat(visitor, request.seat)
    side_of, text = table.options.side_of, clean(request.text).strip()
    if not text:
        raise Refusal("empty_alert", "Say what the opponents should know.")
    opponents = {
        person
        for person, seats in table.seats_by_person.items()
        if all(side_of(seat) != side_of(request.seat) for seat in seats)
    }
    line = f"Alert from {table.record.seats[request.seat].name}: {text}"
    table.remark(Remark("", line, frozenset({visitor.person, *opponents}), visitor.person))
