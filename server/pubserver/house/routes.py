"""Which part of the house answers which request."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from pubprotocol.messages import client, event_requests, lobby_requests
from pubprotocol.messages.requests import Request
from pubprotocol.refusal import Refusal, internal_fault
from pubserver.house.handlers import lobby, login, preferences, talk
from pubserver.house.handlers.events import directing, entering, results
from pubserver.house.handlers.history import past_games, roster, statistics
from pubserver.house.handlers.inviting import deal_files, forms, hosting, invitations, links
from pubserver.house.handlers.playing import alerts, attendance, hints, moves, proposals
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.workers import Overloaded

log = logging.getLogger(__name__)

Handler = Callable[[House, Visitor, Any], Awaitable[None]]

# The frequent requests, none of which changes where anyone is.
_WITHIN_A_ROOM = frozenset((client.Move, lobby_requests.Type, lobby_requests.Say))


async def handle(house: House, visitor: Visitor, request: client.ClientMessage) -> None:
    """Answer one request. A connection's requests are handled one at a time, in order."""
    if visitor.dismissed:
        return
    try:
        await _HANDLERS[type(request)](house, visitor, request)
        if type(request) not in _WITHIN_A_ROOM:
            house.person_changed(visitor.person)
    except Refusal as refusal:
        visitor.refuse(refusal, request)
    except Overloaded:
        visitor.refuse(Refusal("busy", "The pub is too busy for that. Try again."), request)
    except Exception:
        log.exception("A %s request failed.", request.type)
        visitor.refuse(internal_fault(), request)


_HANDLERS: dict[type[Request], Handler] = {
    lobby_requests.Hello: login.hello_again,
    client.Pair: login.offer_pairing,
    client.Invite: invitations.invite,
    lobby_requests.Return: attendance.go_back,
    lobby_requests.Join: attendance.join,
    lobby_requests.Watch: attendance.watch,
    client.AskLink: links.link,
    client.AskForm: forms.form,
    lobby_requests.Decline: invitations.decline,
    lobby_requests.EnterLobby: lobby.enter,
    client.Survey: lobby.survey,
    client.Listen: lobby.listen,
    lobby_requests.DoNotDisturb: preferences.do_not_disturb,
    lobby_requests.Ignore: preferences.ignore,
    lobby_requests.CallMe: preferences.call_me,
    lobby_requests.Leave: attendance.leave,
    client.Substitute: attendance.substitute,
    client.Swap: hosting.swap,
    client.Assign: hosting.assign,
    client.Start: hosting.start,
    client.Move: moves.move,
    client.Propose: proposals.propose,
    client.Vote: proposals.vote,
    client.HideHands: proposals.hide_hands,
    client.Rematch: proposals.rematch,
    client.Hint: hints.hint,
    client.Explain: hints.explain,
    client.Alert: alerts.alert,
    client.ListGames: past_games.history,
    client.Review: past_games.review,
    client.Analyse: past_games.analyse,
    client.Export: past_games.export,
    client.AskStats: statistics.stats,
    client.Paid: statistics.paid,
    client.AskRoster: roster.roster,
    client.Merge: roster.merge,
    client.Upload: deal_files.upload,
    event_requests.NewEvent: entering.new,
    event_requests.EnterEvent: entering.enter,
    event_requests.StartEvent: entering.start,
    event_requests.ShowEvent: entering.show,
    lobby_requests.Attend: entering.attend,
    event_requests.Direct: directing.direct,
    event_requests.CallDirector: directing.call,
    event_requests.KeepScore: directing.keep_score,
    event_requests.ExportEvent: results.export,
    event_requests.AskRatings: results.ratings,
    lobby_requests.Type: talk.typing,
    lobby_requests.Say: talk.say,
}
