"""The log: one line an event, whatever a client has managed to put in it."""

import logging
import traceback
from typing import Any

from pydantic import ValidationError

from pubprotocol.refusal import first_fault
from pubprotocol.text import clean


class SafeFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        return clean(super().formatMessage(record))

    def formatException(self, ei: Any) -> str:
        """Indented, so that no line of it can pass for an event."""
        _, error, trace = ei
        # pydantic's own text quotes the input, which may hold a token.
        summary = first_fault(error) if isinstance(error, ValidationError) else str(error)
        lines = "".join(traceback.format_tb(trace)).splitlines()
        return "\n".join(map(clean, [*lines, f"  {type(error).__name__}: {summary}"]))


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    # It logs a traceback for every port scan.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
