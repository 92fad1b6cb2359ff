"""Runs a sample household in a real Home Assistant on loopback, until Ctrl-C."""

import argparse
import asyncio
from pathlib import Path
import signal
import tempfile

from . import sample
from .instance import PASSWORD, USERNAME, Instance

_WELCOME = """
Companion is running at {url}
Log in as "{username}" with the password "{password}".

Send it an alert:
  curl --data '🔴 [node] nas2' {alerts}

What the stand-ins receive appears below. Ctrl-C ends the demo and deletes its data.
"""


async def _run(options: argparse.Namespace, folder: Path) -> None:
    print("Starting Home Assistant...", flush=True)
    async with (
        sample.outside(lambda text: print(f"  {text}", flush=True)) as world,
        Instance(
            folder,
            port=options.port,
            language=options.language,
            configuration=sample.CONFIGURATION,
        ) as home,
    ):
        await home.add_companion()
        alerts = await sample.furnish(home, world, live_weather=options.live_weather)
        await sample.add_dashboard(home)
        if options.review:
            await sample.add_model(home, world, review="all")
        welcome = _WELCOME.format(
            url=home.url, username=USERNAME, password=PASSWORD, alerts=alerts
        )
        print(welcome, flush=True)
        ended = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, ended.set)
        await ended.wait()


def main() -> None:
    """Read the options, and run."""
    parser = argparse.ArgumentParser(prog="./dev demo", description=__doc__)
    parser.add_argument("--port", type=int, help="by default, any free one")
    parser.add_argument("--language", choices=("ja", "en"), default="ja")
    parser.add_argument(
        "--live-weather",
        action="store_true",
        help="ask the real Open-Meteo and Ministry of the Environment",
    )
    parser.add_argument(
        "--review",
        action="store_true",
        help="word notices with a stand-in model, and hold them in the panel's Review",
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="companion-demo-") as folder:
        asyncio.run(_run(options, Path(folder) / "config"))


if __name__ == "__main__":
    main()
