"""A small chart of running totals, in letters that any terminal has."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

HEIGHT, WIDEST = 9, 60


class Line(NamedTuple):
    values: Sequence[float]
    mark: str
    style: str


def line_chart(lines: Sequence[Line], room: int) -> Iterator[Text]:
    """All have as many values. Where two meet, the first is drawn. `room` is in columns."""
    low, high = (round(end(0, *(end(each.values) for each in lines))) for end in (min, max))
    labels = {0: f"{high:+}" * bool(high), HEIGHT - 1: f"{low:+}" * bool(low)}
    margin, last = max(*map(len, labels.values()), 1), len(lines[0].values) - 1
    width = max(min(WIDEST, room - margin - 3, 4 * last + 1), 2)

    def row_of(value: float) -> int:
        return min(max(round((high - value) / (high - low or 1) * (HEIGHT - 1)), 0), HEIGHT - 1)

    zero = row_of(0)
    labels[zero] = labels.get(zero) or "0"
    grid = [[("─" if row == zero else " ", "dim")] * width for row in range(HEIGHT)]
    for values, mark, style in reversed(lines):
        for column in range(width):
            grid[row_of(values[round(column * last / (width - 1))])][column] = (mark, style)
    for row, cells in enumerate(grid):
        text = Text.assemble((f"{labels.get(row, ''):>{margin}} │", "dim"), *cells)
        text.rstrip()
        yield text
