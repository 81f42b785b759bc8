"""What players say of their calls. It passes between opponents, and never reaches a partner."""

from collections.abc import Sequence

from msgspec.structs import replace

from pubprotocol.bridge.compass import left_of, partner_of
from pubprotocol.bridge.moves import PASS
from pubprotocol.bridge.views import CallNote
from pubprotocol.refusal import illegal
from pubserver.games.bridge.deal import Deal, Remark
from pubserver.games.game import Whisper

# By one seat, so that the limit tells nothing of a partner's.
_MOST_A_DEAL = 60


def alerted(deal: Deal, seat: int, place: int, text: str) -> tuple[Deal, Whisper]:
    if _caller(deal, place) != seat:
        raise illegal("You can alert only a call of your own.")
    which = "" if place >= len(deal.calls) - 4 else f" (on {_named(deal, place)})"
    told = f"Alert from {{name}}: {text or 'ask me what it means'}{which}"
    return _with(deal, Remark(seat, place, text)), Whisper(
        (seat, left_of(seat), partner_of(left_of(seat))), told
    )


def asked(deal: Deal, seat: int, place: int) -> tuple[Deal, Whisper]:
    caller = _caller(deal, place)
    if caller % 2 == seat % 2:
        raise illegal("You can ask only about an opponent's call.")
    told = f"{{name}} asks what {_named(deal, place)} means. Its bidder answers with /alert TEXT."
    return _with(deal, Remark(seat, place, None)), Whisper((seat, caller), told)


def notes(deal: Deal, hidden_seat: int | None = None) -> list[CallNote]:
    """The latest word on each call, but for those of one seat."""
    latest = {r.place: r.text for r in deal.remarks if r.text is not None and r.seat != hidden_seat}
    return [CallNote(place, latest[place]) for place in sorted(latest)]


def unanswered(deal: Deal, seat: int) -> Sequence[int]:
    """The places of that seat's calls that have been asked about since it last spoke of them."""
    latest = {remark.place: remark.text for remark in deal.remarks}
    return [at for at, text in latest.items() if text is None and _caller(deal, at) == seat]


def call_meant(deal: Deal, seat: int) -> int | None:
    """By an alert that names no call: the one asked about, or else the seat's latest."""
    own = range((seat - deal.board.dealer) % 4, len(deal.calls), 4)
    return next(iter(unanswered(deal, seat) or own[-1:]), None)


def _caller(deal: Deal, place: int) -> int:
    if place >= len(deal.calls):
        raise illegal("There is no such call in this auction.")
    return (deal.board.dealer + place) % 4


def _named(deal: Deal, place: int) -> str:
    return "the pass" if deal.calls[place] == PASS else deal.calls[place]


def _with(deal: Deal, remark: Remark) -> Deal:
    if sum(other.seat == remark.seat for other in deal.remarks) >= _MOST_A_DEAL:
        raise illegal(f"That is more than {_MOST_A_DEAL} alerts and questions in one deal.")
    return replace(deal, remarks=(*deal.remarks, remark))
