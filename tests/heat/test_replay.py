"""The margins in use are those that the data chooses, and hold in later years."""

import pytest

from benchmarks import heat
from custom_components.companion.sources.heat.estimates import (
    MODEL_MARGIN,
    STATION_MARGIN,
)


@pytest.mark.parametrize(
    ("name", "read", "year", "margin", "caught"),
    [
        ("wbgt-observed.csv", heat.station_hour, 2019, STATION_MARGIN, 0.95),
        ("tokyo-model-vs-station.csv", heat.model_hour, 2024, MODEL_MARGIN, 0.9),
    ],
)
def test_past_summers(shared_data, name, read, year, margin, caught):
    early, later = heat.split(heat.load(shared_data / "heat" / name, read), year)
    assert heat.choose_margin(early) == margin
    said = heat.replay(later, margin)
    score = heat.score(later, said)
    assert score.both / score.dangerous >= caught
    assert score.both / score.warned >= 0.7
    assert max(map(len, said.values())) <= 5
