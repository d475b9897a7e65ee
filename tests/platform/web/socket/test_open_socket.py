"""What is held back for a socket whose reader is behind."""

import asyncio

from samegrid.web.socket.open_socket import OpenSocket
from samegrid.web.socket.outlet import Outlet


def test_only_the_latest_news_is_kept_but_every_answer_is():
    written = []

    async def scenario():
        outlet = Outlet(written.append)
        socket = OpenSocket("player", "", "", outlet)
        outlet.pause()
        for seq in range(100_000):
            await socket.send_text(f"progress {seq}".ljust(100), "rival")
            if seq < 2:
                await socket.send_text(f"ack {seq}")
        assert written == []
        outlet.resume()
        await socket.send_text("pong")

    asyncio.run(scenario())
    assert [text.strip() for text in written] == ["ack 0", "ack 1", "progress 99999", "pong"]
