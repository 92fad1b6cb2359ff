"""A RoBoHoN that runs a Robrick program in real Blockly, and notes what it says."""

import asyncio
import json
from pathlib import Path
from typing import Any, Self

import aiohttp

_RUNNER = Path(__file__).parents[2] / "e2e" / "robrick" / "run.js"
# The program's pauses pass this much faster.
_SPEED = 100


class Robohon:
    """Moves on only within `run`, so a test can change things between its steps."""

    def __init__(self, program: Path) -> None:
        self.spoken: list[str] = []
        self.motions: list[str] = []
        self.pauses: list[float] = []
        # So many of the next requests arrive, but their answers do not.
        self.answers_to_lose = 0
        # What people will say when it listens, in turn; after that, nothing.
        self.to_hear: list[str] = []
        self._heard = ""
        self._program = program

    async def __aenter__(self) -> Self:
        pipe = asyncio.subprocess.PIPE
        self._process = await asyncio.create_subprocess_exec(
            "node", _RUNNER, self._program, stdin=pipe, stdout=pipe
        )
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self._process.communicate(b"")

    async def run(self, until: str = "robohon_wait") -> bool:
        """Run up to the end of a block; return False if the program ended first."""
        process = self._process
        assert process.stdin
        assert process.stdout
        while line := await process.stdout.readline():
            step = json.loads(line)
            result = await self._do(step["act"], step["inputs"])
            process.stdin.write(json.dumps(result).encode() + b"\n")
            if step["act"] == until:
                return True
        if await process.wait():
            raise RuntimeError("The program failed")
        return False

    async def _do(self, act: str, inputs: dict[str, Any]) -> str | None:
        if act == "request":
            return await self._request(inputs)
        if act == "robohon_listenwaitany":
            self._heard = self.to_hear.pop(0) if self.to_hear else ""
        if act == "robohon_lastlistenword":
            return self._heard
        if "WORD" in inputs:
            self.spoken.append(inputs["WORD"])
        if "MOTION" in inputs:
            self.motions.append(inputs["MOTION"])
        if "SEC" in inputs:
            self.pauses.append(inputs["SEC"])
            await asyncio.sleep(inputs["SEC"] / _SPEED)
        return None

    async def _request(self, request: dict[str, Any]) -> str:
        """Return the body whatever the status, or nothing if there is no answer."""
        try:
            async with aiohttp.request(**request) as response:
                body = await response.text()
        except aiohttp.ClientError:
            return ""
        if self.answers_to_lose:
            self.answers_to_lose -= 1
            return ""
        return body
