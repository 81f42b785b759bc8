"""One seed's night at the pub: hours of trouble, and then a closing time without any."""

from collections import Counter
from random import Random
from typing import NamedTuple

from pubprotocol.events.options import KINDS
from pubserver.games.registry import GAMES
from tests.simulation.audit import Audit
from tests.simulation.audits.progress import LONGEST_WAIT
from tests.simulation.crowd import Crowd
from tests.simulation.event_habits import EventHabits
from tests.simulation.machine import Machine

_STEPS = 300
_MOST_STEPS_TO_CLOSE = 5000


class Outcome(NamedTuple):
    tally: Counter
    # Of every request, frame and stored line, each with its time.
    digest: str


class Failure(AssertionError):
    def __init__(self, seed, step, error, digest):
        self.digest = digest
        super().__init__(
            f"Seed {seed} fails at step {step}, with digest {digest}: {error!r}\n"
            f"Replay it: python -m tests.simulation --seed {seed} --trace"
        )


def simulate(seed, trace=None):
    """Raises a Failure."""
    night = _Night(seed, trace)
    with night.machine.installed():
        try:
            night.run()
        except Exception as error:
            # What went wrong first may be why the rest did.
            cause = next(iter(night.machine.failures), error)
            raise Failure(seed, night.tally["steps"], cause, night.digest) from cause
        return Outcome(+night.tally, night.digest)


class _Night:
    def __init__(self, seed, trace):
        self.random, self.tally = Random(seed), Counter()
        self.machine = Machine(seed, self.tally)
        self.audit = Audit(self.machine, trace)
        # Seeds in a row take each kind of event and each game in turn.
        games = [list(GAMES)[seed % len(GAMES)], *GAMES]
        self.habits = EventHabits(self.random, self.audit.ledger, games, KINDS[seed % len(KINDS)])
        self.crowd = Crowd(self.machine, self.audit, self.habits)

    @property
    def digest(self):
        return self.audit.digest.hexdigest()[:16]

    def run(self):
        random, machine, chance = self.random, self.machine, self.habits.chance
        # A night of endless restarts finds other faults than one in which things get far.
        restarting, trouble = random.choice((0.02, 0.3, 0.7)), random.choice((0.02, 0.1, 0.2))
        machine.boot()
        for _ in range(_STEPS):
            machine.failing_commits = random.choice((0.3, 1)) if chance(trouble) else 0
            machine.failing_reads = 0.3 if chance(trouble / 4) else 0
            machine.dying_workers = 0.5 if chance(trouble / 2) else 0
            self.crowd.act()
            if chance(restarting):
                self._restart()
            self._step(random.choice((0.01, 0.3, 1, 2)))
            if chance(0.004):
                self._lull()
        self._lull()
        self._close()

    def _step(self, seconds):
        self.tally["steps"] += 1
        self.machine.loop.run_for(seconds)
        self.machine.settle()
        self.audit.check()

    def _lull(self):
        """Nobody does anything and nothing breaks, for long enough to show what is stuck."""
        machine = self.machine
        machine.failing_commits = machine.failing_reads = machine.dying_workers = 0
        for _ in range(7):
            self._step(LONGEST_WAIT / 5)

    def _restart(self):
        random, machine = self.random, self.machine
        machine.loop.run_for(random.choice((0.005, 0.02, 1)) * random.random())
        if self.habits.chance(0.15):
            machine.loop.run_until_complete(machine.house.close())
        self.audit.raise_any_failure()
        self.audit.note("restart")
        self.tally["restarts"] += 1
        for line in self.audit.lines:
            line.is_open = False
        machine.kill()
        machine.boot(after=random.choice((0.1, 2, 2, 2, 200)))
        for me in self.crowd.regulars:
            if self.habits.chance(0.7):
                self.crowd.connect(me)

    def _close(self):
        """Every event that has begun must come to its end by play alone."""
        for me in self.crowd.terminals:
            if me.is_old and me.is_connected:
                me.line.cut()
        tables, stood, since = self.audit.ledger.tables, None, 0
        for _ in range(_MOST_STEPS_TO_CLOSE):
            form = next((f for f in self.habits.live_events() if f.event.started), None)
            if form is None:
                return
            event = form.event
            stands = event.version, [tables[s.table].match.entries for s in event.open_sittings]
            if stands != stood:
                stood, since = stands, self.machine.now()
            assert self.machine.now() - since < LONGEST_WAIT, f"stuck: event {event.number}"
            self.crowd.see_through(form)
            self._step(2)
        raise AssertionError(f"stuck: event {event.number} never ends")
