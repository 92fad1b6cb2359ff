"""The card's first paint in Chromium, counted from the arrival of its data."""

import json
from statistics import median

from devkit import sample
from devkit.browser import open_page
from devkit.instance import Instance, until

from ._measure import running

RUNS = 5
REMINDERS = 200
# From the view's first message to the end of the first frame that shows it.
_TIME_PAINT = """
const find = (root) => root.querySelector("companion-card") ??
  [...root.querySelectorAll("*")]
    .map((x) => x.shadowRoot && find(x.shadowRoot)).find(Boolean);
const listen = WebSocket.prototype.addEventListener;
let began;
const watch = () => requestAnimationFrame(() => {
  const drawn = find(document)?.shadowRoot.querySelector("section");
  if (!drawn) return watch();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (window.painted = !!performance.mark("painted"));
  port2.postMessage(0);
});
WebSocket.prototype.addEventListener = function (type, listener) {
  listen.call(this, type, (event) => {
    if (!began && `${event.data}`.includes('"may_act"')) {
      began = performance.mark("data");
      watch();
    }
    listener(event);
  });
};
"""


async def _first_paint(home: Instance) -> tuple[float, float]:
    """Return the milliseconds by the clock, and those that the page's thread ran."""
    async with open_page(home, viewport={"width": 390, "height": 844}) as page:
        browser = page.context.browser
        assert browser
        await page.add_init_script(_TIME_PAINT)
        await browser.start_tracing(page=page, categories=["blink.user_timing"])
        await page.goto(f"/{sample.DASHBOARD}")
        await until(lambda: page.evaluate("window.painted"), every=0.5)
        events = json.loads(await browser.stop_tracing())["traceEvents"]
    began, ended = (
        next(each for each in events if each["name"] == name)
        for name in ("data", "painted")
    )
    return (ended["ts"] - began["ts"]) / 1000, (ended["tts"] - began["tts"]) / 1000


async def _row(home: Instance, name: str) -> None:
    took, ran = zip(*[await _first_paint(home) for _ in range(RUNS)], strict=True)
    cells = f"{median(took):.0f} | {max(took):.0f} | {median(ran):.0f}"
    print(f"| {name} | {cells} |", flush=True)


async def main() -> None:
    """Print a table. Each run is a new browser with nothing cached."""
    async with (
        sample.outside() as world,
        running(configuration=sample.CONFIGURATION) as home,
    ):
        await home.add_companion()
        await sample.furnish(home, world)
        await sample.add_dashboard(home)
        print("| Household | Median, ms | Slowest, ms | CPU, ms |\n|---|--:|--:|--:|")
        await _row(home, "The demo")
        for number in range(REMINDERS):
            cron = f"{number % 60} {number % 24} * * *"
            await home.call("companion.set_reminder", message="薬", cron=cron)
        await _row(home, f"With {REMINDERS} reminders")
