"""The interface to the file formats that one game's players use."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from pubserver.games.game import View


class GameFiles(ABC):
    # Each format's name, which is also its files' suffix.
    formats: tuple[str, ...]

    @abstractmethod
    def verdicts(self, data: bytes) -> Iterator[View]:
        """The referee's verdict on each record. Raises a Refusal if the whole file is no use."""
