"""Where the client keeps its files."""

import os
import sys
import tempfile
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_config_path, user_data_path


class Home(NamedTuple):
    config: Path
    data: Path

    @staticmethod
    def find() -> "Home":
        if chosen := os.environ.get("PUB_HOME"):
            return Home(Path(chosen), Path(chosen))
        return Home(user_config_path("pubgames", False), user_data_path("pubgames", False))


def lock_on(path: Path) -> AbstractContextManager[object]:
    # Slow to import, and most visits change no file.
    from filelock import FileLock

    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Nothing can be replaced in a folder that is read-only.
    return FileLock(path.with_suffix(".lock")) if os.access(path.parent, os.W_OK) else nullcontext()


def lock_to_read(path: Path) -> AbstractContextManager[object]:
    """Windows cannot replace a file that is open, or open one meanwhile."""
    return lock_on(path) if sys.platform == "win32" else nullcontext()


def write_privately(path: Path, text: str) -> None:
    """Replace the file whole, so that a crash leaves the old one, and for its owner alone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name)
    with open(descriptor, "w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(descriptor)
    os.replace(draft, path)
