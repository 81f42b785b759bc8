"""Setting an event up, entering it, starting it, and coming to it."""

from contextlib import suppress

from pubprotocol.events.options import OPTIONS_OF, EventOptions
from pubprotocol.messages.event_requests import EnterEvent, NewEvent, ShowEvent, StartEvent
from pubprotocol.messages.lobby_requests import Attend
from pubprotocol.names import display_likenesses
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean, counted, listed, quoted
from pubserver.events import entry
from pubserver.events.acts import Entrant, Member, SetUp
from pubserver.events.registry import FORMATS
from pubserver.games.registry import DEFAULT_GAME, find_game
from pubserver.house.events import reports
from pubserver.house.events.hall import Hall
from pubserver.house.handlers.events import conducting, jobs, results
from pubserver.house.handlers.history import jobs as file_jobs
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.records.entry_list import read_entrant
from pubserver.workers import RECORDS_SECONDS

_MOST_DIRECTED = 20
_MOST_LINES = 10_000


async def new(house: House, visitor: Visitor, request: NewEvent) -> None:
    kind, game = FORMATS[request.format], find_game(request.game or DEFAULT_GAME)
    options, given = EventOptions.split(request.format, request.options)
    try:
        settings = kind.table_settings(game, given, options)
    except Refusal as refusal:
        if given.keys() <= game.options_type.model_fields.keys():
            raise
        own = listed([*OPTIONS_OF[request.format]])
        raise Refusal(refusal.code, f"{refusal.reason} The event has {own}.") from None
    if (
        sum(
            h.is_directed_by(visitor) and h.form.status != "over"
            for h in house.events.loaded.values()
        )
        >= _MOST_DIRECTED
    ):
        raise Refusal("too_many_tables", f"You direct {_MOST_DIRECTED} events. Finish one first.")
    deals: tuple[str, ...] = ()
    if request.prepared:
        if not kind.shares_deals:
            raise Refusal("bad_file", "A file of deals is for pairs or teams.")
        file = await house.workers.records.run(
            RECORDS_SECONDS, file_jobs.prepare, game.name, _upload(house, visitor), {}
        )
        deals = file.deals
        for warning in file.warnings:
            visitor.tell(warning)
    set_up = SetUp(
        format=request.format,
        title=clean(request.title).strip() or f"{visitor.name}'s {request.format}",
        game=game.name,
        rules_version=game.rules_version,
        settings=dict(settings),
        options=options,
        deals=deals,
    )
    hall = await house.events.create(visitor.name, set_up)
    visitor.send(reports.report(hall, visitor))


async def enter(house: House, visitor: Visitor, request: EnterEvent) -> None:
    hall = await house.events.find(request.event)
    if request.from_file:
        hall.require_director(visitor)
        typed = await house.workers.records.run(
            RECORDS_SECONDS, jobs.entry_list, _upload(house, visitor), hall.form.side_size
        )
    else:
        typed = [read_entrant(text) for text in request.entrants or [visitor.name]]
    # Before anyone is looked up, so that too many are refused at once.
    entry.entered(hall.form, typed)
    entrants = [await _as_known(house, hall, entrant) for entrant in typed]
    if not hall.is_directed_by(visitor) and not all(
        visitor.person in (m.key for m in e.members) for e in entrants
    ):
        raise Refusal(
            "not_director",
            f"Only the director can enter others. Enter yourself, as {visitor.name}+PARTNER.",
        )
    async with hall.lock:
        check_room_in_the_journal(hall)
        entered = entry.entered(hall.form, entrants)
        await house.events.record(hall, visitor.name, entered)
    names = [entrant.name for entrant in entered.entrants]
    hall.notice(f"Entered: {listed(names) if len(names) < 5 else counted(len(names), 'entrant')}.")
    visitor.send(reports.report(hall, visitor))


async def start(house: House, visitor: Visitor, request: StartEvent) -> None:
    hall = await house.events.find(request.event)
    hall.require_director(visitor)
    seeded = (
        await results.ratings_of(house, hall.event.set_up.game)
        if hall.event.options.draw == "rating"
        else {}
    )
    async with hall.lock:
        await house.events.record(
            hall, visitor.name, entry.drawn(hall.form, house.tables.shuffler, seeded)
        )
        if hall.event.set_up.deals:
            hall.notice("The boards come from the director's file.")
        # If this fails the start still stands, and the tables are opened a moment later.
        with suppress(Refusal):
            await conducting.tend(house, hall, is_the_start=True)
    visitor.send(reports.report(hall, visitor))


async def show(house: House, visitor: Visitor, request: ShowEvent) -> None:
    hall = await house.events.find(request.event)
    visitor.send(reports.report(hall, visitor))
    visitor.send(reports.news(hall))


async def attend(house: House, visitor: Visitor, request: Attend) -> None:
    hall = await house.events.find(request.event)
    hall.gone.discard(visitor.person)
    hall.admit(visitor)
    visitor.send(reports.report(hall, visitor, entered=True))
    visitor.send(reports.news(hall))
    conducting.stir(house, hall)


def check_room_in_the_journal(hall: Hall) -> None:
    if hall.event.version >= _MOST_LINES:
        raise Refusal("bad_order", f"An event can be changed at most {_MOST_LINES} times.")


def _upload(house: House, visitor: Visitor) -> bytes:
    deflated = house.uploads.take(visitor)
    house.quotas.count_file(visitor.person)
    return deflated


async def _as_known(house: House, hall: Hall, entrant: Entrant) -> Entrant:
    members = [await known_as(house, hall, member) for member in entrant.members]
    return entrant.model_copy(update={"members": tuple(members)})


async def known_as(house: House, hall: Hall, member: Member) -> Member:
    """With the login name of the person at the pub who is so called, if there is one."""
    if member.is_robot:
        style = hall.event.table_options.robot_style(member.style) if member.style else ""
        if member.style and not style.isdecimal():
            raise Refusal("bad_style", f"A robot cannot be {quoted(member.style)} here.")
        return member.model_copy(update={"style": style})
    person = await house.store.people.find(member.key)
    if person is None:
        alike = await house.store.people.resembling(display_likenesses(member.called))
        if alike and not member.real_name:
            raise Refusal(
                "name_taken", f"{member.name} looks too like {alike[0].name}, who is known here."
            )
        person = alike[0] if len(alike) == 1 else None
    return member.model_copy(update={"name": person.name}) if person else member
