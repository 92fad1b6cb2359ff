"""Alerts from a webhook to a bridge, beside a parallel automation and bare views."""

import asyncio
from dataclasses import dataclass, field
from itertools import count
from random import Random
from statistics import median, quantiles
import time

import psutil
from yarl import URL

from devkit import sample
from devkit.instance import Instance

from ._measure import running
from ._wire import Robot, request, send

BURST = 1000
CONNECTIONS = 20
ROUNDS = 5
SINGLES = 200
BRIDGE_SECONDS = 0.002
# So that each single alert finds the system at rest, and each burst pays for itself.
REST, SETTLE = 0.02, 0.5

_CONFIGURATION = """\
bare:
  bridge: {bridge}
rest_command:
  robot:
    url: {bridge}
    method: post
    content_type: application/json
    payload: '{{{{ {{"text": text}} | to_json }}}}'
automation stock:
  - mode: parallel
    max: {burst}
    triggers: {{trigger: webhook, webhook_id: stock}}
    actions:
      action: rest_command.robot
      data: {{text: "{{{{ trigger.json.message }}}}"}}
"""
# Each names a host of its own, so that none is folded as a repeat.
_ALERTS = (
    "{host} のディスクの空きが少なくなっています",
    "{host} のディスク使用率が {high}% になりました",
    "{host} のバックアップに失敗しました（{low}:{high:02} 開始）",
    "{host}: CPU temperature is {high}°C",
    "Certificate for {host}.example.org expires in {low} days",
    "🔴 [node] {host} 応答なし（{low}回連続）",
    "⏳ ■ sync_{host}.sh 最終更新 {high}時間前 / 許容 {low}時間",
    "🔎 {host} sshd: {high} failed logins from 192.0.2.{low}",
)
_NUMBERS = count()
_RANDOM = Random(0)


def alert() -> str:
    """Return a text that has not been sent before."""
    return _RANDOM.choice(_ALERTS).format(
        host=f"{_RANDOM.choice(('nas', 'web', 'db', 'pi'))}{next(_NUMBERS)}",
        low=_RANDOM.randint(2, 9),
        high=_RANDOM.randint(30, 59),
    )


@dataclass
class Receiver:
    """One way to take alerts, and what was measured of it."""

    name: str
    address: URL
    # The bridge gets a line for each alert.
    tells_each: bool = True
    bursts: list[float] = field(default_factory=list)
    singles: list[float] = field(default_factory=list)
    cpu: float = 0

    async def seconds(self, robot: Robot, alerts: int) -> float:
        """Return the time until all are answered, and the bridge has their lines."""
        requests = iter([request(self.address, alert()) for _ in range(alerts)])
        began = time.perf_counter()
        async with asyncio.timeout(60):
            await asyncio.gather(
                robot.hear(alerts if self.tells_each else 0),
                *(
                    send(self.address, requests)
                    for _ in range(min(alerts, CONNECTIONS))
                ),
            )
        return time.perf_counter() - began


async def _receivers(home: Instance, bridge: str) -> list[Receiver]:
    await home.add_companion()
    await home.add(
        "bridge", {"name": "robot", "url": bridge, "delivery": {"quiet": False}}
    )
    usual = URL(await sample.add_webhook(home, "usual"))
    each = URL(await sample.add_webhook(home, "each", digest=False))
    api = URL(home.url) / "api"
    return [
        Receiver("Stock automation, mode: parallel", api / "webhook/stock"),
        Receiver("Companion, digest off", each),
        Receiver("Companion by default", usual, tells_each=False),
        Receiver("A bare view that posts", api / "bare/posts"),
        Receiver("A bare view that only answers", api / "bare/only", tells_each=False),
    ]


async def _measure(home: Instance, robot: Robot, receivers: list[Receiver]) -> None:
    assert home.process
    process = psutil.Process(home.process.pid)
    for receiver in [x for x in receivers if x.tells_each] * SINGLES:
        receiver.singles.append(await receiver.seconds(robot, 1))
        await asyncio.sleep(REST)
    for receiver in receivers * ROUNDS:
        before = sum(process.cpu_times()[:2])
        receiver.bursts.append(await receiver.seconds(robot, BURST))
        await asyncio.sleep(SETTLE)
        receiver.cpu += sum(process.cpu_times()[:2]) - before


async def main() -> None:
    """Measure all in one Home Assistant, turn about, and print the ratios."""
    robot = Robot(BRIDGE_SECONDS)
    async with await asyncio.start_server(robot.serve, "127.0.0.1") as server:
        bridge = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        configuration = _CONFIGURATION.format(bridge=bridge, burst=BURST)
        async with running(configuration=configuration) as home:
            receivers = await _receivers(home, bridge)
            await _measure(home, robot, receivers)

    print(f"{'':<34}{'A second':>9}{'To stock':>10}{'CPU each':>12}{'One, p95':>12}")
    stock = median(receivers[0].bursts)
    for each in receivers:
        seconds = median(each.bursts)
        one = each.singles and f"{quantiles(each.singles, n=20)[-1] * 1000:9.1f} ms"
        print(
            f"{each.name:<34}{BURST / seconds:9.0f}{stock / seconds:10.2f}"
            f"{each.cpu / ROUNDS / BURST * 1e6:9.0f} µs{one or ''}"
        )
