"""Rates, as token buckets: so much may be spent at once, and it comes back steadily."""

from time import monotonic


class Allowance:
    __slots__ = ("_checked", "_left", "_most", "_rate")

    def __init__(self, most: float, seconds: float) -> None:
        self._most = self._left = most
        self._rate = most / seconds
        self._checked = monotonic()

    def spend(self, cost: float = 1) -> bool:
        """False, and nothing is spent, if there is not enough."""
        if self.seconds_until(cost):
            return False
        self._left -= cost
        return True

    def seconds_until(self, cost: float = 1) -> float:
        """How long until so much can be spent: 0 if it can be now."""
        now = monotonic()
        left = self._left + (now - self._checked) * self._rate
        self._left = left = self._most if left > self._most else left
        self._checked = now
        return 0.0 if left >= cost else (cost - left) / self._rate


class Allowances:
    """One for each person or address, forgotten once it must be full again."""

    def __init__(self, most: float, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._recent: dict[str, Allowance] = {}
        self._older: dict[str, Allowance] = {}
        self._turned = monotonic()

    def spend(self, key: str, cost: float = 1) -> bool:
        return self.of(key).spend(cost)

    def of(self, key: str) -> Allowance:
        if monotonic() - self._turned > self._seconds:
            self._older, self._recent, self._turned = self._recent, {}, monotonic()
        if key not in self._recent:
            older = self._older.pop(key, None)
            self._recent[key] = older or Allowance(self._most, self._seconds)
        return self._recent[key]
