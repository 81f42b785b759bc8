"""Asking a robot for a hint, or what a move means."""

from pubprotocol.messages.answers import Advice, Explanation
from pubprotocol.messages.client import Explain, Hint
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean
from pubserver.house.handlers.playing.thinking import think
from pubserver.house.handlers.slow_answers import answer_later
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.table import table_of
from pubserver.robots import jobs
from pubserver.robots.registry import robot_for, seat_view
from pubserver.robots.robot import SeatView


async def hint(house: House, visitor: Visitor, request: Hint) -> None:
    table, seat = table_of(visitor), request.seat
    table.require_seat(visitor, seat)
    match, game = table.require_match(), table.record.game
    side_of = table.options.side_of
    others = [
        n
        for n, other in enumerate(table.record.seats)
        if other.tenure == "seated" and other.owner != visitor.person
    ]
    if not table.options.allows_hints(any(side_of(other) != side_of(seat) for other in others)):
        against = " against people" if table.options.allows_hints(False) else ""
        raise Refusal("no_hints", f"This table plays without hints{against}.")
    if seat not in match.actors:
        raise Refusal("not_your_turn", "It is not your turn.")
    skill = robot_for(game).default_skill()

    async def answer() -> Advice:
        move = await think(house, jobs.advise, match, seat, skill, awaited=True)
        if others and table.options.announces_hints:
            table.notice(f"{visitor.name} has taken a hint.")
        return Advice(table=table.id, sequence=match.sequence, seat=seat, move=move)

    answer_later(house, visitor, request, answer)


async def explain(house: House, visitor: Visitor, request: Explain) -> None:
    table = table_of(visitor)
    game, match = table.record.game, table.require_match()
    if request.seat is not None:
        table.require_seat(visitor, request.seat)
        view = seat_view(match, request.seat)
    else:
        view = SeatView(-1, match.options, match.game.public(match.state), {})
    subject, seconds = clean(request.subject), house.policy.thinking_limit

    async def answer() -> Explanation:
        text = await house.workers.quick.run(seconds, jobs.explain, game, view, subject)
        return Explanation(subject=subject, text=text)

    answer_later(house, visitor, request, answer)
