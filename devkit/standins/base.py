"""What every stand-in does: serve on loopback, and fail on demand."""

from abc import ABC, abstractmethod
import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
import socket
from typing import Literal, Self

from aiohttp import web

# A status is answered in place of handling. "drop" handles the request and then cuts
# the connection; "stall" holds it, unhandled, until `release`.
type Fault = int | Literal["drop", "stall"] | None


class StandIn(ABC):
    """A server on 127.0.0.1 that keeps its port across `stop` and `start`."""

    def __init__(self) -> None:
        self.port = 0
        # What befalls the next requests, and after those every request.
        self.faults: deque[Fault] = deque()
        self.always: Callable[[], Fault] = lambda: None
        self.show: Callable[[str], None] = lambda _text: None
        self.request_count = 0
        self.latest_path = ""
        self._released = asyncio.Event()
        self._runner: web.AppRunner | None = None
        self._reservation: socket.socket | None = None

    @abstractmethod
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        """Return what it serves."""

    @property
    def url(self) -> str:
        """Return its address, with no path."""
        return f"http://127.0.0.1:{self.port}"

    async def start(self) -> None:
        """Listen."""
        app = web.Application(middlewares=[self._misbehave])
        app.add_routes(self.routes())
        self._runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]
        self._free_port()

    async def stop(self) -> None:
        """Stop listening, so that connections are refused."""
        self.release()
        if self._runner:
            await self._runner.cleanup()
            self._runner = None
            # Or a test that runs beside this one could be given the port.
            self._reservation = socket.socket()
            self._reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            self._reservation.bind(("127.0.0.1", self.port))

    def release(self) -> None:
        """Answer the stalled requests with 503."""
        self._released.set()
        self._released = asyncio.Event()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.stop()
        self._free_port()

    def _free_port(self) -> None:
        if self._reservation:
            self._reservation.close()
            self._reservation = None

    @web.middleware
    async def _misbehave(
        self,
        request: web.Request,
        handler: Callable[[web.Request], Awaitable[web.StreamResponse]],
    ) -> web.StreamResponse:
        self.request_count += 1
        self.latest_path = request.path
        fault = self.faults.popleft() if self.faults else self.always()
        if fault == "stall":
            await self._released.wait()
            fault = 503
        if isinstance(fault, int):
            return web.json_response({"message": "stand-in fault"}, status=fault)
        response = await handler(request)
        if fault == "drop" and request.transport:
            request.transport.abort()
        return response
