"""The store as the house sees it: no SQL."""

from pathlib import Path

from pubprotocol.refusal import Refusal
from pubserver.store.bookmarks import BookmarkStore
from pubserver.store.database import Database
from pubserver.store.events import EventStore
from pubserver.store.history import HistoryStore
from pubserver.store.manners import MannersStore
from pubserver.store.people import PeopleStore
from pubserver.store.roster import RosterStore
from pubserver.store.soundness import Soundness
from pubserver.store.tables import TableStore

DATABASE_FILE = "pub.sqlite3"


class Store:
    def __init__(self, directory: Path) -> None:
        self.database = Database(directory / DATABASE_FILE)
        self.soundness = Soundness(directory / DATABASE_FILE)
        self.people = PeopleStore(self.database)
        self.manners = MannersStore(self.database)
        self.bookmarks = BookmarkStore(self.database)
        self.tables = TableStore(self.database)
        self.roster = RosterStore(self.database)

        self.events = EventStore(self.database)
        self.history = HistoryStore(self.database)

    async def is_working(self) -> bool:
        """It is undamaged, and can be read and written."""
        try:
            await self.tables.highest_id()
        except Refusal:
            return False
        return await self.soundness.is_sound() and await self.database.can_write()

    async def close(self) -> None:
        await self.soundness.close()
        await self.database.close()
