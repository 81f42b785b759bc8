"""An event loop on which time, threads and processes all follow from a seed."""

import asyncio
from collections import defaultdict

from looptime import LoopTimeEventLoop

_TICK = 1e-6
_MOST_TURNS_AN_INSTANT = 10_000


class VirtualLoop(LoopTimeEventLoop, asyncio.SelectorEventLoop):
    """`plan(executor, job)` gives the seconds that a job takes, and what is run in its place."""

    def __init__(self, start, plan):
        super().__init__(start=start, noop_cycles=0)
        self.jobs = defaultdict(int)
        self._plan = plan
        self._free_at = defaultdict(float)
        self._instant, self._turns = start, 0

    def run_for(self, seconds):
        self.call_later(seconds, self.stop)
        self.run_forever()

    @property
    def is_idle(self):
        return not self._ready

    def call_later(self, delay, *arguments, **keywords):
        # A real clock has moved on by the time that even the shortest wait is over.
        return super().call_later(max(delay, _TICK), *arguments, **keywords)

    def run_in_executor(self, executor, function, *arguments):
        """In order for each executor. A job is done a while before anyone hears of it."""
        answer = self.create_future()
        seconds, job = self._plan(executor, function, arguments)

        def work():
            try:
                outcome = answer.set_result, job()
            except Exception as error:
                outcome = answer.set_exception, error
            self.call_later(seconds / 2, report, *outcome)

        def report(settle, outcome):
            self.jobs[executor] -= 1
            if not answer.done():
                settle(outcome)

        begins = max(self.time(), self._free_at[executor])
        self._free_at[executor] = begins + seconds
        self.jobs[executor] += 1
        self.call_at(begins + seconds / 2, work)
        return answer

    def abandon(self):
        """Unwind every task now, so that the garbage collector does not at a time of its own."""
        self.set_exception_handler(lambda loop, context: None)
        while tasks := asyncio.all_tasks(self):
            for task in tasks:
                task.cancel()
            self.run_for(0)
        self.close()

    def _run_once(self):
        self._turns = self._turns + 1 if self.time() == self._instant else 0
        self._instant = self.time()
        assert self._turns != _MOST_TURNS_AN_INSTANT, "stuck: the pub spins and never waits"
        super()._run_once()
