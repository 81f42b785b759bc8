"""What the pub runs on. The house, the store and the pools of workers are the real ones."""

import asyncio
import logging
import pickle
import random
from collections import Counter
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from pubprotocol.refusal import Refusal
from pubserver.house.guards.limits import Limits
from pubserver.house.guards.pairing import PairingCodes
from pubserver.house.guards.policy import Policy
from pubserver.house.opening import open_house
from pubserver.robots.registry import robot_for
from pubserver.store.database import Database
from pubserver.store.store import Store
from pubserver.workers import Crashed, Workers
from tests.simulation.clock import VirtualLoop
from tests.simulation.disk import Disk

POLICY = Policy(patience=10, invitation_life=120, limits=Limits(max_files_per_minute=100))
_EPOCH = 1_800_000_000
_HUNG_SECONDS = 1000
# These report the faults that are put in.
_MAY_COMPLAIN = ("pubserver.workers", "pubserver.store.database")


class _Process(Executor):
    def __init__(self, *arguments, **keywords):
        pass


class Machine(logging.Handler):
    def __init__(self, seed, tally):
        super().__init__(logging.ERROR)
        self.seed, self.tally = seed, tally
        self.disk = Disk()
        self.loop = self.house = None
        self.is_up = False
        # The chance that each job fails.
        self.failing_commits = self.failing_reads = self.dying_workers = 0
        # When the pub last had an excuse for doing nothing.
        self.troubled_at = 0
        self.failures = []
        # How many times each task has added to a journal.
        self.commits = Counter()
        self.on_write = lambda: None
        self._stopped_at = 0
        self._random = Random(seed)

    def now(self):
        return self._stopped_at if self.loop is None else self.loop.time()

    def wall_time(self):
        return _EPOCH + self.now()

    @contextmanager
    def installed(self):
        """Every clock and every source of chance that the pub has is this machine's."""
        seed, bridge = Random.seed, type(robot_for("bridge"))
        write = Database.write

        def counted(database, statements):
            done, task = write(database, statements), asyncio.current_task()
            if any("journal " in sql for sql, _ in statements):
                done.add_done_callback(
                    lambda _: done.cancelled() or done.exception() or self.commits.update([task])
                )
            return done

        stand_ins = {
            "pubserver.store.database.Database.write": counted,
            "time.time": self.wall_time,
            "time.monotonic": self.now,
            "pubserver.house.guards.rate_limiter.monotonic": self.now,
            "random._urandom": lambda size: self._random.randbytes(size),
            "random.Random.seed": lambda generator, given=None: seed(
                generator, self._random.random() if given is None else given
            ),
            "pubserver.robots.jobs.Random": random.Random,
            "pubserver.store.database.open_for_writing": self.disk.mount,
            "pubserver.store.database.connect": self.disk.mount,
            "pubserver.robots.bridge.robot.accepts": lambda view, **_: view.public["claim"] != 7,
            "pubserver.workers.ProcessPoolExecutor": _Process,
        }
        # The solver is slow, and not everywhere. A post-mortem gives away the same with the hands.
        without_the_solver = {
            "default_skill": lambda robot: "expert",
            "limitation": lambda robot, skill: None,
            "post_mortem": lambda robot, dealt, ended: dealt,
        }
        with ExitStack() as stack:
            for target, stand_in in stand_ins.items():
                stack.enter_context(patch(target, stand_in))
            stack.enter_context(patch.multiple(bridge, **without_the_solver))
            log = logging.getLogger("pubserver")
            stack.enter_context(patch.multiple(log, handlers=[self], propagate=False))
            stack.callback(self.disk.inspector.close)
            stack.callback(self.kill)
            yield self

    def boot(self, after=0):
        async def opening():
            return await open_house(Store(Path()), Workers(1), POLICY)

        # What a dead pub drew as it was unwound must not matter.
        self._random = Random(f"{self.seed}/{self.tally['restarts']}")
        self.loop = VirtualLoop(self._stopped_at + after, self._plan)
        self.loop.set_exception_handler(
            lambda loop, context: self.fail(context.get("exception") or Exception(context))
        )
        self.is_up, self.troubled_at = True, self.now()
        try:
            self.house = self.loop.run_until_complete(opening())
            self.house.pairing_codes = PairingCodes(self.now)
            self.house.web_address = lambda: "http://pub.invalid"
        except Refusal:
            # It could not read its database, so it is started again.
            self.kill()
            self.failing_reads = self.failing_commits = 0
            self.boot(after=1)

    def kill(self):
        """As kill -9: nothing more is stored or sent."""
        if self.is_up:
            self.is_up, self._stopped_at = False, self.now()
            self.disk.unmount()
            self.commits.clear()
            self.loop.abandon()
            self.loop = self.house = None

    def settle(self):
        """Run until the disk has nothing to do, when memory must agree with it."""
        began = self.now()
        while not self.loop.is_idle or any(
            jobs and isinstance(executor, ThreadPoolExecutor)
            for executor, jobs in self.loop.jobs.items()
        ):
            assert self.now() - began < 60, "stuck: the disk never rests"
            self.loop.run_for(0.004)

    def fail(self, error):
        """For whatever is found inside the pub, which would catch an exception."""
        if self.is_up:
            self.failures.append(error)

    def emit(self, record):
        error = record.exc_info[1] if record.exc_info else None
        if record.name not in _MAY_COMPLAIN and not isinstance(error, Crashed):
            self.fail(error or AssertionError(f"logged: {record.getMessage()}"))

    def _plan(self, executor, function, arguments):
        if isinstance(executor, _Process):
            return self._plan_work(function, arguments)
        random, is_commit = self._random, function.__name__ == "_commit"
        seconds = random.uniform(0.0002, 0.1 if random.random() < 0.02 else 0.004)
        fails_at = None
        if random.random() < (self.failing_commits if is_commit else self.failing_reads):
            self._trouble("failed commits" if is_commit else "failed reads")
            fails_at = random.randrange(len(arguments[0]) + 1) if is_commit else 0

        def job():
            try:
                return self.disk.doing(partial(function, *arguments), fails_at)
            finally:
                if is_commit and self.is_up:
                    self.on_write()

        return seconds, job

    def _plan_work(self, function, arguments):
        random = self._random
        if random.random() < self.dying_workers:
            self._trouble("dead workers")
            return random.choice((0.01, 0.01, _HUNG_SECONDS)), _die
        # Robots of every skill think as beginners, who are quick.
        copies = pickle.loads(pickle.dumps(arguments))
        copies = ["beginner" if a in ("intermediate", "expert") else a for a in copies]
        return random.uniform(0.002, 0.3), lambda: self.is_up and function(*copies)

    def _trouble(self, kind):
        if self.is_up:
            self.tally[kind] += 1
            self.troubled_at = self.now()


def _die():
    raise BrokenExecutor
