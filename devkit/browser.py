"""Chromium, logged in to an instance."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
import json
import shutil
from typing import Any

from playwright.async_api import Page, async_playwright

from .instance import Instance

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@asynccontextmanager
async def open_page(
    instance: Instance, *, language: str = "ja", **context: Any
) -> AsyncIterator[Page]:
    """Yield a page. `context` takes Playwright's options, such as `viewport`."""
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
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"]
        )
        page = await browser.new_page(
            base_url=instance.url, locale=language, timezone_id="Asia/Tokyo", **context
        )
        await page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        yield page
        await browser.close()
