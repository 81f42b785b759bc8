"""This device's tokens, a different one for each pub, and which pub is at which address."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from pubclient.link.addresses import as_typed
from pubclient.link.certificates import Presented, pinned
from pubclient.link.home import Home, lock_on, lock_to_read, write_privately
from pubprotocol.refusal import Refusal

_PRIVATE_PUB = "solo"


class _Stored(BaseModel):
    # What a later version has added is kept.
    model_config = ConfigDict(extra="allow", strict=True)

    version: int = 1
    # By `Presented.pub`.
    tokens: dict[str, str] = {}
    # Which pub was met at each URL.
    pubs: dict[str, str] = {}
    # By pub, its latest certificate, if that signs itself.
    certificates: dict[str, str] = {}
    # By pub, a name that this device was paired with, to use when none is given.
    names: dict[str, str] = {}
    # The URL of the pub that was entered last.
    last: str | None = None


class Identity:
    def __init__(self, home: Home) -> None:
        self._path = home.data / "identity.json"

    @property
    def last_pub(self) -> str | None:
        return self._current().last

    def expected_at(self, url: str) -> Presented | None:
        """What was presented there last, if it was pinned."""
        known = self._current()
        pub = known.pubs.get(url, "")
        return pinned(pub, known.certificates[pub]) if pub in known.certificates else None

    def remember(self, url: str) -> None:
        if self.last_pub != url:
            with self._changing() as stored:
                stored.last = url

    def paired_name(self, pub: str) -> str | None:
        return self._current().names.get(pub)

    def keep_paired_name(self, pub: str, name: str) -> None:
        with self._changing() as stored:
            stored.names[pub] = name

    def private_token(self) -> str:
        if token := self._current().tokens.get(_PRIVATE_PUB):
            return token
        with self._changing() as stored:
            return stored.tokens.setdefault(_PRIVATE_PUB, secrets.token_urlsafe(32))

    def token_for(self, url: str, presented: Presented) -> str:
        """The first pub to be met at an address is pinned there."""
        known = self._current()
        is_familiar = presented.certificate == known.certificates.get(presented.pub, "")
        if is_familiar and known.pubs.get(url) == presented.pub and presented.pub in known.tokens:
            return known.tokens[presented.pub]
        with self._changing() as stored:
            if stored.pubs.setdefault(url, presented.pub) != presented.pub:
                raise _changed(url)
            if presented.certificate:
                stored.certificates[presented.pub] = presented.certificate
            return stored.tokens.setdefault(presented.pub, secrets.token_urlsafe(32))

    def trust(self, url: str, presented: Presented) -> None:
        """Take what is at the address now for the pub that was there, and keep my names at it."""
        with self._changing() as stored:
            before = stored.pubs.get(url)
            if before in stored.tokens:
                stored.tokens.setdefault(presented.pub, stored.tokens[before])
            if before in stored.names:
                stored.names.setdefault(presented.pub, stored.names[before])
            stored.pubs[url] = presented.pub

    def forget(self, url: str) -> bool:
        """Meet whatever is at the address as a new pub. The old one's token is kept for it."""
        with self._changing() as stored:
            stored.last = None if stored.last == url else stored.last
            return stored.pubs.pop(url, None) is not None

    def _current(self) -> _Stored:
        if not self._path.exists():
            return _Stored()
        with lock_to_read(self._path):
            return _read(self._path)

    @contextmanager
    def _changing(self) -> Iterator[_Stored]:
        with lock_on(self._path):
            stored = _read(self._path)
            before = stored.model_copy(deep=True)
            yield stored
            if stored != before:
                write_privately(self._path, stored.model_dump_json(indent=2) + "\n")


def _read(path: Path) -> _Stored:
    try:
        return _Stored.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return _Stored()
    except ValidationError:
        raise Refusal(
            "bad_identity",
            f"{path} is damaged, and has been left as it is. Restore it from a backup; or move it "
            "away, and ask the landlord to reset your name.",
        ) from None


def _changed(url: str) -> Refusal:
    place = as_typed(url)
    return Refusal(
        "changed_certificate",
        f"The certificate at {place} has changed, so this may not be the pub that you know. "
        "Nothing was sent.\n"
        "If it is the same pub, ask the landlord for the fingerprint that it prints, and type:\n"
        f"  pubclient trust FINGERPRINT --server {place}\n"
        "If it is a new pub at the old address, type:\n"
        f"  pubclient forget --server {place}",
    )
