"""Events' results as files, and the ratings that come of them."""

from pubprotocol.events.views import Rating
from pubprotocol.messages.answers import Exported, Ratings
from pubprotocol.messages.event_requests import AskRatings, ExportEvent
from pubprotocol.names import name_key
from pubserver.house.handlers import seals
from pubserver.house.handlers.events import jobs
from pubserver.house.handlers.slow_answers import answer_later
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.records.event_export import export_event
from pubserver.records.standing import StoredGame
from pubserver.workers import RECORDS_SECONDS


async def export(house: House, visitor: Visitor, request: ExportEvent) -> None:
    async def answer() -> Exported:
        hall = await house.events.find(request.event)
        event, form, tables = hall.event, hall.form, []
        for sitting in event.sittings.values() if request.format != "csv" else ():
            fixture = form.fixtures.get(sitting.match)
            if (
                fixture
                and not form.is_sealed(fixture)
                and (record := await house.store.tables.record(sitting.table))
            ):
                # Another event may have been given the same file.
                await seals.check_may_play(house, None, record)
                entries = (
                    await house.store.tables.journal(record.id) if request.format == "pbn" else []
                )
                stored = StoredGame(record.game, record.rules_version, record.settings, entries)
                tables.append((stored, [seat.name for seat in record.seats]))
        text = await house.workers.records.run(
            RECORDS_SECONDS, export_event, event, request.format, tables
        )
        return Exported(table=0, text=text)

    answer_later(house, visitor, request, answer)


async def ratings(house: House, visitor: Visitor, request: AskRatings) -> None:
    async def answer() -> Ratings:
        return Ratings(ratings=await _ratings(house))

    answer_later(house, visitor, request, answer)


async def ratings_of(house: House, game: str) -> dict[str, float]:
    return {name_key(r["name"]): r["rating"] for r in await _ratings(house) if r["game"] == game}


async def _ratings(house: House) -> list[Rating]:
    tables, events = (
        await house.store.tables.finished_in_the_open(),
        await house.store.events.journals(),
    )
    return await house.workers.records.run(RECORDS_SECONDS, jobs.ratings, tables, events)
