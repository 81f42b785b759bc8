"""Tables that play the deals in a file."""

from pubprotocol.messages.answers import Uploaded
from pubprotocol.messages.client import Invite, Upload
from pubprotocol.refusal import Refusal
from pubserver.games.registry import DEFAULT_GAME
from pubserver.house.handlers.history import jobs
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.records.game_files import PreparedDeals
from pubserver.workers import RECORDS_SECONDS, Crashed, Overloaded


async def upload(house: House, visitor: Visitor, request: Upload) -> None:
    visitor.send(Uploaded(size=house.uploads.add(visitor, request.offset, request.data)))


async def deals_for(house: House, visitor: Visitor, request: Invite) -> PreparedDeals:
    """What the file that the visitor has just sent comes to."""
    game, deflated = request.game or DEFAULT_GAME, house.uploads.take(visitor)
    house.quotas.count_file(visitor.person)
    try:
        return await house.workers.records.run(
            RECORDS_SECONDS, jobs.prepare, game, deflated, request.options
        )
    except Crashed:
        raise Refusal("internal", "Reading the file went wrong in the pub. It is logged.") from None
    except Overloaded:
        reason = "The pub could not read the file in time. Try again, or with fewer boards."
        raise Refusal("busy", reason) from None
