import asyncio

from pubprotocol import names
from pubserver.store.store import Store


async def admitted(directory, *newcomers):
    """Who is known after a run of the pub in which these ask for their names all at once."""
    store = Store(directory)
    await asyncio.gather(
        *(
            store.people.register(name, name, names.likenesses(name), name.encode(), 0)
            for name in newcomers
        )
    )
    known = {person.name for person in await store.people.everyone()}
    await store.close()
    return known


async def test_a_name_is_still_guarded_after_its_likeness_has_changed(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(names, "likenesses", lambda name: {name[::-1]})
        await admitted(tmp_path, "ann", "nod")
    # The second has a Cyrillic letter. The last is what "nod" used to look like.
    assert await admitted(tmp_path, "bob", "\u0430nn", "don") == {"ann", "nod", "bob", "don"}


async def test_two_names_that_have_come_to_look_alike_both_stay(tmp_path, monkeypatch):
    await admitted(tmp_path, "ann", "amy")
    monkeypatch.setattr(names, "likenesses", lambda name: {name[0]})
    assert await admitted(tmp_path, "abe", "bob") == {"ann", "amy", "bob"}
