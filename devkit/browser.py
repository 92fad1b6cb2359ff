"""Chromium and Firefox, logged in to an instance."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
import json
from pathlib import Path
import shutil
from typing import Any

import aiohttp
from playwright.async_api import Page, async_playwright

from .instance import Instance, free_port, until

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

# Looks through shadow roots.
_FIND = """
const find = (selector, within = document) => {
  const root = within.shadowRoot ?? within;
  return root.querySelector(selector) ?? [...root.querySelectorAll("*")]
    .map((x) => x.shadowRoot && find(selector, x)).find(Boolean);
};
"""


def _log_in(instance: Instance, language: str) -> str:
    """Return a script that stores the instance's token and a language."""
    tokens = {
        "access_token": instance.token,
        "token_type": "Bearer",
        "hassUrl": instance.url,
        "clientId": f"{instance.url}/",
        "expires": 2**50,
        "expires_in": 2**30,
    }
    stored = {
        "hassTokens": json.dumps(tokens),
        "selectedLanguage": json.dumps(language),
    }
    return f"Object.assign(localStorage, {json.dumps(stored)})"


@asynccontextmanager
async def open_page(
    instance: Instance, *, language: str = "ja", **context: Any
) -> AsyncIterator[Page]:
    """Yield a page. `context` takes Playwright's options, such as `viewport`."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"]
        )
        page = await browser.new_page(
            base_url=instance.url, locale=language, timezone_id="Asia/Tokyo", **context
        )
        await page.add_init_script(_log_in(instance, language))
        yield page
        await browser.close()


class Firefox:
    """One tab, over WebDriver BiDi: Playwright needs commands that ESR lacks."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self.tab = ""

    async def send(self, method: str, **params: Any) -> Any:
        """Run a command, and return its result."""
        await self._socket.send_json({"id": 1, "method": method, "params": params})
        answer = await self._socket.receive_json()
        if answer["type"] != "success" or "exceptionDetails" in answer["result"]:
            raise RuntimeError(f"{method}: {answer}")
        return answer["result"]

    async def run(self, script: str) -> Any:
        """Return the plain value that a function's body returns. It can use `find`."""
        answer = await self.send(
            "script.evaluate",
            expression=f"(() => {{{_FIND}{script}}})()",
            target={"context": self.tab},
            awaitPromise=False,
        )
        return answer["result"].get("value")

    async def shows(self, element: str, text: str) -> None:
        """Wait until a custom element has a text."""
        content = f"find({json.dumps(element)})?.shadowRoot.textContent"
        await self._until(f"return {content}.includes({json.dumps(text)})")

    async def click(self, selector: str) -> None:
        """Click something, once it is there."""
        await self._until(
            f"const x = find({json.dumps(selector)}); x?.click(); return !!x"
        )

    async def _until(self, script: str) -> None:
        await until(lambda: self.run(script), seconds=60, every=0.25)

    async def visit(self, instance: Instance, path: str, language: str = "ja") -> None:
        """Open a page, logged in."""
        go = {"context": self.tab, "wait": "complete"}
        blank = f"{instance.url}/robots.txt"
        await self.send("browsingContext.navigate", url=blank, **go)
        await self.run(_log_in(instance, language))
        await self.send("browsingContext.navigate", url=instance.url + path, **go)


@asynccontextmanager
async def open_firefox(profile: Path) -> AsyncIterator[Firefox]:
    """Yield Debian's Firefox, with its files in a new folder."""
    port = free_port()
    await asyncio.to_thread(profile.mkdir)
    process = await asyncio.create_subprocess_exec(
        *("firefox-esr", "--headless", "--no-remote", "--profile", profile),
        f"--remote-debugging-port={port}",
        stderr=asyncio.subprocess.DEVNULL,
    )
    try:
        await until((profile / "WebDriverBiDiServer.json").exists)
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"ws://127.0.0.1:{port}/session") as socket,
        ):
            firefox = Firefox(socket)
            await firefox.send("session.new", capabilities={})
            opened = await firefox.send("browsingContext.create", type="tab")
            firefox.tab = opened["context"]
            yield firefox
    finally:
        process.terminate()
        await process.wait()
