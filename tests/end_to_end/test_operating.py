import asyncio
import re
from urllib.request import ProxyHandler, build_opener

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.end_to_end.evening import Evening


async def fetch(url):
    with await asyncio.to_thread(build_opener(ProxyHandler({})).open, url) as response:
        return response.read().decode()


async def test_the_health_check_answers_and_a_browser_is_refused(tmp_path):
    async with Evening(tmp_path, no_tls=1) as evening:
        assert await fetch(f"http://{evening.pub.address}/healthz") == "ok\n"
        assert "Metrics" not in evening.pub.said
        with pytest.raises(InvalidStatus, match="403"):
            await connect(evening.pub.url, origin="https://example.org", proxy=None)


async def test_metrics_count_people_tables_and_moves_and_name_nobody(tmp_path):
    async with Evening(tmp_path, metrics_port=0) as evening:
        await evening.table_of("annabel", "COMP", "COMP", "COMP")
        metrics = await fetch(re.search(r"Metrics: (\S+)", evening.pub.said)[1])
    for line in ("pub_people 1.0", "pub_tables 1.0", 'pub_moves_total{game="bridge"} 1.0'):
        assert line in metrics.splitlines()
    assert "annabel" not in metrics
