"""The graph of who stood better: one seat's lead over its best rival, stop by stop."""

from collections.abc import Mapping, Sequence

from gamenight.ui.html import Element, h

WIDTH, HEIGHT = 1000, 100
MARGIN = 6
TYPICAL_SHARE = 0.9
HEADROOM = 1.5
"""The scale ends this far past the typical lead, so that a won game does not flatten the rest."""


def heights(standings: Mapping[int, Sequence[float]], seat: int) -> dict[int, float]:
    """From -1 to 1, where 0 is level. Without a rival, the range of the seat's own prospects."""
    leads = {index: _lead(standing, seat) for index, standing in standings.items()}
    if not leads:
        return {}
    if all(len(standing) == 1 for standing in standings.values()):
        low, high = min(leads.values()), max(leads.values())
        return {index: 2 * (lead - low) / (high - low or 1) - 1 for index, lead in leads.items()}
    sizes = sorted(map(abs, leads.values()))
    scale = (
        min(sizes[-1], HEADROOM * sizes[int(TYPICAL_SHARE * (len(sizes) - 1))]) or sizes[-1] or 1
    )
    return {index: max(-1, min(1, lead / scale)) for index, lead in leads.items()}


def graph(levels: Mapping[int, float], last: int, *, rivals: bool) -> Element:
    """The line runs above the middle while the seat is ahead, and below it while behind."""

    def points(low: float, high: float) -> str:
        return " ".join(
            f"{WIDTH * index / max(last, 1):.0f},{_y(max(low, min(high, level))):.0f}"
            for index, level in levels.items()
        )

    ground = _y(0) if rivals else HEIGHT

    def area(side: str, low: float, high: float) -> Element:
        return h("polygon", points=f"0,{ground} {points(low, high)} {WIDTH},{ground}", cls=side)

    return h(
        "svg.review-graph",
        area("ahead", 0 if rivals else -1, 1),
        rivals and area("behind", -1, 0),
        rivals and h("path.level", d=f"M0 {ground}H{WIDTH}"),
        h("polyline", points=points(-1, 1)),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        preserveAspectRatio="none",
        aria_hidden="true",
    )


def _lead(standing: Sequence[float], seat: int) -> float:
    rivals = (value for other, value in enumerate(standing) if other != seat)
    return standing[seat] - max(rivals, default=0)


def _y(level: float) -> float:
    return HEIGHT / 2 - level * (HEIGHT / 2 - MARGIN)
