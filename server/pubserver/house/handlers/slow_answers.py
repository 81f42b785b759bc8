"""Requests that take a while to answer."""

from collections.abc import Awaitable, Callable

from pubprotocol.messages.client import ClientMessage
from pubprotocol.messages.server import Report
from pubprotocol.refusal import Refusal, internal_fault
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.workers import Overloaded

# Of each kind, so that suggestions cannot crowd out a review. It is enough for a suggestion asked
# for at each turn to overlap the last, and no more.
_QUESTIONS_AT_ONCE = 3


def answer_later(
    house: House,
    visitor: Visitor,
    request: ClientMessage,
    answer: Callable[[], Awaitable[Report]],
) -> None:
    """Answer in the background, so that the asker's moves and talk do not wait."""
    asked = visitor, request.type
    if house.questions[asked] >= _QUESTIONS_AT_ONCE:
        raise Refusal("busy", "The pub is still thinking about your last question.")

    async def reply() -> None:
        try:
            visitor.send(await answer())
        except Refusal as refusal:
            visitor.refuse(refusal, request)
        except Overloaded:
            visitor.refuse(Refusal("busy", "The pub is too busy to answer. Ask again."), request)
        except Exception:
            visitor.refuse(internal_fault(), request)
            raise
        finally:
            house.questions[asked] -= 1
            if not house.questions[asked]:
                del house.questions[asked]

    house.questions[asked] += 1
    house.background.spawn(reply())
