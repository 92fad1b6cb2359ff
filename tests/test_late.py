"""Loading a module when it is first needed."""

import asyncio
import sys
import threading

import pytest

from custom_components.companion.runtime.late import LateModule

SOURCE = """
import threading
THREAD = threading.get_ident()
async def async_double(number):
    return 2 * number
"""


@pytest.fixture
def late(hass, tmp_path, monkeypatch):
    (tmp_path / "doubling.py").write_text(SOURCE)
    monkeypatch.syspath_prepend(tmp_path)
    yield LateModule("doubling")
    sys.modules.pop("doubling", None)


async def test_the_first_call_imports_off_the_event_loop(late):
    double = late.async_double
    assert "doubling" not in sys.modules

    assert await asyncio.gather(double(2), double(number=3)) == [4, 6]
    assert threading.get_ident() != (await late.async_import()).THREAD


async def test_a_caller_that_gives_up_stops_no_other(late):
    first, second = (asyncio.create_task(late.async_double(n)) for n in (1, 2))
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    first.cancel()

    assert await second == 4
