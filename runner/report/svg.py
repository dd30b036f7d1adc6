"""A chart as SVG: a title, a legend, two axes, and marks placed by their values.

It has its own background, light or dark as the reader's system is, so it can be read on any page.
"""

from collections.abc import Iterable, Sequence
from html import escape
from unicodedata import east_asian_width

from runner.report.axes import Axis
from runner.report.text import one_line

Point = tuple[float, float]

WIDTH = 720
_MARGIN = 20
_LINE = 20  # the height of a line of text
_LONGEST_LABEL = 220

# Okabe and Ito's colours, which stay apart under colour blindness. Past six, lines differ by their dashes.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_DASHES = ("", "8 5", "1 5", "10 5 1 5")
_GREY = "#8c959f"
_STYLE = (
    "@media (prefers-color-scheme: dark) { .card { fill: #161b22; stroke: #3d444d }"
    " .grid { stroke: #30363d } text { fill: #d1d7e0 } }"
)


class Chart:
    """A mark's `series` is an index into `legend`, which gives its colour, or None for grey."""

    def __init__(self, title: str, x: Axis, y: Axis, legend: Sequence[str] = (), height: int = 240) -> None:
        """`height` is that of the plot alone."""
        self._title, self._x, self._y = title, x, y
        self._parts = [_text(_MARGIN, 30, _fit(title, (WIDTH - 2 * _MARGIN) * 0.75), 'class="title"'
                             ' font-size="16" font-weight="600"')]  # fmt: skip
        self._top = self._draw_legend(legend) + (2 * _LINE if y.title else _LINE)
        self._bottom = self._top + height
        self._left = _MARGIN + 8 + max(_width(_fit(label, _LONGEST_LABEL)) for _, label in y.ticks)
        self._right = WIDTH - _MARGIN - max(12, _width(x.ticks[-1][1]) / 2)
        self._draw_axes()

    def line(self, series: int | None, points: Iterable[Point]) -> None:
        self._parts.append(f'<polyline points="{self._path(points)}" {_stroke(series)}/>')

    def band(self, series: int | None, lows: Sequence[Point], highs: Sequence[Point]) -> None:
        """A tint between two lines, both given from left to right."""
        outline = self._path([*lows, *reversed(highs)])
        self._parts.append(
            f'<polygon points="{outline}" fill="{_colour(series)}" fill-opacity="0.18"'
            f' stroke="{_colour(series)}" stroke-opacity="0.6" stroke-linejoin="round"/>'
        )

    def dot(self, series: int | None, at: Point) -> None:
        x, y = self._place(at)
        self._parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5" fill="{_colour(series)}"/>')

    def bar(self, series: int | None, corner: Point, opposite: Point) -> None:
        (x1, y1), (x2, y2) = self._place(corner), self._place(opposite)
        self._parts.append(
            f'<rect x="{min(x1, x2):.1f}" y="{min(y1, y2):.1f}" width="{abs(x2 - x1):.1f}"'
            f' height="{abs(y2 - y1):.1f}" fill="{_colour(series)}"/>'
        )

    def guide(self, start: Point, end: Point) -> None:
        """A thin dashed line, such as a goal."""
        self._parts.append(
            f'<polyline points="{self._path([start, end])}" stroke="{_GREY}" stroke-dasharray="4 4"/>'
        )

    def label(self, at: Point, words: str, anchor: str = "start", nudge: Point = (0, 0)) -> None:
        """`anchor` is start, middle or end. `nudge` is in pixels, to the right and down."""
        x, y = self._place(at)
        self._parts.append(_text(x + nudge[0], y + nudge[1] + 4, words, f'text-anchor="{anchor}"'))

    def svg(self) -> str:
        height = self._bottom + (54 if self._x.title else 36)
        return "\n".join([
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
            f' viewBox="0 0 {WIDTH} {height}" role="img" font-size="13" fill="#31373d"'
            ' font-family="system-ui, Helvetica, Arial, sans-serif">',
            f"<title>{escape(one_line(self._title), quote=False)}</title>",
            f"<style>{_STYLE}</style>",
            f'<rect class="card" x="0.5" y="0.5" width="{WIDTH - 1}" height="{height - 1}" rx="8"'
            ' fill="#ffffff" stroke="#d1d9e0"/>',
            *self._parts,
            "</svg>\n",
        ])  # fmt: skip

    def _place(self, point: Point) -> Point:
        return (
            self._left + (self._right - self._left) * self._x.share(point[0]),
            self._bottom - (self._bottom - self._top) * self._y.share(point[1]),
        )

    def _path(self, points: Iterable[Point]) -> str:
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in map(self._place, points))

    def _draw_legend(self, names: Sequence[str]) -> int:
        """Returns where the legend ends."""
        x, y = _MARGIN, 54 if names else 30
        for series, name in enumerate(names):
            shown = _fit(name, WIDTH - 2 * _MARGIN - 32)
            if x > _MARGIN and x + 32 + _width(shown) > WIDTH - _MARGIN:
                x, y = _MARGIN, y + _LINE
            self._parts.append(f'<path d="M{x + 1} {y - 4}h24" {_stroke(series)}/>')
            self._parts.append(_text(x + 32, y, shown))
            x += 32 + _width(shown) + 16
        return y

    def _draw_axes(self) -> None:
        for value, words in self._y.ticks:
            if self._y.grid:
                self._draw_grid((self._x.low, value), (self._x.high, value))
            self.label((self._x.low, value), _fit(words, _LONGEST_LABEL), "end", (-8, 0))
        for value, words in self._x.ticks:
            if self._x.grid:
                self._draw_grid((value, self._y.low), (value, self._y.high))
            self.label((value, self._y.low), words, "middle", (0, 16))
        if self._y.title:
            self._parts.append(_text(_MARGIN, self._top - 14, self._y.title, 'opacity="0.75"'))
        if self._x.title:
            centred = 'text-anchor="middle" opacity="0.75"'
            title = _fit(self._x.title, self._right - self._left)
            self._parts.append(_text((self._left + self._right) / 2, self._bottom + 40, title, centred))

    def _draw_grid(self, start: Point, end: Point) -> None:
        self._parts.append(f'<polyline class="grid" points="{self._path([start, end])}" stroke="#e4e8ec"/>')


def _colour(series: int | None) -> str:
    return _GREY if series is None else _COLOURS[series % len(_COLOURS)]


def _stroke(series: int | None) -> str:
    dashes = _DASHES[(series or 0) // len(_COLOURS) % len(_DASHES)]
    solid = f'fill="none" stroke="{_colour(series)}" stroke-width="2.5" stroke-linecap="round"'
    return solid + ' stroke-linejoin="round"' + (f' stroke-dasharray="{dashes}"' if dashes else "")


def _text(x: float, y: float, words: str, attributes: str = "") -> str:
    tag = f'text x="{x:.1f}" y="{y:.1f}" {attributes}'.rstrip()
    return f"<{tag}>{escape(one_line(words), quote=False)}</text>"


def _width(words: str) -> int:
    """In pixels, on the generous side, as the reader's font is unknown."""
    return sum(map(_letter_width, one_line(words)))


def _letter_width(letter: str) -> int:
    if east_asian_width(letter) in "WF" or letter in "MWmw%@":
        return 13
    return 5 if letter in " .,:;'!|()fijlrtI" else 10 if letter.isupper() else 8


def _fit(words: str, room: float) -> str:
    words = one_line(words)
    for length, letter in enumerate(words):
        room -= _letter_width(letter)
        if room < 0:
            return words[: max(length - 2, 1)].rstrip() + "…"
    return words
