import asyncio

import pytest

from pubprotocol.messages.answers import PairingCode
from pubprotocol.messages.client import Pair
from pubprotocol.messages.server import Welcome
from pubprotocol.refusal import Refusal
from pubserver.house.guards.limits import Limits
from pubserver.house.guards.pairing import PairingCodes
from pubserver.house.guards.quotas import Quotas
from tests.server.house.pub import Pub, hello

LAPTOP, PHONE = "laptop-" * 4, "phone-" * 4


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


async def turned_away(pub, name, **fields):
    with pytest.raises(Refusal) as refusal:
        await pub.enter(name, **fields)
    return refusal.value


async def code_for(client):
    await client.do(Pair())
    return client.last(PairingCode).code


@pytest.mark.parametrize(
    ("owned", "copies"),
    [
        ("ann", ["ann", "ANN", "ａnn", "аnn", "ΑΝΝ", "ɑnn", "𝐚nn"]),
        ("bill", ["BILL", "biII", "bi11", "bіll"]),
        ("BILL", ["bill", "B1LL", "BlLL", "biII"]),
        ("Ian", ["ian", "lan", "1an"]),
        ("bob", ["b0b", "bοb", "ВОВ"]),
        ("Straße", ["strasse"]),
    ],
)
async def test_nobody_can_take_a_name_by_any_spelling_of_it(pub, owned, copies):
    await pub.enter(owned, token=LAPTOP)
    await pub.restart()
    for copy in copies:
        refusal = await turned_away(pub, copy, token=PHONE)
        assert refusal.code == "name_taken"
        assert owned in refusal.reason
        assert "--name" in refusal.reason
    assert [(p.name, len(p.devices)) for p in await pub.store.people.everyone()] == [(owned, 1)]


async def test_of_several_who_ask_for_one_name_at_once_only_one_gets_it(pub):
    names = ["bob", "bob", "BOB", "b0b", "bοb"]
    tries = [pub.enter(name, token=f"{n}" * 20) for n, name in enumerate(names)]
    results = await asyncio.gather(*tries, return_exceptions=True)
    assert [r.code for r in results if isinstance(r, Refusal)] == ["name_taken"] * 4
    assert len(await pub.store.people.everyone()) == 1


async def test_the_owner_may_type_the_name_in_any_case_and_own_a_second(pub):
    await pub.enter("Ann", token=LAPTOP)
    assert (await pub.enter("ANN", token=LAPTOP)).last(Welcome).name == "Ann"
    assert (await pub.enter("bob", token=LAPTOP)).last(Welcome).name == "bob"


async def test_a_pairing_code_adds_one_device_for_good(pub):
    ann = await pub.enter("ann", token=LAPTOP)
    code = await code_for(ann)
    typed = code.lower().replace("-", " ")
    phone = await pub.enter("any login", token=PHONE, pairing_code=typed)
    assert phone.last(Welcome).name == "ann"
    assert ann.talk[-1] == "Another device can now play as ann."
    assert (await turned_away(pub, "eve", pairing_code=code)).code == "wrong_pairing_code"
    await pub.restart()
    for token in (LAPTOP, PHONE):
        assert (await pub.enter("ann", token=token)).last(Welcome).name == "ann"


async def test_two_devices_cannot_share_a_code_by_coming_together(pub):
    code = await code_for(await pub.enter("ann"))
    tries = [pub.enter("ann", token=token, pairing_code=code) for token in (LAPTOP, PHONE)]
    results = await asyncio.gather(*tries, return_exceptions=True)
    assert [r.code for r in results if isinstance(r, Refusal)] == ["wrong_pairing_code"]
    assert len((await pub.store.people.find("ann")).devices) == 2


async def test_a_pairing_code_opens_only_its_own_name(pub):
    await pub.enter("ann")
    code = await code_for(await pub.enter("eve"))
    assert (await pub.enter("ann", token=PHONE, pairing_code=code)).last(Welcome).name == "eve"
    assert (await turned_away(pub, "ann", token=PHONE)).code == "name_taken"


async def test_a_pairing_code_lapses_and_a_new_one_replaces_it(pub):
    pub.house.pairing_codes = PairingCodes(clock := Clock())
    ann = await pub.enter("ann")
    replaced, lapsed = await code_for(ann), await code_for(ann)
    refusal = await turned_away(pub, "ann", token=PHONE, pairing_code=replaced)
    assert refusal.code == "wrong_pairing_code"
    clock.now += ann.last(PairingCode).seconds
    refusal = await turned_away(pub, "ann", token=PHONE, pairing_code=lapsed)
    assert refusal.code == "wrong_pairing_code"


async def test_only_newcomers_need_the_door_code(tmp_path):
    async with Pub(tmp_path, door_code="mine's a pint") as pub:
        assert (await turned_away(pub, "ann")).code == "door_code"
        assert (await turned_away(pub, "ann", door_code="half")).code == "wrong_door_code"
        assert await pub.store.people.everyone() == []
        await pub.enter("ann", door_code="mine's a pint")

        ann = await pub.enter("ann")
        await pub.enter("annie", token=hello("ann").token)
        await pub.enter("ann", token=PHONE, pairing_code=await code_for(ann))
        # A stranger does not learn which names are known.
        assert (await turned_away(pub, "ann", token=LAPTOP)).code == "door_code"


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr("pubserver.house.guards.rate_limiter.monotonic", clock := Clock())
    return clock


@pytest.mark.parametrize("kind", ["door_code", "pairing_code"])
async def test_after_five_wrong_codes_an_address_waits_even_with_the_right_one(
    tmp_path, kind, clock
):
    async with Pub(tmp_path, door_code="pint") as pub:
        ann = await pub.enter("ann", door_code="pint")
        right = {kind: "pint" if kind == "door_code" else await code_for(ann)}

        guesses = [turned_away(pub, f"eve{n}", **{kind: f"guess{n}"}) for n in range(20)]
        codes = [refusal.code for refusal in await asyncio.gather(*guesses)]
        assert codes.count(f"wrong_{kind}") == 5
        assert codes.count("too_many_guesses") == 15
        assert "30 seconds" in (await turned_away(pub, "eve", **right)).reason

        await pub.enter("ann")
        await pub.enter("bob", address="192.0.2.2", door_code="pint")
        clock.now += 30
        await pub.enter("eve", **right)


def test_changing_address_gains_a_guesser_little(clock):
    quotas, looked_at = Quotas(Limits(), None, 0), 0
    for attempt in range(6000):
        clock.now += 0.1
        try:
            quotas.check_turn_to_guess(str(attempt))
        except Refusal:
            continue
        quotas.count_wrong_guess(str(attempt))
        looked_at += 1
    assert 250 < looked_at <= 60 + 600 / 3
