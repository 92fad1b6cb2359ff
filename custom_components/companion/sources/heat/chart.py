"""Draws WBGT over its bands. Import and call this off the event loop."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
import io
from itertools import pairwise
import math

from PIL import Image, ImageDraw, ImageFont

from ...runtime.values import frozen
from .estimates import LONGEST_GAP, Estimate, hours_of, peak
from .wbgt import Band

WIDTH, HEIGHT = 960, 640
# Pillow does not smooth lines, so the picture is drawn larger and reduced.
_SCALE = 2
_LEFT, _TOP, _RIGHT, _BOTTOM = 70, 76, WIDTH - 24, HEIGHT - 124
_DAYS = 3
_INK, _FADED = "#17202a", "#5d6d7e"
_COLOURS = {
    Band.CAUTION: "#d3ebfa",
    Band.WARNING: "#fcf3b0",
    Band.SEVERE: "#fdc98a",
    Band.DANGER: "#f79a94",
}

type _Spot = tuple[float, float]


def draw_chart(
    hours: Sequence[Estimate], present: Estimate | None, now: datetime, credit: str
) -> bytes:
    """Return a PNG of yesterday, today and tomorrow around the local time `now`.

    Pillow's own font has no Japanese, so figures and dates carry the meaning.
    """
    start = datetime.combine(now.date() - timedelta(days=1), time(), now.tzinfo)
    end = start + timedelta(days=_DAYS)
    shown = [hour for hour in hours if start <= hour.at <= end]
    values = [estimate.wbgt for estimate in (*shown, present) if estimate]
    chart = _Chart(
        Image.new("RGB", (WIDTH * _SCALE, HEIGHT * _SCALE), "white"),
        start,
        end,
        lowest=math.floor(min([23, *values])) - 1,
        highest=math.ceil(max([32, *values])) + 2,
    )
    chart.bands()
    chart.days()
    chart.curve(shown, now)
    chart.present(present, now)
    chart.peaks(shown)
    chart.text((_RIGHT, HEIGHT - 18), credit, 20, "rm", _FADED)
    png = io.BytesIO()
    chart.image.reduce(_SCALE).save(png, "PNG", compress_level=3)
    return png.getvalue()


@frozen(slots=False)
class _Chart:
    image: Image.Image
    start: datetime
    end: datetime
    lowest: int
    highest: int

    def x(self, at: datetime) -> float:
        first, last = self.start.timestamp(), self.end.timestamp()
        return _LEFT + (_RIGHT - _LEFT) * (at.timestamp() - first) / (last - first)

    def y(self, wbgt: float) -> float:
        share = (wbgt - self.lowest) / (self.highest - self.lowest)
        return _BOTTOM - (_BOTTOM - _TOP) * share

    def midnights(self) -> Iterator[datetime]:
        return (self.start + timedelta(days=day) for day in range(_DAYS))

    def bands(self) -> None:
        for band, colour in _COLOURS.items():
            floor = self.y(band) if band else _BOTTOM
            box = _scaled([(_LEFT, _TOP), (_RIGHT, floor)])
            ImageDraw.Draw(self.image).rectangle(box, colour)
        # In winter the bands lie too close together for a figure each.
        cold = range(20, self.lowest, -5 if self.lowest > 0 else -10)
        last = -math.inf
        for wbgt in (Band.DANGER, Band.SEVERE, Band.WARNING, *cold):
            if self.y(wbgt) - last >= 32:
                last = self.y(wbgt)
                self.text((_LEFT - 10, last), f"{wbgt:d}", 32, "rm")

    def days(self) -> None:
        for midnight in self.midnights():
            x = self.x(midnight)
            self.line([(x, _TOP), (x, _BOTTOM + 76)], _FADED, 1)
            for hour in (6, 12, 18):
                x = self.x(midnight.replace(hour=hour))
                self.line([(x, _TOP), (x, _BOTTOM)], "white", 1)
                self.text((x, _BOTTOM + 22), str(hour), 28, "mm", _FADED)
            noon = self.x(midnight.replace(hour=12))
            self.text(
                (noon, _BOTTOM + 62), f"{midnight.month}/{midnight.day}", 36, "mm"
            )

    def curve(self, hours: Sequence[Estimate], now: datetime) -> None:
        for before, hour in pairwise(hours):
            if hour.at - before.at <= LONGEST_GAP:
                ends = [(self.x(end.at), self.y(end.wbgt)) for end in (before, hour)]
                colour = _FADED if hour.at <= now else _INK
                self.line(ends, colour, 5)
                self.dot(ends[0], 2.4, colour)

    def peaks(self, hours: Sequence[Estimate]) -> None:
        assert self.start.tzinfo
        for midnight in self.midnights():
            if top := peak(hours_of(hours, midnight.date(), self.start.tzinfo)):
                x, y = self.x(top.at), self.y(top.wbgt)
                self.dot((x, y), 7, _INK)
                x = min(max(x, _LEFT + 44), _RIGHT - 44)
                self.text((x, y - 14), f"{top.wbgt:.1f}", 36, "ms")

    def present(self, estimate: Estimate | None, now: datetime) -> None:
        figure = f"{estimate.wbgt:.1f}" if estimate else "?"
        self.text((_LEFT, 40), f"WBGT {figure}", 48, "lm")
        self.text((_RIGHT, 42), f"{now.month}/{now.day} {now:%H:%M}", 32, "rm", _FADED)
        x = self.x(now)
        self.line([(x, _TOP), (x, _BOTTOM)], "#1f618d", 2)
        if estimate:
            self.dot((x, self.y(estimate.wbgt)), 13, "white")
            self.dot((x, self.y(estimate.wbgt)), 9, "#1f618d")

    def line(self, spots: list[_Spot], colour: str, width: int) -> None:
        ImageDraw.Draw(self.image).line(_scaled(spots), colour, width * _SCALE)

    def dot(self, spot: _Spot, radius: float, colour: str) -> None:
        ImageDraw.Draw(self.image).circle(_scaled([spot])[0], radius * _SCALE, colour)

    def text(
        self, spot: _Spot, text: str, size: int, anchor: str, colour: str = _INK
    ) -> None:
        font = ImageFont.load_default(size * _SCALE)
        # The white edge keeps a figure readable where a line crosses it.
        ImageDraw.Draw(self.image).text(
            _scaled([spot])[0],
            text,
            colour,
            font,
            anchor,
            stroke_width=3 * _SCALE,
            stroke_fill="white",
        )


def _scaled(spots: list[_Spot]) -> list[_Spot]:
    return [(x * _SCALE, y * _SCALE) for x, y in spots]
