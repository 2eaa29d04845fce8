"""The chart of docs/figures.md: our cycles beside the papers' and the peers'."""

from html import escape

from figure_rows import Row
from figure_tables import Measurements, number
from measurements import TARGETS

SIGNATURES = ("p256.sign", "p256.verify", "ed25519.sign", "ed25519.verify")
HEADLINES = (".ecdh", ".xdh", "ted127.mul", *SIGNATURES, "ghash.272")
WIDTH, LEFT, LONGEST_BAR, LINE = 860, 150, 300, 15
OURS, THEIRS = "#1f6fb2", "#b4b4b4"


def text(x: float, y: int, words: str, weight: str = "normal") -> str:
    return f'<text x="{x:.0f}" y="{y + 11}" font-weight="{weight}">{escape(words)}</text>'


def bar(y: int, share: float, colour: str, label: str) -> str:
    length = LONGEST_BAR * share
    shape = f'<rect x="{LEFT}" y="{y + 1}" width="{length:.0f}" height="12" fill="{colour}"/>'
    return shape + text(LEFT + length + 5, y, label)


def chart(measured: Measurements, others: list[Row]) -> str:
    """The headline figures, and every one in which another is ahead. Each has its own scale."""
    parts = [text(5, 5, "Cycles, with a scale for each operation: shorter is faster", "bold")]
    y = 5 + LINE
    for target, measurement in measured.items():
        rows = [r for r in others if r.target == target and len(r.figures) == 1]
        ours = {}
        for row in rows:
            name, cycles = row.figures[0], measurement.costs[row.figures[0]].mean
            if name.endswith(HEADLINES) or cycles > row.value:
                ours[name] = cycles
        if not ours:
            continue
        y += LINE
        parts.append(text(5, y, TARGETS[target].heading, "bold"))
        for name, cycles in ours.items():
            y += 4
            parts.append(text(5, y + LINE, name))
            bars = [(float(cycles), OURS, "motecurve")]
            bars += [(r.value, THEIRS, r.source) for r in rows if r.figures == (name,)]
            most = max(value for value, _, _ in bars)
            for value, colour, source in bars:
                y += LINE
                parts.append(bar(y, value / most, colour, f"{number(value)} {source}"))
        y += LINE
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + LINE}"'
            ' font-family="sans-serif" font-size="12">',
            '<rect width="100%" height="100%" fill="white"/>',
            *parts,
            "</svg>\n",
        ]
    )
