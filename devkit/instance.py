"""A real Home Assistant process on loopback, driven as its frontend would."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from functools import cache
import json
import os
from pathlib import Path
import signal
import socket
import subprocess
import sys
from tempfile import TemporaryDirectory
import time
from typing import Any, Self

import aiohttp

USERNAME = "demo"
PASSWORD = "companion"
INTEGRATION = Path(__file__).parent.parent / "custom_components" / "companion"

_CONFIGURATION = """\
homeassistant:
  name: Home
  latitude: 35.167
  longitude: 136.965
  elevation: 51
  time_zone: Asia/Tokyo
  country: JP
  currency: JPY
  unit_system: metric
  language: {language}
frontend:
config:
automation: !include automations.yaml
"""
_CREATE_OWNER = Path(__file__).with_name("create_owner.py")
_CLOCK = Path(__file__).with_name("clock")


async def until(
    probe: Callable[[], Any], seconds: float = 60, every: float = 0.05
) -> Any:
    """Return the first result of a probe that is true."""
    deadline = time.monotonic() + seconds
    while True:
        result = probe()
        value = await result if isinstance(result, Awaitable) else result
        if value:
            return value
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still {value!r} after {seconds} seconds")
        await asyncio.sleep(every)


def free_port() -> int:
    """Return a loopback port that nothing listens on."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port: int = probe.getsockname()[1]
        return port


@cache
def _owner(python: str) -> tuple[str, dict[str, bytes]]:
    """Return an owner's token and files, which take seconds to make."""
    with TemporaryDirectory() as folder:
        command = (python, "-P", _CREATE_OWNER, folder, USERNAME, PASSWORD)
        token = subprocess.check_output(command, text=True).strip()
        files = Path(folder).glob(".storage/auth*")
        return token, {file.name: file.read_bytes() for file in files}


class Instance:
    """Home Assistant in a folder of its own, with an owner and no onboarding."""

    def __init__(
        self,
        folder: Path,
        *,
        port: int | None = None,
        language: str = "ja",
        configuration: str = "",
        integration: Path | None = INTEGRATION,
        python: str = sys.executable,
        shares_clock: bool = False,
    ) -> None:
        self.folder = folder
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.token = ""
        self.entry_id = ""
        self.process: asyncio.subprocess.Process | None = None
        self.session: aiohttp.ClientSession
        self._python = python
        self._shares_clock = shares_clock
        self._write_files(language, configuration, integration)

    def _write_files(
        self, language: str, configuration: str, integration: Path | None
    ) -> None:
        (self.folder / ".storage").mkdir(parents=True)
        (self.folder / "automations.yaml").write_text("[]\n")
        (self.folder / "configuration.yaml").write_text(
            _CONFIGURATION.format(language=language) + configuration, encoding="utf-8"
        )
        if integration:
            (self.folder / "custom_components").mkdir()
            (self.folder / "custom_components" / "companion").symlink_to(integration)
        self._store("http", 1, {"server_host": ["127.0.0.1"], "server_port": self.port})
        steps = ["user", "core_config", "analytics", "integration"]
        self._store("onboarding", 4, {"done": steps})
        # Disabled, so that it does not call out.
        marketplace = {
            "entry_id": "marketplace",
            "domain": "marketplace",
            "title": "Marketplace",
            "data": {},
            "source": "system",
            "version": 1,
            "disabled_by": "user",
        }
        self._store("core.config_entries", 1, {"entries": [marketplace]})

    def _store(self, key: str, version: int, data: Mapping[str, Any]) -> None:
        stored = {"version": version, "minor_version": 1, "key": key, "data": data}
        (self.folder / ".storage" / key).write_text(json.dumps(stored))

    async def __aenter__(self) -> Self:
        self.token, files = await asyncio.to_thread(_owner, self._python)
        for name, content in files.items():
            (self.folder / ".storage" / name).write_bytes(content)
        self.session = aiohttp.ClientSession(
            self.url, headers={"Authorization": f"Bearer {self.token}"}
        )
        try:
            await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.stop()
        await self.session.close()

    async def launch(self) -> None:
        """Start the process, without waiting for it."""
        with (self.folder / "output.log").open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(self._python, "-m", "homeassistant", "--skip-pip", "-c", self.folder),
                cwd=self.folder,
                stdout=log,
                stderr=log,
                env=self._environment(),
            )

    def _environment(self) -> dict[str, str] | None:
        if not self._shares_clock:
            return None
        clock = {"PYTHONPATH": str(_CLOCK), "COMPANION_CLOCK": self._write_time()}
        return {**os.environ, **clock}

    def _write_time(self) -> str:
        (file := self.folder / "clock").write_text(str(time.time()))
        return str(file)

    def follow_clock(self) -> None:
        """With `shares_clock`, jump to the time that this process has travelled to."""
        self._write_time()
        if self.process:
            self.process.send_signal(signal.SIGUSR1)

    async def start(self) -> None:
        """Start the process, and wait until it is running."""
        await self.launch()
        await until(self.is_running, 90, 0.2)

    async def is_running(self) -> bool:
        """Return whether it has finished starting."""
        if self.process is None or self.process.returncode is not None:
            raise RuntimeError(f"Home Assistant ended:\n{self.log}")
        try:
            return bool((await self.get("/api/core/state"))["state"] == "RUNNING")
        except aiohttp.ClientError:
            return False

    async def stop(self) -> None:
        """Shut down in good order."""
        if self.process and self.process.returncode is None:
            self.process.terminate()
            await self.process.wait()

    async def kill(self) -> None:
        """End the process with SIGKILL."""
        if self.process:
            self.process.kill()
            await self.process.wait()

    @property
    def log(self) -> str:
        """Return all that it has printed."""
        return (self.folder / "output.log").read_text(encoding="utf-8")

    async def get(self, path: str) -> Any:
        """Read from the REST API."""
        async with self.session.get(path, raise_for_status=True) as response:
            return await response.json()

    async def post(self, path: str, body: Any) -> Any:
        """Write to the REST API."""
        async with self.session.post(path, json=body) as response:
            if not response.ok:
                raise RuntimeError(f"{path}: {response.status} {await response.text()}")
            return await response.json()

    @asynccontextmanager
    async def socket(self) -> AsyncIterator[aiohttp.ClientWebSocketResponse]:
        """Yield a websocket that is signed in."""
        async with self.session.ws_connect("/api/websocket", max_msg_size=0) as socket:
            await socket.receive_json()
            await socket.send_json({"type": "auth", "access_token": self.token})
            await socket.receive_json()
            yield socket

    async def command(self, command_type: str, **fields: Any) -> Any:
        """Run one websocket command."""
        async with self.socket() as socket:
            await socket.send_json({"id": 1, "type": command_type, **fields})
            answer = await socket.receive_json()
        if not answer["success"]:
            raise RuntimeError(f"{command_type}: {answer['error']}")
        return answer["result"]

    async def call(self, action: str, **data: Any) -> None:
        """Run an action such as `companion.say`."""
        await self.post(f"/api/services/{action.replace('.', '/')}", data)

    async def ask(self, action: str, **data: Any) -> Any:
        """Run an action, and return its response."""
        path = f"/api/services/{action.replace('.', '/')}?return_response"
        return (await self.post(path, data))["service_response"]

    async def flow(self, path: str, handler: Any, *answers: Mapping[str, Any]) -> Any:
        """Fill in a flow's forms, leaving any further ones as they are."""
        step = await self.post(path, {"handler": handler})
        remaining = list(answers)
        while step["type"] == "form" and not step["errors"]:
            answer = remaining.pop(0) if remaining else {}
            step = await self.post(f"{path}/{step['flow_id']}", answer)
        if step["type"] != "create_entry":
            raise RuntimeError(f"{handler}: {step.get('errors') or step}")
        return step

    async def add_integration(self, domain: str, *answers: Mapping[str, Any]) -> str:
        """Add a config entry, and return its id."""
        done = await self.flow("/api/config/config_entries/flow", domain, *answers)
        entry_id: str = done["result"]["entry_id"]
        return entry_id

    async def add_companion(self) -> None:
        """Set Companion up, and wait the second that its entry takes to be saved."""
        self.entry_id = await self.add_integration("companion")
        await until(lambda: any(x["entry_id"] == self.entry_id for x in self._stored()))

    async def set_options(self, **answer: Any) -> None:
        """Fill in Companion's options form."""
        await self.flow(
            "/api/config/config_entries/options/flow", self.entry_id, answer
        )

    async def add(self, subentry_type: str, *answers: Mapping[str, Any]) -> Any:
        """Add a subentry, and return its stored form once that is on disk."""
        path = "/api/config/config_entries/subentries/flow"
        done = await self.flow(path, [self.entry_id, subentry_type], *answers)
        return await until(lambda: self._stored_subentry(subentry_type, done["title"]))

    def _stored(self) -> Any:
        stored = json.loads((self.folder / ".storage/core.config_entries").read_bytes())
        return stored["data"]["entries"]

    def _stored_subentry(self, subentry_type: str, title: str) -> Any:
        for entry in self._stored():
            for each in entry.get("subentries", ()):
                if (each["subentry_type"], each["title"]) == (subentry_type, title):
                    return each
        return None

    async def automate(self, blueprint: str, **inputs: Any) -> None:
        """Make an automation from one of Companion's blueprints."""
        use = {"path": f"companion/{blueprint}.yaml", "input": inputs}
        await self.post(
            f"/api/config/automation/config/{blueprint}",
            {"alias": blueprint, "use_blueprint": use},
        )
        await until(lambda: self.state(f"automation.{blueprint}"))

    async def state(self, entity_id: str) -> Any:
        """Return an entity's state object, or None."""
        async with self.session.get(f"/api/states/{entity_id}") as response:
            return await response.json() if response.ok else None
