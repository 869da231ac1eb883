"""The rates as bars, in SVG."""

from html import escape

WIDTH, LABELS, LONGEST_BAR, ROW = 750, 200, 400, 24
STYLE = """
text { font: 13px system-ui, sans-serif; fill: #1f2328 } .title { font-weight: 600 }
.page { fill: #fff } .ours { fill: #0969da } .peer { fill: #8c959f } .limit { fill: none; stroke: #8c959f }
@media (prefers-color-scheme: dark) { text { fill: #e6edf3 } .page { fill: #0d1117 } .ours { fill: #4493f8 } }
"""


def draw(panels: dict[str, dict[str, float]]) -> str:
    """In each panel the first rate is turnstore's, and the last is the limit."""
    shapes, y = [], 0
    for title, rates in panels.items():
        y += ROW + 8
        shapes.append(f'<text class="title" x="12" y="{y}">{escape(title)}</text>')
        kinds = ["ours", *["peer"] * (len(rates) - 2), "limit"]
        for kind, (name, rate) in zip(kinds, rates.items(), strict=True):
            y += ROW
            length = max(1, round(LONGEST_BAR * rate / max(rates.values())))
            figure = f"{rate:,.0f}" if rate >= 10 else f"{rate:.1f}"
            shapes += [
                f'<text x="{LABELS}" y="{y}" text-anchor="end">{escape(name)}</text>',
                f'<rect class="{kind}" x="{LABELS + 8}" y="{y - 13}" width="{length}" height="16" rx="2"/>',
                f'<text x="{LABELS + length + 14}" y="{y}">{figure} a second</text>',
            ]
    size = f'width="{WIDTH}" height="{y + ROW}"'
    head = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}>',
        f"<style>{STYLE}</style>",
        f'<rect class="page" {size}/>',
    ]
    return "\n".join([*head, *shapes, "</svg>\n"])
