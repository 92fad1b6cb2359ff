"""A sender and a bridge on bare sockets, far quicker than the server between them."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, suppress
import json
import re

from yarl import URL

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


async def _read(stream: asyncio.StreamReader) -> bytes:
    """Read one HTTP message, and return its head."""
    head = await stream.readuntil(b"\r\n\r\n")
    if length := _LENGTH.search(head):
        await stream.readexactly(int(length[1]))
    return head


def request(address: URL, message: str) -> bytes:
    """Return the request that posts an alert."""
    body = json.dumps({"message": message}, ensure_ascii=False).encode()
    return (
        f"POST {address.path} HTTP/1.1\r\nHost: {address.authority}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    ).encode() + body


async def send(address: URL, requests: Iterator[bytes]) -> None:
    """Make requests on one connection, each after the answer to the last."""
    reader, writer = await asyncio.open_connection(address.host, address.port)
    with closing(writer):
        for each in requests:
            writer.write(each)
            if not (head := await _read(reader)).startswith(b"HTTP/1.1 200"):
                raise RuntimeError(head.decode())


class Robot:
    """A bridge that takes any sender's lines, and tells when it has enough."""

    def __init__(self, delay: float) -> None:
        self._delay = delay
        self._lines = 0
        self._wanted = 0
        self._enough = asyncio.Event()

    async def hear(self, lines: int) -> None:
        """Return after some more lines."""
        self._wanted = self._lines + lines
        self._enough.clear()
        if lines:
            await self._enough.wait()

    async def serve(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        """Answer each request on a connection after the delay."""
        with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
            while await _read(reader):
                await asyncio.sleep(self._delay)
                writer.write(b"HTTP/1.1 204 No Content\r\n\r\n")
                self._lines += 1
                if self._lines == self._wanted:
                    self._enough.set()
