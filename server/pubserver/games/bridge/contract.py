from typing import NamedTuple


class Contract(NamedTuple):
    level: int
    # C, D, H, S or N.
    strain: str
    # 0, 1 if doubled, 2 if redoubled.
    doubling: int
    declarer: int

    @classmethod
    def read(cls, text: str, declarer: int) -> "Contract":
        """From canonical text, such as `4SX`."""
        return cls(int(text[0]), text[1], len(text) - 2, declarer)

    @property
    def dummy(self) -> int:
        return (self.declarer + 2) % 4

    @property
    def side(self) -> int:
        return self.declarer % 2

    @property
    def defenders(self) -> tuple[int, int]:
        return (1 - self.side, 3 - self.side)

    @property
    def target(self) -> int:
        return self.level + 6

    def __str__(self) -> str:
        return f"{self.level}{self.strain}{'X' * self.doubling}"
