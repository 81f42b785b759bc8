"""Past games: listing, reviewing, analysing and exporting them. No table is locked or loaded."""

from contextlib import suppress
from datetime import date
from typing import Any

from pubprotocol.messages.answers import Exported, History, PostMortem, Replay
from pubprotocol.messages.client import Analyse, Export, ListGames, Review
from pubprotocol.records import PastGame
from pubprotocol.refusal import Refusal
from pubserver.games.match import Bookmark
from pubserver.games.registry import find_game, rules_of
from pubserver.house.handlers import seals
from pubserver.house.handlers.history import jobs
from pubserver.house.handlers.playing.attendance import require_drawable
from pubserver.house.handlers.slow_answers import answer_later
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.loaded import unreadable
from pubserver.records.export import export as written_out
from pubserver.records.review import Excerpt, NeedsWholeGame
from pubserver.records.standing import StoredGame
from pubserver.store.table_record import TableRecord
from pubserver.workers import RECORDS_SECONDS

_BEYOND_EVERY_TABLE = _BEYOND_EVERY_ENTRY = 2**53


async def history(house: House, visitor: Visitor, request: ListGames) -> None:
    async def answer() -> History:
        before = request.before or _BEYOND_EVERY_TABLE
        records, older = await house.store.tables.begun(visitor.person, before, request.most)
        counted = await house.store.history.seat_names(visitor.person, [r.id for r in records])
        games = []
        for record in records:
            # One unreadable game must not hide the others.
            with suppress(Refusal):
                if record.id in counted or record.was_played_by(visitor.person):
                    game = _listed(record, counted.get(record.id, visitor.name))
                    tally = await _tally(house, record)
                    games.append({**game, "tally": list(tally)} if tally else game)
        return History(games=games, older=older)

    answer_later(house, visitor, request, answer)


async def review(house: House, visitor: Visitor, request: Review) -> None:
    async def answer() -> Replay:
        record = await _record(house, visitor, request.table)
        options = rules_of(record.game, record.rules_version).options_type.read(record.settings)
        if options.edition() != record.game:
            require_drawable(visitor, options)
        found = await _reviewed(house, record, request)
        names = [seat.name for seat in record.seats]
        return Replay(
            table=record.id, game=record.game, options=record.settings, names=names, **found
        )

    answer_later(house, visitor, request, answer)


async def analyse(house: House, visitor: Visitor, request: Analyse) -> None:
    async def answer() -> PostMortem:
        stored = await _stored(house, await _record(house, visitor, request.table))
        findings = await house.workers.records.run(
            RECORDS_SECONDS, jobs.post_mortem, Excerpt(stored), request.hand
        )
        return PostMortem(table=request.table, hand=request.hand, findings=findings)

    answer_later(house, visitor, request, answer)


async def export(house: House, visitor: Visitor, request: Export) -> None:
    async def answer() -> Exported:
        record = await _record(house, visitor, request.table)
        stored = await _stored(house, record)
        names, day = [seat.name for seat in record.seats], date.fromtimestamp(record.created)
        text = await house.workers.records.run(
            RECORDS_SECONDS, written_out, stored, names, request.format, day, record.id
        )
        return Exported(table=record.id, text=text)

    answer_later(house, visitor, request, answer)


async def _record(house: House, visitor: Visitor, table: int) -> TableRecord:
    try:
        record = await house.store.tables.record(table)
    except ValueError:
        raise unreadable(table) from None
    # A private table's game gets the same answer as one that was never played.
    if record is None or not await _may_read(house, visitor, record):
        raise Refusal("no_such_game", f"There is no game {table} that is open to you.")
    return record


async def _stored(
    house: House,
    record: TableRecord,
    skips_to: Bookmark | None = None,
    until: int = _BEYOND_EVERY_ENTRY,
) -> StoredGame:
    journal = house.store.tables.journal
    try:
        entries = await journal(record.id, until=1 if skips_to else until)
        entries += await journal(record.id, skips_to.sequence, until) if skips_to else ()
    except ValueError:
        raise unreadable(record.id) from None
    return StoredGame(record.game, record.rules_version, record.settings, entries, skips_to)


async def _reviewed(house: House, record: TableRecord, request: Review) -> dict[str, Any]:
    run, wanted = house.workers.records.run, (request.hand, request.part)
    bookmarks, length = await house.store.bookmarks.around(record.id, request.hand or 0)
    excerpt = await _excerpt(house, record, request.hand, bookmarks, length)
    try:
        found, made = await run(RECORDS_SECONDS, jobs.review, excerpt, *wanted)
    except NeedsWholeGame:
        whole = Excerpt(await _stored(house, record, until=length))
        found, made = await run(RECORDS_SECONDS, jobs.review, whole, *wanted)
    if made and (not bookmarks or made[0].hand < bookmarks[0].hand):
        # A full disk only makes the next review as slow as this one.
        with suppress(Refusal):
            await house.store.bookmarks.fill_in(record.id, made, length)
    return found


async def _excerpt(
    house: House, record: TableRecord, hand: int | None, bookmarks: list[Bookmark], length: int
) -> Excerpt:
    inner = [mark for mark in bookmarks if not mark.final]
    final = next((mark for mark in bookmarks if mark.final), None)
    # The last hand is that of the last inner bookmark, or the next.
    earliest = hand or (inner[-1].hand if inner else 0)
    start = next((mark for mark in reversed(inner) if mark.hand <= earliest - 2), None)
    stop = next((mark for mark in inner[:-1] if hand and mark.hand >= hand), None)
    around = await _stored(house, record, start, stop.sequence if stop else length)
    return Excerpt(around, await _stored(house, record, inner[-1], length) if stop else None, final)


async def _may_read(house: House, visitor: Visitor, record: TableRecord) -> bool:
    if record.was_played_by(visitor.person):
        return True
    if record.open or record.event:
        await seals.check_may_see(house, visitor, record)
        return True
    return bool(await house.store.history.seat_names(visitor.person, [record.id]))


async def _tally(house: House, record: TableRecord) -> tuple[int, ...]:
    if record.result is None:
        return ()
    known = record.result.tally
    if known is None:
        statistics = find_game(record.game).statistics
        known = statistics.plain_tally(record.settings, record.result.winners)
    if known is not None:
        return known
    try:
        stored = await _stored(house, record)
        return await house.workers.records.run(RECORDS_SECONDS, jobs.tally, stored)
    except (Refusal, ValueError):
        # Its result stands without it.
        return ()


def _listed(record: TableRecord, seat_name: str) -> PastGame:
    options = find_game(record.game).options_type.read(record.settings)
    sides: dict[int, list[str]] = {}
    for number, seat in enumerate(record.seats):
        sides.setdefault(options.side_of(number), []).append(seat.name)
    own = [n for n, seat in enumerate(record.seats) if seat.has_played and seat.name == seat_name]
    if own:
        result = record.result_for(own[0], options.side_of)
    elif any(seat.scorer == seat_name for seat in record.seats):
        result = "scored" if record.result else record.status
    else:
        result = "left"
    return {
        "table": record.id,
        "game": record.game,
        "summary": options.summary(),
        "began": record.created,
        "result": result,
        "sides": [sides[side] for side in sorted(sides)],
        "scores": list(record.result.scores) if record.result else [],
        "winners": list(record.result.winners) if record.result else [],
    }
