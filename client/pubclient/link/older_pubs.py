"""Speaking to a pub that lacks some optional parts of the protocol."""

from collections.abc import Collection

from pubprotocol.messages import EVENTS
from pubprotocol.messages.requests import Request
from pubprotocol.names import is_robot_name
from pubprotocol.refusal import Refusal

# A pub with all of these needs nothing done, so the requests are not imported to look.
_PARTS = frozenset({"action", "defaults", "roster", "link", EVENTS})


def fitted(request: Request, understands: Collection[str]) -> Request:
    """Without what that pub would refuse, and can do without."""
    if _PARTS.issubset(understands):
        return request
    from pubprotocol.messages.client import AskStats, Invite, Move

    if isinstance(request, Move) and request.action and "action" not in understands:
        return request.model_copy(update={"text": str(request.action), "action": None})
    if isinstance(request, AskStats) and "roster" not in understands:
        return request.model_copy(update={"apart": False})
    if isinstance(request, Invite) and "defaults" not in understands:
        request = request.model_copy(update={"defaults": {}})
    if isinstance(request, Invite) and "roster" not in understands:
        guests = [guest.model_copy(update={"roster": False}) for guest in request.guests]
        request = request.model_copy(update={"guests": guests})
    return request


def check_understood(request: Request, understands: Collection[str]) -> None:
    if _PARTS.issubset(understands):
        return
    from pubprotocol.messages.client import AskLink, AskRoster, Invite, Merge, Paid
    from pubprotocol.messages.event_requests import EventRequest

    is_later = isinstance(request, AskRoster | Merge | Paid)
    if isinstance(request, Invite):
        is_later = request.scorer or any(is_robot_name(g.name) and g.style for g in request.guests)
    is_an_event = isinstance(request, EventRequest) and EVENTS not in understands
    is_a_link = isinstance(request, AskLink) and "link" not in understands
    if is_an_event or is_a_link or (is_later and "roster" not in understands):
        raise Refusal("old_pub", "This pub is too old for that. Ask its landlord to upgrade it.")
