"""A sample household, set up through Companion's own flows and actions."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from .instance import Instance
from .standins.anthropic import Anthropic
from .standins.bridge import Bridge
from .standins.line import TOKEN, USER, Line
from .standins.moe import Moe
from .standins.open_meteo import OpenMeteo, summer_day

# A room whose thermometer and hygrometer are sliders. Give this to the `Instance`.
CONFIGURATION = """\
input_number:
  room_temperature: {name: 室温, min: 10, max: 40, initial: 27}
  room_humidity: {name: 湿度, min: 10, max: 100, initial: 60}
template:
  - sensor:
      - name: Room temperature
        device_class: temperature
        unit_of_measurement: °C
        state: "{{ states('input_number.room_temperature') }}"
      - name: Room humidity
        device_class: humidity
        unit_of_measurement: "%"
        state: "{{ states('input_number.room_humidity') }}"
"""
DASHBOARD = "the-family"
GARBAGE = {
    "燃えるゴミ": "毎週水・土",
    "燃えないゴミ": "第1・3月",
    "びん・缶・プラ": "毎週金",
    "古紙・ペットボトル": "毎週月",
}


@dataclass(frozen=True)
class Outside:
    """The stand-ins for all that the household talks to."""

    line: Line
    bridge: Bridge
    weather: OpenMeteo
    ministry: Moe
    model: Anthropic


@asynccontextmanager
async def outside(
    show: Callable[[str], None] = lambda _text: None,
) -> AsyncIterator[Outside]:
    """Run the stand-ins, which give `show` what they receive."""
    async with (
        Line() as line,
        Bridge() as bridge,
        OpenMeteo(summer_day) as weather,
        Moe() as ministry,
        Anthropic() as model,
    ):
        line.quota = 200
        line.show = bridge.show = weather.show = show
        yield Outside(line, bridge, weather, ministry, model)


async def add_line(home: Instance, line: Line, name: str = "LINE") -> None:
    """Add a LINE recipient that goes to the stand-in."""
    relay = {"api_url": line.url}
    await home.add(
        "line", {"name": name, "token": TOKEN, "to": USER, "advanced": relay}
    )


async def add_webhook(home: Instance, name: str = "サーバー", **fields: object) -> str:
    """Add a webhook listener, and return its address."""
    stored = await home.add("webhook", {"name": name, **fields})
    return f"{home.url}/api/companion/alert/{stored['data']['webhook_id']}"


async def add_place(home: Instance, world: Outside) -> None:
    """Watch the heat at home, by the stand-ins' weather."""
    addresses = {
        "open_meteo_url": world.weather.url,
        "ministry_url": world.ministry.url,
    }
    await home.add("heat", {"advanced": addresses})


async def add_terminals(home: Instance) -> None:
    """Add a mailbox, and a page for old browsers."""
    network = {"address": home.url}
    await asyncio.gather(
        home.add("mailbox", {"name": "居間のロボホン", "network": network}),
        home.add("old_page", {"name": "古いパソコン", "network": network}),
    )


async def add_dashboard(home: Instance) -> None:
    """Add a dashboard with the card on it."""
    card = {"type": "custom:companion-card"}
    config = {"views": [{"type": "sections", "sections": [{"cards": [card]}]}]}
    await home.command("lovelace/dashboards/create", url_path=DASHBOARD, title="おうち")
    await home.command("lovelace/config/save", url_path=DASHBOARD, config=config)


async def add_model(home: Instance, world: Outside, *, review: str) -> None:
    """Have the model's stand-in word notices, and a person review them."""
    await home.set_options(claude=world.model.options, review=review)


async def furnish(home: Instance, world: Outside, *, live_weather: bool = False) -> str:
    """Give Companion a bit of everything, and return the address for alerts."""
    robot = {"name": "ロボホン", "url": world.bridge.url, "delivery": {"quiet": False}}
    # Side by side, since each waits a second for Home Assistant to save it.
    await asyncio.gather(
        add_line(home, world.line, "家族のLINE"), home.add("bridge", robot)
    )
    for name, rule in GARBAGE.items():
        await home.call("companion.set_garbage", name=name, rule=rule)
    await home.automate("garbage_reminder")
    room = {
        "name": "寝室",
        "temperature_sensor": "sensor.room_temperature",
        "humidity_sensor": "sensor.room_humidity",
    }
    alerts, _, _ = await asyncio.gather(
        add_webhook(home),
        home.add("heat") if live_weather else add_place(home, world),
        home.add("heat_room", room),
    )
    await home.call("companion.set_reminder", message="薬を飲む", cron="30 8 * * *")
    await home.call("companion.set_reminder", message="洗濯物を取り込む", delay=7200)
    fault = {
        "message": "nas1 のバックアップが止まっています。",
        "topic": "nas1",
        "status": "down",
    }
    async with home.session.post(alerts, json=fault, raise_for_status=True):
        return str(alerts)
