"""A relay on loopback that is as slow as Lighthouse's "slow 4G", for pages and sockets alike."""

import asyncio
import threading
from contextlib import suppress

ROUND_TRIP_S = 0.150
DOWN_BITS_PER_S = 1_600_000
UP_BITS_PER_S = 750_000
_PACKET = 1460


class _Direction:
    """All connections share it, a packet at a time."""

    def __init__(self, bits_per_s):
        self._bits_per_s = bits_per_s
        self._free_at = 0
        self.bytes = 0

    async def carry(self, reader, writer, opens_at):
        loop = asyncio.get_running_loop()
        await asyncio.sleep(opens_at - loop.time())
        with suppress(OSError):
            while packet := await reader.read(_PACKET):
                self.bytes += len(packet)
                self._free_at = max(self._free_at, loop.time()) + 8 * len(packet) / self._bits_per_s
                loop.call_at(self._free_at + ROUND_TRIP_S / 2, _deliver, writer, packet)
                # Early, since a late timer would leave the line idle.
                await asyncio.sleep(self._free_at - loop.time() - 0.01)
        loop.call_at(max(self._free_at, loop.time()) + ROUND_TRIP_S, writer.close)


def _deliver(writer, packet):
    if not writer.is_closing():
        writer.write(packet)


class SlowNetwork:
    """Opening a connection costs a round trip, as TCP's handshake does."""

    def __init__(self, port):
        self._port = port
        self._writers = []
        self.down, self.up = _Direction(DOWN_BITS_PER_S), _Direction(UP_BITS_PER_S)

    def hang_up(self):
        """As time does between two visits."""
        for writer in self._writers:
            self._loop.call_soon_threadsafe(writer.close)

    async def _connect(self, near_reader, near_writer):
        opens_at = self._loop.time() + ROUND_TRIP_S
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += [near_writer, far_writer]
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self.up.carry(near_reader, far_writer, opens_at),
                self.down.carry(far_reader, near_writer, opens_at),
            )

    async def _serve(self, listening):
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        listening.set()
        await self._stopped.wait()
        server.close()

    def __enter__(self):
        listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(listening)))
        self._thread.start()
        listening.wait()
        return self

    def __exit__(self, *_):
        self.hang_up()
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()
