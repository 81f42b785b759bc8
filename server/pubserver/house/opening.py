"""Building a house, and connecting its parts."""

from functools import partial

from pubserver.house.guards.policy import Policy
from pubserver.house.handlers.events import conducting
from pubserver.house.handlers.playing import departures, move_clock, robot_turns
from pubserver.house.house import House
from pubserver.store.store import Store
from pubserver.workers import Workers


async def open_house(store: Store, workers: Workers, policy: Policy) -> House:
    house = House(store, workers, policy, await store.tables.highest_id())
    wake_robots = partial(robot_turns.wake, house)
    observers = [wake_robots, partial(move_clock.tend, house)]
    house.tables.on_step += observers
    house.tables.on_change += [*observers, house.ringer.table_changed, house.lobby.table_changed]
    house.tables.on_departure = partial(departures.tidy_up, house)
    house.tables.on_step.append(house.events.table_moved_on)
    house.tables.on_change.append(house.events.table_changed)
    house.events.on_stir = partial(conducting.stir, house)
    await conducting.resume_all(house)
    return house
