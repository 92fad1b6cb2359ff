"""Short ways to ask a household about its garbage."""

import pytest

from homeassistant.exceptions import ServiceValidationError


async def days(home, start, end=None):
    return (await home.call("get_garbage", start=start, end=end or start))["days"]


async def dates_of(home, name, start, end):
    """Return a category's dates as MM-DD."""
    found = await days(home, start, end)
    return [day[5:] for day, names in found.items() if name in names]


async def rules(home):
    listed = await home.call("list_garbage")
    return {each["name"]: each["rule"] for each in listed["categories"]}


async def refusal(home, action, **data):
    with pytest.raises(ServiceValidationError) as caught:
        await home.call(action, **data)
    return caught.value


def subentry(home, title):
    return next(each for each in home.entry.subentries.values() if each.title == title)


def route(days, period="2026-04--2027-03", **more):
    """Return a route as japan-gomi-data publishes it."""
    labels = {
        "burn": {"label": "可燃ごみ", "short": "可燃", "color": "#AA0000"},
        "paper": {"label": "古紙、古着", "short": "紙", "color": "#00AA00"},
    }
    return {"period": period, "labels": labels, "days": days, **more}
