"""Work that goes on beside the requests, until it ends or the house closes."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from pubprotocol.refusal import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")


class Background:
    def __init__(self) -> None:
        self.closing = False
        # In order, so that closing goes the same way every time.
        self._tasks: dict[asyncio.Task[Any], None] = {}

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._forget)
        return task

    async def stop(self) -> None:
        self.closing = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _forget(self, task: asyncio.Task[Any]) -> None:
        del self._tasks[task]
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Refusal):
            log.warning("Background work was refused: %s.", error.code)
        elif error:
            log.error("Background work failed.", exc_info=error)
