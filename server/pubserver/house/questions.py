"""Requests that take a while to answer."""

from collections.abc import Awaitable, Callable

from pubprotocol.messages.server import Refused, ServerMessage
from pubprotocol.refusal import Refusal
from pubserver.house.house import House
from pubserver.house.visitor import Visitor
from pubserver.workers import WorkerFailed

# Of each kind, so that suggestions cannot crowd out a review. It is enough for a suggestion asked
# for at each turn to overlap the last, and no more.
_QUESTIONS_AT_ONCE = 3


def answer_later(
    house: House, visitor: Visitor, request: str, answer: Callable[[], Awaitable[ServerMessage]]
) -> None:
    """Answer in the background, so that the asker's moves and talk do not wait."""
    if house.questions[visitor, request] >= _QUESTIONS_AT_ONCE:
        raise Refusal("busy", "The pub is still thinking about your last question.")

    async def reply() -> None:
        try:
            visitor.send(await answer())
        except Refusal as refusal:
            visitor.send(Refused(code=refusal.code, reason=refusal.reason, request=request))
        except WorkerFailed:
            reason = "The pub is too busy to answer. Ask again."
            visitor.send(Refused(code="busy", reason=reason, request=request))
        except Exception:
            reason = "That went wrong in the pub. It is logged."
            visitor.send(Refused(code="internal", reason=reason, request=request))
            raise
        finally:
            house.questions[visitor, request] -= 1
            if not house.questions[visitor, request]:
                del house.questions[visitor, request]

    house.questions[visitor, request] += 1
    house.spawn(reply())
