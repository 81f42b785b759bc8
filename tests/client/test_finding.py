import pytest

from pubclient.link.addresses import as_typed, url_of
from pubclient.link.finding import choose
from pubprotocol.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "url", "shortest"),
    [
        ("Box", "wss://box:7420", "box"),
        ("box:7500", "wss://box:7500", "box:7500"),
        ("[::1]", "wss://[::1]:7420", "[::1]"),
        ("wss://box/pub/", "wss://box:443/pub", "wss://box:443/pub"),
        ("ws://box:7420", "ws://box:7420", "ws://box:7420"),
    ],
)
def test_an_address_has_one_url(typed, url, shortest):
    assert (url_of(typed), as_typed(url), url_of(shortest)) == (url, shortest, url)


@pytest.mark.parametrize(
    "typed", ["", "box:x", "box:70000", "http://box", "a b", "a@b", "a..b", "["]
)
def test_a_bad_address_is_refused(typed):
    with pytest.raises(Refusal, match="is not a HOST"):
        url_of(typed)


async def test_the_person_chooses_among_several_pubs():
    pubs, answers, asked = {"wss://a:7420": "oak", "wss://b:7420": "elm"}, [" 2", "9"], []

    async def ask(question):
        asked.append(question)
        return answers.pop(0)

    assert await choose(pubs, ask) == "wss://b:7420"
    assert "2  elm, at b" in asked[0]
    with pytest.raises(Refusal, match="--server"):
        await choose(pubs, ask)
