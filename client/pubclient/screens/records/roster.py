"""The roster, consent to another's scoring, and debts: the requests, and the answers in words."""

from collections.abc import Iterator, Sequence

from pydantic import ValidationError

from pubclient.screens.records.roster_actions import ROSTER_ACTIONS
from pubclient.shell.page import Page
from pubclient.shell.session import Session
from pubprotocol.messages.client import AskRoster, Merge, Paid
from pubprotocol.messages.server import Roster
from pubprotocol.names import name_key
from pubprotocol.refusal import Refusal, first_fault


def roster_request(action: str, names: Sequence[str], me: str) -> AskRoster | Merge:
    counts = {"claim": (1,), "merge": (2,), "agree": (1, 2), "refuse": (1, 2)}
    if action in ROSTER_ACTIONS and len(names) not in counts[action]:
        raise Refusal("bad_name", f"Type: {action} {ROSTER_ACTIONS[action][0]}")
    try:
        if action not in ROSTER_ACTIONS:
            return AskRoster(add=[name for word in names for name in word.split(",") if name])
        into = me if action == "claim" else "".join(names[1:])
        return Merge(line=names[0], into=into, agree=action != "refuse")
    except ValidationError as error:
        raise Refusal("bad_name", first_fault(error)) from None


def paid_request(names: Sequence[str], me: str) -> Paid:
    if len(names) not in (1, 2) or max(map(len, names)) > 32 * 2 + 1:
        raise Refusal("bad_name", "Name whoever has paid, as the statistics spell it.")
    friend = names[-1].rpartition("/")[2][:32] if names[1:] else ""
    return Paid(debtor=names[0], creditor=f"{me}/{friend}" if friend else "")


def in_words(roster: Roster, me: str, prefix: str) -> Iterator[str]:
    """`prefix` comes before a command that is to be typed."""
    for merge in sorted(roster.merges, key=lambda merge: merge["awaiting"] != name_key(me)):
        line, into, awaiting = merge["line"], merge["into"], merge["awaiting"]
        shown = into.removeprefix("/")
        if not awaiting:
            yield f"The games of {line} count for {shown}."
        elif awaiting == name_key(me):
            whose = "Are they yours" if into == awaiting else f"Should they count for {shown}"
            yield f"There are games under {line}. {whose}? {prefix}agree {line} {into}, or refuse."
        else:
            yield f"The games of {line} will count for {shown} once {awaiting} agrees."
    for entry in roster.names:
        claimed = f", claimed by {entry['claimed_by']}" if entry["claimed_by"] else ""
        yield f"{entry['name']}: entered by {entry['keeper']}{claimed}"
    if not roster.names:
        yield "The roster is empty. Those whom you score at a real board go on it."


class RosterPage(Page):
    """It opens when the pub's answer comes."""

    def __init__(self, session: Session, roster: Roster) -> None:
        super().__init__(session, "Roster", lambda: list(in_words(roster, session.name, "/")))


def show_roster(session: Session, roster: Roster) -> None:
    kept = [other for other in session.overlays if not isinstance(other, RosterPage)]
    session.overlays[:] = [*kept, RosterPage(session, roster)]
