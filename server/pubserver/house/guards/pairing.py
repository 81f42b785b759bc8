"""Short-lived codes, each of which adds one device to a name. They are never stored."""

import secrets
import time
from collections.abc import Callable

# With no 0, 1, I or O, which are misread.
_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
_LENGTH = 8


class PairingCodes:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        # Each code's person, and when it lapses.
        self._codes: dict[str, tuple[str, float]] = {}

    def issue(self, person: str, seconds: float) -> str:
        """A new code, as it is shown. It replaces any that the person had."""
        self.withdraw(person)
        code = "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))
        self._codes[code] = (person, self._clock() + seconds)
        return f"{code[: _LENGTH // 2]}-{code[_LENGTH // 2 :]}"

    def withdraw(self, person: str) -> None:
        now = self._clock()
        self._codes = {
            code: (owner, lapses)
            for code, (owner, lapses) in self._codes.items()
            if owner != person and lapses > now
        }

    def holder(self, typed: str) -> str | None:
        """The name key of the person whose code this is, if it is still good."""
        found = self._codes.get("".join(filter(str.isalnum, typed.upper())))
        return found[0] if found and found[1] > self._clock() else None
