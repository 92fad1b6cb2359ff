"""Everyday phrasings, and sentences that are not ours. `-s` shows the scores."""

from collections import Counter
from pathlib import Path

import pytest

from .scoring import score

BATCHES = sorted(Path(__file__).with_name("phrasings").glob("*.txt"))


@pytest.mark.parametrize("batch", BATCHES, ids=lambda path: path.stem)
async def test_batch(home, say, meteo, bridge, batch):
    results = await score(home, say, batch)
    print(
        Counter(
            (expected != ["ignore"], verdict) for verdict, _, expected, _ in results
        )
    )
    failures = [" | ".join(map(str, each)) for each in results if each[0] != "right"]
    assert not failures, "\n".join(failures)
