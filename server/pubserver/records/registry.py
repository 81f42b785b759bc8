"""The games that have file formats of their own."""

import re

from pubprotocol.options import Settings
from pubprotocol.refusal import Refusal
from pubserver.games.game import AnyGame
from pubserver.records import darts
from pubserver.records.bridge.files import BridgeFiles
from pubserver.records.decoding import plain_text
from pubserver.records.game_files import GameFiles, PreparedDeals

GAME_FILES: dict[str, GameFiles] = {
    "bridge": BridgeFiles(),
}
# For each game that has them, the CSV formats and what writes one.
SHEETS = {"darts": dict.fromkeys(darts.FORMATS, darts.write)}
_SCRIPT = re.compile(r'^ *+\{ *+"(?:game|options|deals|moves|seats|seed|advise)" *+:', re.MULTILINE)


def files_for(name: str, start: bytes) -> GameFiles | None:
    """Whichever game's formats a file is in, by how it begins or else by its name."""
    text, suffixes = plain_text(start), name.lower().split(".")[1:]
    if _SCRIPT.search(text):
        return None
    for files in GAME_FILES.values():
        if files.recognises(text) or any(suffix in files.formats for suffix in suffixes):
            return files
    return None


def prepare_deals(game: AnyGame, data: bytes, settings: Settings) -> PreparedDeals:
    """What a table needs to play a file. A large one takes seconds: keep it off the event loop."""
    if game.name not in GAME_FILES:
        raise Refusal("bad_file", f"{game.options_type.title} cannot be played from a file.")
    return GAME_FILES[game.name].prepare(data, settings)
