"""People, tables and events in a line each, for the lobby and the commands that list them."""

import time

from pubclient.shell.wording import with_game
from pubprotocol.events.views import EventListing
from pubprotocol.messages.server import PersonListing, SeatInfo, TableListing
from pubprotocol.text import counted


def describe_person(person: PersonListing) -> str:
    machine = f"  ({person.machine})" if person.machine else ""
    return f"{person.name:16} {doing(person)}{machine}"


def doing(person: PersonListing) -> str:
    return f"{person.doing}, busy" if person.do_not_disturb else person.doing


def describe_table(table: TableListing) -> str:
    summary = with_game(table.game, table.summary)
    return f"{table.table:>4}  {summary}: {', '.join(table.players)}  ({state_of(table)})"


def state_of(table: TableListing) -> str:
    if table.standing == "invited":
        return f"{table.caller or table.host} invites you"
    if table.standing and table.status != "waiting":
        state = "adjourned" if table.status == "adjourned" else "your seat"
        return f"{state}, {time.strftime('%d %b %H:%M', time.localtime(table.updated))}"
    if table.status == "waiting":
        return f"{counted(table.free, 'seat')} free" if table.free else "waiting"
    return f"playing, {table.watchers} watching" if table.watchers else table.status


def describe_event(event: EventListing) -> str:
    return f"{event['event']:>4}  {event['title']}: {state_of_event(event)}"


def state_of_event(event: EventListing) -> str:
    entrants = counted(event["entrants"], "entrant")
    return (
        f"{event['game']} {event['kind']}, {event['status']} · {entrants} · by {event['director']}"
    )


def name_and_login(who: SeatInfo | PersonListing) -> str:
    """Commands take the login name."""
    return f"{who.display} [{who.name}]" if who.display else who.name
