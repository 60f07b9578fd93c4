"""Finds the ratios against peers in the benchmarks' Markdown tables, and draws them as an SVG."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

# As in "age 1.2 s (**1.50**)" or "0.5 / 1.0 (**2.0**)".
RATIO = re.compile(r"(?:^|;)\s*(?:(\D.*?) [\d.]+ (?:m?s|MiB)|[^;]*?) \(\*\*([\d.]+)\*\*\)")
# The most that the machine could do, and our own console, are no peers.
NO_PEERS = ("dd", "console")
GOAL = 2

LABELS, BARS, MARGIN, LINE = 430, 330, 170, 18


@dataclass
class Ratio:
    work: str
    peer: str
    value: float


def ratios_in(markdown: str) -> Iterator[Ratio]:
    """For each cell, that against its fastest peer. A cell that names none takes its column's heading."""
    headings: list[str] = []
    for line in markdown.splitlines():
        cells = [cell.strip() for cell in line.strip().strip("|").split("|")] if line.startswith("|") else []
        headings = cells and (headings or cells)
        for heading, cell in zip(headings[1:], cells[1:], strict=False):
            peers = [(float(value), peer) for peer, value in RATIO.findall(cell) if peer not in NO_PEERS]
            if peers:
                value, peer = min(peers)
                work = cells[0] if peer else f"{cells[0]}, {heading} {headings[0].lower()}"
                yield Ratio(work.replace("`", ""), peer, value)


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>'


def draw(groups: dict[str, list[Ratio]], caption: str) -> str:
    """Bars that start at 1, on a logarithmic scale."""
    powers = [math.log2(max(ratio.value, 0.01)) for ratios in groups.values() for ratio in ratios]
    lowest, highest = math.floor(min([-1, *powers])), math.ceil(max([2, *powers]))

    def x_of(value: float) -> float:
        return LABELS + BARS * (math.log2(max(value, 0.01)) - lowest) / (highest - lowest)

    bars = []
    y = 4 * LINE
    for title, ratios in groups.items():
        y += LINE + 6
        bars.append(text(12, y, title, 'font-weight="bold"'))
        for ratio in ratios:
            y += LINE
            left, right = sorted((x_of(1), x_of(ratio.value)))
            colour = "#009e73" if ratio.value >= GOAL else "#56b4e9" if ratio.value >= 1 else "#d55e00"
            bars.append(text(LABELS - 10, y, ratio.work, 'text-anchor="end"'))
            bars.append(f'<rect x="{left:.1f}" y="{y - 10}" width="{right - left:.1f}" height="12" fill="{colour}"/>')
            bars.append(text(max(right, x_of(GOAL)) + 6, y, f"{ratio.value:g}× {ratio.peer}".strip()))

    scale = []
    for power in range(lowest, highest + 1):
        x = x_of(2**power)
        stroke = {1: '"#444"', GOAL: '"#444" stroke-dasharray="3 3"'}.get(2**power, '"#ddd"')
        scale.append(f'<path d="M{x:.1f} {4 * LINE + 4}V{y + 8}" stroke={stroke}/>')
        scale.append(text(x, 4 * LINE, f"{2**power:g}", 'text-anchor="middle"'))
    width, height = LABELS + BARS + MARGIN, y + LINE
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
            ' font-family="sans-serif" font-size="12">',
            f'<rect width="{width}" height="{height}" fill="white"/>',
            text(
                12,
                22,
                "The fastest peer's time over Coprime's. Above 1, Coprime is faster.",
                'font-weight="bold" font-size="14"',
            ),
            text(12, 40, f"{caption} The dashed line is the goal.", 'fill="#555"'),
            *scale,
            *bars,
            "</svg>\n",
        ]
    )
