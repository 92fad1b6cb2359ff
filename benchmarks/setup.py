"""Import and set-up with a town's feed, beside Companion's first release.

A home that has been spoken to also loads the sentences, after its set-up.
"""

import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from devkit.instance import INTEGRATION, Instance

from ._measure import Cost, cold_start, running
from .garbage import SHARED, Town

FIRST_RELEASE = "9803db9"
STARTS = 7
# Time for the sentences to load.
SPOKEN_TO_SECONDS = 3


async def _unpack(commit: str, folder: Path) -> None:
    git = await asyncio.create_subprocess_shell(
        f"git archive {commit}:custom_components/companion | tar -x -C '{folder}'",
        cwd=INTEGRATION.parent.parent,
    )
    if await git.wait():
        raise RuntimeError(f"This needs a clone that has commit {commit}")


async def _follow(home: Instance, town: Town) -> None:
    await home.add_companion()
    await home.call("companion.import_garbage", url=f"{town.url}/route.json")


async def main() -> None:
    """Start each in a Home Assistant of its own, turn about, and print the medians."""
    with TemporaryDirectory() as folder:
        await _unpack(FIRST_RELEASE, Path(folder))
        async with (
            Town() as town,
            running(configuration=SHARED) as silent,
            running(configuration=SHARED) as spoken_to,
            running(configuration=SHARED, integration=Path(folder)) as first,
        ):
            for home in (silent, spoken_to, first):
                await _follow(home, town)
            await spoken_to.call("conversation.process", text="明日は何ゴミ？")
            rounds = [
                [
                    await cold_start(silent, silent.entry_id),
                    await cold_start(spoken_to, spoken_to.entry_id, SPOKEN_TO_SECONDS),
                    await cold_start(first, first.entry_id),
                ]
                for _ in range(STARTS)
            ]
    medians = (
        Cost(*map(median, zip(*costs, strict=True)))
        for costs in zip(*rounds, strict=True)
    )
    print(f"{'':<28}{'Silent':>16}{'Spoken to':>16}{FIRST_RELEASE:>9}")
    labels = ("Until it is loaded, ms", "CPU time until at rest, ms", "Memory, MB")
    for label, *ours, theirs in zip(labels, *medians, strict=True):
        cells = "".join(f"{each:10.1f}{each / theirs:6.0%}" for each in ours)
        print(f"{label:<28}{cells}{theirs:9.1f}")
