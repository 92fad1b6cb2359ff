"""Kagoshima and Amami share a number in the Ministry's alerts."""

import pytest

from custom_components.companion.sources.heat.ministry_feeds import Point, parse_alerts

from .test_feeds import alert_file


@pytest.mark.parametrize(
    ("number", "area"), [("88836", "奄美地方"), ("88317", "鹿児島県")]
)
def test_a_typed_point_with_no_name_gets_its_own_area(number, area):
    text = alert_file(
        "鹿児島県,88,0,460100,鹿児島,46,0,9,鹿児島:31/枕崎:30,",
        "奄美地方,88,1,460040,鹿児島,46,1,9,笠利:32/名瀬:33,",
    )
    assert parse_alerts(text, Point(number, "", 35.0, 139.0)).area == area
