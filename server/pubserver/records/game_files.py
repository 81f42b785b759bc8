"""The interface to the file formats that one game's players use."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from pubprotocol.options import GameOptions, Settings
from pubserver.games.game import View
from pubserver.games.match import Progress


class PreparedDeals(NamedTuple):
    # For `fresh_chance`, in order. They hold every hand, so they stay on the server.
    deals: tuple[str, ...]
    options: GameOptions
    # For whoever sent the file.
    warnings: tuple[str, ...]


class GameFiles(ABC):
    # Each format's name, which is also its files' suffix.
    formats: tuple[str, ...]

    @abstractmethod
    def recognises(self, text: str) -> bool:
        """Whether a file that begins like this is in one of `formats`."""

    @abstractmethod
    def verdicts(self, data: bytes) -> Iterator[View]:
        """The referee's verdict on each record. Raises a Refusal if the whole file is no use."""

    @abstractmethod
    def prepare(self, data: bytes, settings: Settings) -> PreparedDeals:
        """The file's deals, and options that suit them and keep what the player asked for."""

    @abstractmethod
    def write(
        self, form: str, steps: Sequence[Progress], names: Sequence[str], day: date | None
    ) -> str:
        """The hands that these steps finish, in one of `formats`."""
