"""Everyone who is connected."""

from collections.abc import Iterator, Sequence

from pubserver.house.presence.rooms import Visitor


class Directory:
    def __init__(self) -> None:
        # By name key. Nobody is listed without a connection.
        self.by_person: dict[str, list[Visitor]] = {}

    def __iter__(self) -> Iterator[Visitor]:
        return iter([visitor for own in self.by_person.values() for visitor in own])

    @property
    def head_count(self) -> int:
        return len(self.by_person)

    def of(self, person: str) -> Sequence[Visitor]:
        return tuple(self.by_person.get(person, ()))

    def add(self, visitor: Visitor) -> None:
        self.by_person.setdefault(visitor.person, []).append(visitor)

    def remove(self, visitor: Visitor) -> None:
        self.by_person[visitor.person].remove(visitor)
        if not self.by_person[visitor.person]:
            del self.by_person[visitor.person]
