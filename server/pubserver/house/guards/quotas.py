"""The limits on names, tables, invitations, files, and guesses at a code."""

import math
import time
from collections.abc import Iterable

from pubprotocol.messages.client import Guest
from pubprotocol.names import is_robot_name
from pubprotocol.refusal import Refusal
from pubprotocol.text import counted
from pubserver.house.guards.limits import Limits
from pubserver.house.guards.rate_limiter import Allowance, Allowances
from pubserver.store.tables import TableStore

_HOUR = 3600


class Quotas:
    def __init__(self, limits: Limits, tables: TableStore, invitation_life: float) -> None:
        self._max_tables = limits.max_tables
        self._names = Allowances(limits.max_new_names_per_hour, _HOUR)
        self._invitations = Allowances(limits.max_invitations_per_hour, _HOUR)
        self._files = Allowances(limits.max_files_per_minute, 60)
        self._guesses = Allowances(5, 150)
        # On a LAN one machine can take many addresses.
        self._all_guesses = Allowance(60, 180)
        self._tables = tables
        self._invitation_life = invitation_life

    def count_new_name(self, address: str) -> None:
        if not self._names.spend(address):
            raise Refusal(
                "too_many_names",
                "Too many new names have come from your address. Use one of them, or wait.",
            )

    def count_invitations(self, person: str, guests: Iterable[Guest]) -> None:
        rung = sum(bool(g.name) and not g.local and not is_robot_name(g.name) for g in guests)
        if not self._invitations.spend(person, rung):
            raise Refusal(
                "too_many_invitations", "You have sent too many invitations. Wait a few minutes."
            )

    def count_file(self, person: str) -> None:
        if not self._files.spend(person):
            raise Refusal("too_many_files", "You are sending files too often. Wait a minute.")

    def check_turn_to_guess(self, address: str) -> None:
        """Call it before looking at a code, so that guessing early tells nothing."""
        if wait := max(
            self._guesses.of(address).seconds_until(), self._all_guesses.seconds_until()
        ):
            delay = counted(math.ceil(wait), "second")
            raise Refusal("too_many_guesses", f"Too many wrong codes. Try again in {delay}.")

    def count_wrong_guess(self, address: str) -> None:
        self._guesses.spend(address)
        self._all_guesses.spend()

    async def check_room_for_a_table(self, person: str) -> None:
        # Invitations received do not count, or others could use up a person's share.
        lapsed = time.time() - self._invitation_life
        held = sum(
            bool(record.seats_of(person))
            and (record.status != "waiting" or record.updated > lapsed)
            for record in await self._tables.unfinished(person)
        )
        if held >= self._max_tables:
            raise Refusal(
                "too_many_tables",
                f"You have {held} unfinished games. Go back to one, and finish it or /leave it.",
            )
