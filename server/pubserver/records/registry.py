"""The games that have file formats of their own."""

from pubserver.records.bridge.files import BridgeFiles
from pubserver.records.game_files import GameFiles

GAME_FILES: dict[str, GameFiles] = {
    "bridge": BridgeFiles(),
}


def files_with_suffix(name: str) -> GameFiles | None:
    """Whichever game's formats the file's name points to."""
    suffix = name.rpartition(".")[2].lower() if "." in name else ""
    return next((files for files in GAME_FILES.values() if suffix in files.formats), None)
