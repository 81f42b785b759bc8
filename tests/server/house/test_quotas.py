import pytest

from pubprotocol.messages.client import Assign, Guest, Invite, Upload
from pubprotocol.messages.lobby_requests import Leave
from pubprotocol.refusal import Refusal
from pubserver.house.guards.limits import Limits
from pubserver.house.guards.rate_limiter import Allowances
from tests.server.house.pub import Pub


def inviting(*names):
    return Invite(guests=[Guest(name=name) for name in names])


async def test_a_person_may_have_only_so_many_unfinished_games(tmp_path):
    async with Pub(tmp_path, limits=Limits(max_tables=2)) as pub:
        ann, game = await pub.enter("ann"), Invite(game="darts")
        await ann.do(game)
        await ann.do(game)
        assert (await ann.refused(game)).code == "too_many_tables"
        await ann.do(Leave())
        await ann.do(game)


async def test_invitations_received_do_not_use_up_a_persons_tables(tmp_path):
    async with Pub(tmp_path, limits=Limits(max_tables=1)) as pub:
        ann, bob = await pub.enter("ann"), await pub.enter("bob")
        await bob.do(inviting("ann"))
        await ann.do(Invite(game="darts"))
        assert ann.table.table == 2


async def test_a_person_may_send_only_so_many_invitations(tmp_path):
    async with Pub(tmp_path, limits=Limits(max_invitations_per_hour=2)) as pub:
        ann, bob = await pub.enter("ann"), await pub.enter("bob")
        await ann.do(inviting("cat", "dan", "COMP"))
        for request in (inviting("eve"), Assign(seat=1, guest=Guest(name="eve"))):
            assert (await ann.refused(request)).code == "too_many_invitations"
        await ann.do(Assign(seat=1, guest=Guest(name="COMP")))
        await bob.do(inviting("eve"))


async def test_a_person_may_have_only_so_many_files_read(tmp_path):
    async with Pub(tmp_path, limits=Limits(max_files_per_minute=1)) as pub:
        ann = await pub.enter("ann")
        for code in ("bad_file", "too_many_files"):
            await ann.do(Upload(offset=0, data="AAAA"))
            assert (await ann.refused(Invite(prepared=True))).code == code


async def test_an_address_that_has_used_up_its_new_names_keeps_its_old_ones(tmp_path):
    async with Pub(tmp_path, limits=Limits(max_new_names_per_hour=1)) as pub:
        await pub.enter("ann")
        with pytest.raises(Refusal, match="Too many new names"):
            await pub.enter("bob")
        await pub.enter("ann")


def test_an_allowance_comes_back_steadily_and_is_forgotten_when_full(monkeypatch):
    now = 0
    monkeypatch.setattr("pubserver.house.guards.rate_limiter.monotonic", lambda: now)
    rates = Allowances(most=10, seconds=10)
    now = 9
    assert [rates.spend("ann", 10), rates.spend("ann"), rates.spend("bob")] == [True, False, True]
    now = 12
    assert [rates.spend("ann", 4), rates.spend("ann", 3)] == [False, True]
    now = 100
    assert [rates.spend("ann", 11), rates.spend("ann", 10)] == [False, True]
    assert "bob" not in rates._recent | rates._older
