"""Stopping in good order when the system asks."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress


def on_stop_signals(stop: Callable[[], object]) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # Windows has neither such handlers nor SIGHUP.
        with suppress(NotImplementedError, AttributeError):
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), stop)
