"""Reads the body of a web service's reply, up to a limit."""

from aiohttp import ClientResponse


async def async_read_body(response: ClientResponse, limit: int) -> bytes:
    """Return the body, or raise `ValueError` as soon as it passes `limit` bytes."""
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > limit:
            raise ValueError(f"the reply is over {limit} bytes")
    return bytes(body)
