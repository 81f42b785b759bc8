"""The games that have file formats of their own."""

from pubprotocol.options import Settings
from pubprotocol.refusal import Refusal
from pubserver.games.game import AnyGame
from pubserver.records.bridge.files import BridgeFiles
from pubserver.records.game_files import GameFiles, PreparedDeals

GAME_FILES: dict[str, GameFiles] = {
    "bridge": BridgeFiles(),
}


def files_with_suffix(name: str) -> GameFiles | None:
    """Whichever game's formats the file's name points to."""
    suffix = name.rpartition(".")[2].lower() if "." in name else ""
    return next((files for files in GAME_FILES.values() if suffix in files.formats), None)


def prepare_deals(game: AnyGame, data: bytes, settings: Settings) -> PreparedDeals:
    """What a table needs to play a file. A large one takes seconds: keep it off the event loop."""
    if game.name not in GAME_FILES:
        raise Refusal("bad_file", f"{game.options_type.title} cannot be played from a file.")
    return GAME_FILES[game.name].prepare(data, settings)
