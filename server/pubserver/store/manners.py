"""Storing how each person is called, and may be reached."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from pubserver.store.database import Database


@dataclass(frozen=True, slots=True)
class Manners:
    do_not_disturb: bool = False
    # The name keys of those whom this person does not hear.
    ignored: frozenset[str] = frozenset()
    # What this person's devices call themselves, as `login@machine`, the latest first.
    machines: tuple[str, ...] = ()
    # The name that others see, if not the login name.
    display: str = ""


USUAL_MANNERS = Manners()
_MANNERS = TypeAdapter(Manners)


class MannersStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, person: str) -> Manners:
        rows = await self._database.rows("SELECT manners FROM manners WHERE person = ?", person)
        return _MANNERS.validate_json(rows[0][0]) if rows else USUAL_MANNERS

    async def save(self, person: str, manners: Manners) -> None:
        row = (person, _MANNERS.dump_json(manners).decode())
        await self._database.write([("INSERT OR REPLACE INTO manners VALUES (?, ?)", row)])

    async def names_at(self, machine: str) -> list[str]:
        """Of the people who have come from that `login@machine`."""
        rows = await self._database.rows(
            "SELECT name FROM manners JOIN people ON people.key = person"
            " WHERE ? IN (SELECT value FROM json_each(manners, '$.machines'))",
            machine,
        )
        return [name for (name,) in rows]
