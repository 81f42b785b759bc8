"""Options that the client remembers: the last of each game, and sets saved under a name."""

from contextlib import suppress
from typing import Any

from pubclient.screens.catalogue import GAMES, options_type_for
from pubclient.shell.preferences import Preferences
from pubprotocol.names import check_spelling, name_key
from pubprotocol.options import GameOptions
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed, quoted

_LAST, _SAVED = "last_options", "presets"


class OptionSets:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @property
    def names(self) -> list[str]:
        return sorted(self._preferences.section(_SAVED))

    def last(self, game: str) -> dict[str, Any]:
        return _known(game, self._preferences.section(_LAST).get(game))

    def remember(self, options: GameOptions) -> None:
        # A disk that is full must not stop a game.
        with suppress(Refusal):
            last = self._preferences.section(_LAST)
            self._preferences.keep(_LAST, last | {options.game: spelt_out(options)})

    def named(self, name: str) -> tuple[str, dict[str, Any]]:
        """The game, and its options."""
        saved = self._preferences.section(_SAVED).get(name_key(name))
        if not isinstance(saved, dict) or saved.get("game") not in list(GAMES):
            known = f"You have {listed(self.names)}." if self.names else "--save NAME makes one."
            raise Refusal("no_preset", f"No options are saved as {quoted(name)}. {known}")
        return saved["game"], _known(saved["game"], saved.get("options"))

    def save(self, name: str, options: GameOptions) -> None:
        check_spelling(name)
        saved = {name_key(name): {"game": options.game, "options": spelt_out(options)}}
        self._preferences.keep(_SAVED, self._preferences.section(_SAVED) | saved)

    def forget(self, name: str) -> None:
        self.named(name)
        saved = self._preferences.section(_SAVED)
        del saved[name_key(name)]
        self._preferences.keep(_SAVED, saved)


def spelt_out(options: GameOptions) -> dict[str, Any]:
    """With any option that this client would otherwise choose differently."""
    preferred = set(options.preferred).intersection(options.applicable())
    return options.settings() | options.model_dump(include=preferred)


def _known(game: str, settings: object) -> dict[str, Any]:
    """Without any that a later version saved."""
    fields = options_type_for(game).model_fields
    return {k: v for k, v in settings.items() if k in fields} if isinstance(settings, dict) else {}
