"""Worker processes for thinking and solving, so that neither holds up a table."""

import asyncio
import logging
import multiprocessing
import os
import signal
from bisect import insort
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from operator import attrgetter
from threading import Thread
from typing import Any, NamedTuple, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

# Starting an interpreter on a small, busy box is not the job's fault.
_STARTUP_SECONDS = 60
# For a job on a stored game or a file.
RECORDS_SECONDS = 25
# For so long, a job that no person awaits lets later ones go first.
_GIVES_WAY_SECONDS = 4
# The time in which the whole queue should be served, and the full searches that it is worth.
_ROUND_SECONDS, _SEARCHES_A_ROUND = 1.0, 1.5


class WorkerFailed(Exception):
    """A job has no answer. Other jobs are not affected."""


class Overloaded(WorkerFailed):
    """No worker was free in time, or the job overran."""


class Crashed(WorkerFailed):
    """The job's process died, or would not start."""


class _Worker:
    """A pool of one: in a larger one, a single death breaks every job."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def run(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T:
        if self._executor is not None:
            # It may have died while idle, which is not this job's doing. Jobs change nothing.
            with suppress(Crashed):
                return await self._attempt(seconds, function, *arguments)
        return await self._attempt(seconds, function, *arguments)

    async def _attempt(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T:
        loop = asyncio.get_running_loop()
        try:
            if self._executor is None:
                context = multiprocessing.get_context("spawn")
                self._executor = ProcessPoolExecutor(1, context, initializer=_settle_in)
                async with asyncio.timeout(_STARTUP_SECONDS):
                    self._pid = await loop.run_in_executor(self._executor, os.getpid)
            async with asyncio.timeout(seconds):
                return await loop.run_in_executor(self._executor, function, *arguments)
        except TimeoutError:
            self.stop()
            log.warning("Overload: '%s' was stopped for taking too long.", function.__name__)
            raise Overloaded from None
        except (BrokenExecutor, OSError) as error:
            self.stop()
            what = "died" if isinstance(error, BrokenExecutor) else f"failed ({error})"
            log.error("Crash: the worker process for '%s' %s.", function.__name__, what)
            raise Crashed from error
        except asyncio.CancelledError:
            self.stop()
            raise

    def stop(self) -> None:
        # Not by number alone: that of a worker long dead may be another process's by now.
        for child in multiprocessing.active_children():
            if child.pid == self._pid:
                child.kill()
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = self._pid = None


class _Place(NamedTuple):
    """In the queue. The earliest `due` goes first, so that nothing is passed over for ever."""

    due: float
    awaited: bool
    turn: asyncio.Future[_Worker]


class WorkerPool:
    """Processes start when they are first needed."""

    def __init__(self, size: int) -> None:
        self._workers = [_Worker() for _ in range(size)]
        # Last in, first out: a quiet pub keeps one process warm and never starts the rest.
        self._idle = list(self._workers)
        self._queue: list[_Place] = []

    async def run(
        self,
        seconds: float,
        function: Callable[..., T],
        *arguments: Any,
        awaited: bool = True,
        elastic: bool = False,
    ) -> T:
        """Allows `seconds` to find a free worker, and as long again for the job.

        One that no person has `awaited` gives way. An `elastic` one gets a last argument: the share
        of its usual work that there is time for.
        """
        loop = asyncio.get_running_loop()
        came = loop.time()
        place = _Place(
            came if awaited else came + _GIVES_WAY_SECONDS, awaited, loop.create_future()
        )
        insort(self._queue, place, key=attrgetter("due"))
        try:
            self._hand_out()
            try:
                async with asyncio.timeout_at(place.due + seconds):
                    worker = await asyncio.shield(place.turn)
            except TimeoutError:
                name = function.__name__
                log.warning("Overload: no worker was free for '%s' in %g s.", name, seconds)
                raise Overloaded from None
            if elastic:
                arguments += (self._effort(awaited, loop.time() - came),)
            return await worker.run(seconds, function, *arguments)
        finally:
            if place.turn.done():
                self._idle.append(place.turn.result())
                self._hand_out()
            else:
                self._queue.remove(place)

    def stop(self) -> None:
        for worker in self._workers:
            worker.stop()

    def _hand_out(self) -> None:
        while self._idle and self._queue:
            self._queue.pop(0).turn.set_result(self._idle.pop())

    def _effort(self, awaited: bool, waited: float) -> float:
        """A share with those behind it; and less if it is late, as on a slow or busy machine."""
        behind = sum(place.awaited or not awaited for place in self._queue) / len(self._workers)
        return min(1, _SEARCHES_A_ROUND / (1 + behind)) / max(1, waited / _ROUND_SECONDS) ** 2


class Workers:
    """Short work never queues behind a search, and neither of them behind a review."""

    def __init__(self, searchers: int) -> None:
        self.quick = WorkerPool(1)
        self.deep = WorkerPool(searchers)
        self.records = WorkerPool(2)

    def stop(self) -> None:
        self.quick.stop()
        self.deep.stop()
        self.records.stop()


def _settle_in() -> None:
    # Ctrl-C at the server's terminal reaches the whole process group.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Only the server writes the log.
    logging.disable()
    if hasattr(os, "nice"):
        os.nice(5)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
