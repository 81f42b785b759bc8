"""The settings that the client remembers."""

from pathlib import Path
from typing import Any

from pubclient.link.home import lock_on, lock_to_read, write_privately
from pubprotocol.refusal import Refusal


class Preferences:
    """A JSON object. Keys that this version does not know are kept. With no path, none is."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._values: dict[str, Any] = _read(path) if path and path.exists() else {}

    def flag(self, name: str, default: bool) -> bool:
        return bool(self._values.get(name, default))

    def set_flag(self, name: str, value: bool) -> None:
        self.keep(name, value)

    def section(self, name: str) -> dict[str, Any]:
        value = self._values.get(name)
        return dict(value) if isinstance(value, dict) else {}

    def keep(self, name: str, value: object) -> None:
        import json

        self._values[name] = value
        try:
            if self._path:
                with lock_on(self._path):
                    write_privately(self._path, json.dumps(self._values, indent=2) + "\n")
        except OSError as error:
            raise Refusal("unsaved", f"Changed for now, but not saved: {error.strerror}.") from None


def _read(path: Path) -> dict[str, Any]:
    # Most people have no settings, and their first screen need not wait for this.
    import json

    try:
        with lock_to_read(path):
            values = json.loads(path.read_bytes().strip() or b"{}")
    except ValueError:
        values = None
    if not isinstance(values, dict):
        raise Refusal("bad_settings", f"{path} is not a JSON object. Mend it or delete it.")
    return values
