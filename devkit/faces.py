"""Draws the old-browser page's faces. Run `python -m devkit.faces` after a change."""

from dataclasses import dataclass, replace
from typing import Literal

from PIL import Image, ImageDraw

from .strings import ROOT

FOLDER = ROOT / "recipients" / "old_page" / "faces"
SIDE = 128
# Drawn larger and shrunk, which smooths the edges.
_SCALE = 4

_BLUE, _NAVY, _YELLOW, _ORANGE = "#1a96d8", "#1b2a49", "#ffc83d", "#ffa62b"
_RED, _PINK, _WATER, _WHITE = "#e5483c", "#ffb3b8", "#6cc6f5", "#ffffff"

type Point = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Face:
    """One frame. Lengths are pixels of the finished picture."""

    eyes: Literal["open", "wide", "smiling", "closed"] = "open"
    mouth: Literal["smile", "laugh", "round", "flat", "wavy", "frown"] = "smile"
    gaze: Point = (0, 0)
    # How far the brows' inner ends are raised.
    brows: int | None = None
    cheeks: bool = False
    drop: Point | None = None
    lamp: str = _ORANGE


def _blinking(face: Face) -> list[tuple[Face, int]]:
    return [(face, 3600), (replace(face, eyes="closed"), 150)]


def _alternating(face: Face, other: Face) -> list[tuple[Face, int]]:
    return [(face, 800), (other, 800)]


_EXCITED = Face(eyes="wide", mouth="laugh", cheeks=True)
_RELAXED = Face(eyes="closed", cheeks=True)
_HAPPY = Face(eyes="smiling", mouth="laugh", cheeks=True)
_SAD = Face(mouth="frown", brows=5, gaze=(0, 2), drop=(92, 78), lamp=_WATER)
_THINKING = Face(mouth="flat", gaze=(3, -3))
# Each frame with its milliseconds.
ANIMATIONS = {
    "neutral": _blinking(Face()),
    "happy": [(_HAPPY, 2400), (replace(_HAPPY, mouth="smile"), 600)],
    "excited": _alternating(_EXCITED, replace(_HAPPY, lamp=_YELLOW)),
    "relaxed": [(_RELAXED, 3000), (replace(_RELAXED, lamp=_YELLOW), 3000)],
    "surprised": _blinking(Face(eyes="wide", mouth="round", brows=0)),
    "worried": _blinking(Face(mouth="wavy", brows=5, drop=(104, 52))),
    "sad": _alternating(_SAD, replace(_SAD, drop=(92, 83))),
    "angry": _blinking(Face(mouth="frown", brows=-6, lamp=_RED)),
    "thinking": _alternating(
        _THINKING, replace(_THINKING, gaze=(-3, -3), lamp=_YELLOW)
    ),
}


class _Canvas:
    def __init__(self) -> None:
        self.image = Image.new("RGB", (SIDE * _SCALE, SIDE * _SCALE), _WHITE)
        self._draw = ImageDraw.Draw(self.image)

    @staticmethod
    def _scaled(*points: Point) -> list[Point]:
        return [(x * _SCALE, y * _SCALE) for x, y in points]

    def _around(self, x: float, y: float, radius: float) -> list[Point]:
        return self._scaled((x - radius, y - radius), (x + radius, y + radius))

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._draw.ellipse(self._around(x, y, radius), colour)

    def half_disc(self, x: float, y: float, radius: float) -> None:
        self._draw.chord(self._around(x, y, radius), 0, 180, _NAVY)

    def arc(self, x: float, y: float, radius: float, *, up: bool) -> None:
        angles = (205, 335) if up else (25, 155)
        self._draw.arc(self._around(x, y, radius), *angles, _NAVY, 3 * _SCALE)

    def line(self, *points: Point, colour: str = _NAVY) -> None:
        self._draw.line(self._scaled(*points), colour, 3 * _SCALE, "curve")

    def polygon(self, *points: Point, colour: str) -> None:
        self._draw.polygon(self._scaled(*points), colour)

    def box(self, corner: Point, opposite: Point, radius: int, colour: str) -> None:
        corners = self._scaled(corner, opposite)
        self._draw.rounded_rectangle(corners, radius * _SCALE, colour)


def _draw_eye(canvas: _Canvas, face: Face, x: int, inward: int) -> None:
    if face.eyes == "smiling":
        canvas.arc(x, 66, 10, up=True)
    elif face.eyes == "closed":
        canvas.arc(x, 56, 10, up=False)
    else:
        wide = face.eyes == "wide"
        pupil_x, pupil_y = x + face.gaze[0], 61 + face.gaze[1]
        canvas.disc(x, 61, 13 if wide else 11, _YELLOW)
        canvas.disc(pupil_x, pupil_y, 9 if wide else 7.5, _NAVY)
        canvas.disc(pupil_x + 2, pupil_y - 3, 2.5, _WHITE)
    if face.brows is not None:
        middle = 43 - face.brows / 2
        canvas.line((x - 8 * inward, middle + face.brows), (x + 8 * inward, middle))
    if face.cheeks:
        canvas.disc(x - 12 * inward, 79, 6, _PINK)


def _draw_mouth(canvas: _Canvas, face: Face) -> None:
    match face.mouth:
        case "smile":
            canvas.arc(64, 74, 12, up=False)
        case "laugh":
            canvas.half_disc(64, 78, 11)
        case "round":
            canvas.disc(64, 84, 6, _NAVY)
        case "flat":
            canvas.line((57, 83), (71, 83))
        case "wavy":
            canvas.line(*((52 + 6 * step, 85 - 4 * (step % 2)) for step in range(5)))
        case "frown":
            canvas.arc(64, 91, 12, up=True)


def draw(face: Face) -> Image.Image:
    """Return one frame: the speech-bubble robot of the brand icon."""
    canvas = _Canvas()
    canvas.line((64, 10), (64, 24), colour=_BLUE)
    canvas.disc(64, 9, 8, face.lamp)
    canvas.box((1, 22), (127, 108), 28, _BLUE)
    canvas.polygon((26, 104), (21, 127), (62, 104), colour=_BLUE)
    canvas.box((12, 32), (116, 98), 20, _WHITE)
    _draw_eye(canvas, face, 43, inward=1)
    _draw_eye(canvas, face, 85, inward=-1)
    _draw_mouth(canvas, face)
    if face.drop:
        x, y = face.drop
        canvas.polygon((x, y - 9), (x - 3.6, y - 2), (x + 3.6, y - 2), colour=_WATER)
        canvas.disc(x, y, 4, _WATER)
    return canvas.image.reduce(_SCALE)


def main() -> None:
    """Write every face."""
    for name, frames in ANIMATIONS.items():
        first, *rest = (draw(face) for face, _ in frames)
        first.save(
            FOLDER / f"{name}.gif",
            save_all=True,
            append_images=rest,
            duration=[milliseconds for _, milliseconds in frames],
            loop=0,
        )


if __name__ == "__main__":
    main()
