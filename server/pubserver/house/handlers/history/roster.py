"""The roster of players who need no device, and merging lines of the statistics by consent."""

from collections.abc import Sequence

from pubprotocol.messages.client import AskRoster, Merge
from pubprotocol.messages.server import Roster
from pubprotocol.names import check_person_name, likenesses, name_key
from pubprotocol.records import Merger
from pubprotocol.refusal import Refusal
from pubprotocol.text import quoted
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.store.roster import Merging

_MOST_KEPT = 1000
_MOST_LISTED = 2000


async def roster(house: House, visitor: Visitor, request: AskRoster) -> None:
    if request.add:
        await enrol(house, visitor.person, request.add)
    await _send_roster(house, visitor)


async def enrol(house: House, keeper: str, names: Sequence[str]) -> None:
    """A name also goes on the roster by itself, with the first result that is scored for it."""
    await spelt(house, keeper, names)
    await house.store.roster.enrol(names, keeper)


async def spelt(house: House, keeper: str, names: Sequence[str]) -> list[str]:
    """The names as the pub spells them. Refuses any that is new, and cannot go on the roster."""
    store, spellings, new = house.store, [], 0
    for name in names:
        check_person_name(name)
        known = await store.roster.find(name_key(name)) or await store.people.find(name_key(name))
        if not known and (alike := await store.people.resembling(likenesses(name))):
            raise Refusal(
                "name_taken", f"{name} looks too like {alike[0].name}, who is known here."
            )
        spellings.append(known.name if known else name)
        new += not known
    if new and new + await store.roster.kept_by(keeper) > _MOST_KEPT:
        raise Refusal("too_many_names", f"One person may put {_MOST_KEPT} names on the roster.")
    return spellings


async def person_behind(house: House, name: str) -> str | None:
    """The name key of whoever must agree before games that are scored for this name count."""
    if enrolled := await house.store.roster.find(name_key(name)):
        return enrolled.claimed_by
    return name_key(name) if await house.store.people.find(name_key(name)) else None


async def merge(house: House, visitor: Visitor, request: Merge) -> None:
    me, store = visitor.person, house.store.roster
    line, giver_is = await _line_named(house, request.line)
    proposals = [merging for merging in await store.merges(me) if merging.line == line]
    into = request.into or _meant(proposals, me, giver_is)
    taker, taker_is = await _taker_named(house, into)
    if line == taker:
        raise Refusal("no_such_line", "A line cannot be merged into itself.")
    if me not in (giver_is, taker_is):
        raise Refusal("not_yours", f"That is for {giver_is} and {taker_is} to agree.")
    proposed = any(merging.taker == taker for merging in proposals)
    # Consent to someone's scoring may come before their first game.
    expected = line == f"{giver_is}/{taker}" and await house.store.people.find(giver_is)
    if not (proposed or expected or line.startswith("/") or await store.has_results(line)):
        raise _no_such_line(request.line)
    if request.agree:
        await store.agree(line, taker, me == giver_is, me == taker_is)
        for other in house.visitors.of(taker_is if me == giver_is else giver_is):
            await remind(house, other)
    else:
        await store.refuse(line, taker)
    await _send_roster(house, visitor)


async def remind(house: House, visitor: Visitor) -> None:
    """Tell someone that their answer is wanted, if it is."""
    merges = await house.store.roster.merges(visitor.person)
    if lines := [
        _shown(m)["line"] for m in _heard(visitor, merges) if _awaited(m) == visitor.person
    ]:
        visitor.tell(f"Your answer is wanted about the games of {lines[0]}. /roster has more.")


async def _send_roster(house: House, visitor: Visitor) -> None:
    names = await house.store.roster.names(visitor.person, _MOST_LISTED)
    merges = _heard(visitor, await house.store.roster.merges(visitor.person))
    visitor.send(Roster(names=names, merges=list(map(_shown, merges[:_MOST_LISTED]))))


def _meant(proposals: Sequence[Merging], me: str, giver_is: str) -> str:
    """Whose the line is to be, when that is not said."""
    if giver_is != me:
        return me
    if len(proposals) != 1:
        raise Refusal("no_such_line", "Say which name that line is to count under.")
    return proposals[0].taker


async def _line_named(house: House, name: str) -> tuple[str, str]:
    """Its key, and that of the person who answers for it."""
    key = name_key(name).removeprefix("/")
    if "/" in key:
        return key, key.partition("/")[0]
    enrolled = await house.store.roster.find(key)
    if enrolled is None:
        raise _no_such_line(name)
    if enrolled.claimed_by:
        raise Refusal("no_such_line", f"{enrolled.name} has been claimed by {enrolled.claimed_by}.")
    return f"/{key}", enrolled.keeper


async def _taker_named(house: House, name: str) -> tuple[str, str]:
    """A person comes before a roster name that is spelt the same, unless that is `/name`."""
    key = name_key(name)
    if await house.store.people.find(key):
        return key, key
    if "/" in key.removeprefix("/"):
        raise Refusal("no_such_line", "A line is merged into a person's name, or a roster name.")
    return await _line_named(house, name)


def _heard(visitor: Visitor, merges: Sequence[Merging]) -> list[Merging]:
    ignored = visitor.manners.ignored
    return [m for m in merges if not _awaited(m) or ignored.isdisjoint((m.giver_is, m.taker_is))]


def _awaited(merging: Merging) -> str:
    return merging.giver_is if not merging.given else "" if merging.taken else merging.taker_is


def _shown(merging: Merging) -> Merger:
    line = merging.line.removeprefix("/")
    return {"line": line, "into": merging.taker, "awaiting": _awaited(merging)}


def _no_such_line(name: str) -> Refusal:
    reason = f"{quoted(name)} is not on the roster, nor a line of the statistics such as ann/bob."
    return Refusal("no_such_line", reason)
