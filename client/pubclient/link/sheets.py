"""Putting back the rows of a score sheet that a view leaves out."""

from collections.abc import Mapping
from typing import Any

from pubprotocol.messages.codec import checked_view
from pubprotocol.messages.server import Report, Sheets, View


class WholeSheets:
    """One for each connection. It must hear every message."""

    def __init__(self) -> None:
        self._known: Mapping[str, Any] = {}

    def completed(self, message: Report) -> Report | None:
        """None for one that is of no use by itself. Raises a Refusal if a row is malformed."""
        if isinstance(message, Sheets):
            self._known = message.rows
            return None
        if not isinstance(message, View):
            return message
        if message.rows_before:
            whole = {
                key: [*self._known.get(key, ())[:rows], *message.public.get(key, ())]
                for key, rows in message.rows_before.items()
            }
            fields = {"public": message.public | whole, "rows_before": {}}
            message = checked_view(message.model_copy(update=fields), message.game)
        self._known = message.public
        return message
