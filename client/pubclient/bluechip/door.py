"""Letting programs in, giving each a seat, and running the session once all have come."""

import asyncio
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pubclient.bluechip import lines
from pubclient.bluechip.lines import Connecting
from pubclient.bluechip.program import Manner, Program
from pubclient.bluechip.table import Table
from pubclient.bluechip.wire import Fault, Wire
from pubprotocol.bridge.compass import SEAT_NAMES, partner_of
from pubprotocol.messages.client import Guest
from pubprotocol.refusal import Refusal

# For a side with no program, or with one that gives no name.
_PUBS_TEAM, _UNNAMED_TEAM = "Pub", "Program"
_MOST_CALLERS, _SECONDS_TO_CONNECT = 32, 30
_LONGEST_TEAM = 80


class _Seated(NamedTuple):
    team: str
    wire: Wire
    program: Program


class Door:
    def __init__(self, table: Table, manner: Manner, say: Callable[[str], None]) -> None:
        self._table, self._manner, self._say = table, manner, say
        self._seated: dict[int, _Seated] = {}
        self._ready: set[int] = set()
        self._callers: set[asyncio.Task[None]] = set()
        self._begun = False

    def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(self._callers) >= _MOST_CALLERS:
            writer.write(b"Error: too many programs are connecting at once\r\n")
            writer.close()
            return
        caller = asyncio.create_task(self._attend(Wire(reader, writer)))
        self._callers.add(caller)
        caller.add_done_callback(self._callers.discard)

    async def run_session(self, robots: Mapping[int, Guest]) -> None:
        """Raises a Refusal if it is cut short."""
        table = self._table
        await table.until(lambda: len(self._ready) == len(table.seats))
        self._begun = True
        table.fill(robots)
        ended = asyncio.create_task(self._ended_early())
        pending = {asyncio.create_task(self._converse(seat)) for seat in table.seats}
        try:
            while pending:
                done, _ = await asyncio.wait({ended, *pending}, return_when="FIRST_COMPLETED")
                pending -= done
                for task in done:
                    task.result()
        finally:
            for task in (ended, *pending):
                task.cancel()

    async def close(self) -> None:
        await asyncio.sleep(self._manner.pause if self._table.over else 0)
        for seated in self._seated.values():
            seated.wire.send(lines.END)
        for caller in self._callers:
            caller.cancel()
        await asyncio.gather(*self._callers, return_exceptions=True)

    async def _ended_early(self) -> None:
        table = self._table
        await table.until(lambda: table.over and not table.boards[-1].over)
        raise Refusal("game_over", "The players ended the game early.")

    async def _converse(self, seat: int) -> None:
        _, wire, program = self._seated[seat]
        try:
            await program.play_session()
        except Fault as fault:
            reason = f"{SEAT_NAMES[seat]} {fault}"
            wire.send(f"Error: {reason}")
            # After the last card of all, nothing more is needed of it.
            if not self._table.over:
                raise Refusal("program_failed", f"{reason}.") from None

    async def _attend(self, wire: Wire) -> None:
        """Until the session begins, a program that goes wrong only frees its seat."""
        seat = None
        try:
            seat = self._admit(await self._introduction(wire), wire)
            await self._prepare(seat)
            await asyncio.Future()
        except Fault as fault:
            reason = f"{'A program' if seat is None else SEAT_NAMES[seat]} {fault}"
            wire.send(f"Error: {reason}")
            self._say(f"{reason}.")
            if seat is not None:
                del self._seated[seat]
                self._ready.discard(seat)
        finally:
            await wire.close()

    async def _introduction(self, wire: Wire) -> Connecting:
        seconds = min(self._manner.patience, _SECONDS_TO_CONNECT)
        try:
            async with asyncio.timeout(seconds):
                message = lines.read_line(await wire.receive())
        except TimeoutError:
            raise Fault(f"was silent for {seconds:g} seconds") from None
        if not isinstance(message, Connecting):
            form = f'Connecting "TEAM" as SEAT using protocol version {lines.VERSION}'
            raise Fault(f"did not begin with: {form}")
        if message.version != lines.VERSION:
            raise Fault(f"speaks version {message.version}, and this table only {lines.VERSION}")
        return message

    def _admit(self, caller: Connecting, wire: Wire) -> int:
        team = caller.team[:_LONGEST_TEAM] or _UNNAMED_TEAM
        free = [seat for seat in self._table.seats if seat not in self._seated]
        wanted = [seat for seat in free if caller.seat in (None, seat)]
        if not wanted:
            asked = "a seat" if caller.seat is None else SEAT_NAMES[caller.seat]
            left = ", ".join(SEAT_NAMES[seat] for seat in free) or "none"
            raise Fault(f"asked for {asked}, which is taken. Free seats: {left}")
        partners = {seat: self._seated.get(partner_of(seat)) for seat in wanted}
        beside = [seat for seat, partner in partners.items() if partner and partner.team == team]
        fitting = beside or [seat for seat, partner in partners.items() if not partner]
        if not fitting:
            raise Fault(f'gave the team name "{team}", and its partner gave another')
        seat = fitting[0]
        program = Program(wire, seat, self._table, self._manner, self._say)
        self._seated[seat] = _Seated(team, wire, program)
        wire.send(lines.seated(seat, team))
        self._say(f'{SEAT_NAMES[seat]}: the program of team "{team}"')
        self._table.notify()
        return seat

    async def _prepare(self, seat: int) -> None:
        _, wire, program = self._seated[seat]
        await program.asks("teams")
        await self._stays_until(wire, lambda: len(self._seated) == len(self._table.seats))
        teams = {other % 2: seated.team for other, seated in self._seated.items()}
        wire.send(lines.teams([teams.get(side, _PUBS_TEAM) for side in (0, 1)]))
        await program.asks("start")
        self._ready.add(seat)
        self._table.notify()
        await self._stays_until(wire, lambda: self._begun)

    async def _stays_until(self, wire: Wire, condition: Callable[[], bool]) -> None:
        wire.listening.add_done_callback(lambda _: self._table.notify())
        await self._table.until(lambda: condition() or wire.listening.done())
        while not condition():
            # The last thing that it holds is the fault.
            await wire.receive()
