"""A real Home Assistant, and the stand-ins that it talks to."""

from datetime import datetime
import re

from playwright.async_api import expect
import pytest
import time_machine

from devkit.instance import Instance
from devkit.standins.bridge import Bridge
from devkit.standins.line import Line

_OUR_COMPLAINT = re.compile(r"(?:ERROR|WARNING).*[Cc]ompanion.*|.*blocking call.*")
_EXPECTED = re.compile("has not been tested by Home Assistant|Could not reach")

# Other tests' instances and browsers share the machine.
expect.set_options(timeout=30_000)


def complaints(instance):
    """Return the warnings and errors that an instance logged of Companion."""
    found = _OUR_COMPLAINT.findall(instance.log)
    return [line for line in found if not _EXPECTED.search(line)]


@pytest.fixture
def clock(request):
    """The running clock, as `@pytest.mark.at` set it."""
    (moment,) = request.node.get_closest_marker("at").args
    with time_machine.travel(datetime.fromisoformat(moment).timestamp()) as traveller:
        yield traveller


@pytest.fixture
async def home(tmp_path, request):
    """Companion, set up in a real Home Assistant that logs no complaint of it.

    It shares the test's clock where the test has the `at` mark.
    """
    timed = request.node.get_closest_marker("at") is not None
    if timed:
        request.getfixturevalue("clock")
    async with Instance(tmp_path / "config", shares_clock=timed) as instance:
        await instance.add_companion()
        yield instance
    allowed = request.node.get_closest_marker("logs")
    found = complaints(instance)
    assert [x for x in found if not (allowed and re.search(allowed.args[0], x))] == []


@pytest.fixture
async def bridge():
    async with Bridge() as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
async def line():
    async with Line() as standin:
        yield standin
    assert standin.violations == []
