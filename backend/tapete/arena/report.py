"""A result for people to read: tables, a verdict in words, the forfeits, and a chart."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tapete.arena.formats import FORMATS
from tapete.arena.intervals import Estimate
from tapete.arena.results import Result

MIN_DEALS = 30  # With fewer, a run of like results looks like certainty.


def as_json(result: Result) -> dict[str, object]:
    fields = ("bot", "score", "low", "high", "rounds", "forfeits")
    return {"standings": [{name: getattr(row, name) for name in fields} for row in result.standings]}


def as_text(result: Result) -> str:
    parts = [_standings(result), _grid(result), "\n".join(_verdicts(result))]
    return "\n\n".join([*filter(None, parts), f"To repeat these deals: --seed {result.seed}"])


def forfeit_reports(result: Result) -> Iterator[str]:
    for row in result.standings:
        for fault in row.faults:
            times = "1 decision," if fault.count == 1 else f"{fault.count:,} decisions, first"
            yield f"{row.name} forfeited {times} in round {fault.round}:\n  {fault.report}"


def as_chart(result: Result) -> bytes:
    """An SVG picture, which needs no script and no other file."""
    import pygal  # Slow to load, and seldom wanted.

    format = FORMATS[result.game]
    chart = pygal.XY(
        title="Running score",
        x_title=format.round_name,
        y_title=format.unit,
        show_dots=False,
        legend_at_bottom=True,
        truncate_legend=-1,
        js=[],
        style=pygal.style.Style(background="white", font_family="sans-serif", stroke_width=2, opacity=1),
    )
    for row in result.standings:
        chart.add(row.name, row.running[len(row.running) // 20 :])  # The first swings would dwarf the rest.
    svg: bytes = chart.render()
    return svg


def _number(result: Result, value: float, signed: bool = True) -> str:
    decimals = FORMATS[result.game].decimals
    return f"{value:{'+' if signed and value else ''}.{decimals}f}"


def _standings(result: Result) -> str:
    format = FORMATS[result.game]
    rows = [["Bot", format.unit, "95% interval", format.round_name, "forfeits"]]
    for place, row in enumerate(result.standings, start=1):
        score, low, high = (_number(result, x, not format.solo) for x in (row.score, row.low, row.high))
        rows.append(
            [f"{place}. {row.name}", score, f"{low} to {high}", f"{row.rounds:,}", f"{row.forfeits:,}"]
        )
    return _table(rows)


def _grid(result: Result) -> str:
    cells, places = result.pairings or result.leads, range(len(result.standings))
    if not cells:
        return ""

    def cell(estimate: Estimate | None) -> str:
        return _number(result, estimate.score) + " *"[_is_real(result, estimate)] if estimate else "- "

    rows = [["", *(f"{place + 1}." for place in places)]]
    for place, row in enumerate(result.standings):
        rows.append([f"{place + 1}. {row.name}", *(cell(cells.get((place, other))) for other in places)])
    title = "Each row's score against each column" if result.pairings else "Each row's lead over each column"
    return f"{title} (* is beyond chance):\n{_table(rows)}"


def _is_real(result: Result, estimate: Estimate) -> bool:
    return result.deals >= MIN_DEALS and (estimate.low > 0 or estimate.high < 0)


def _verdicts(result: Result) -> Iterator[str]:
    field = " against this field" if len(result.standings) > 2 else ""  # It may lose their own pairing.
    for (place, ahead), (_, behind) in pairwise(enumerate(result.standings)):
        lead = result.leads[place, place + 1]
        if _is_real(result, lead):
            yield (
                f"{ahead.name} is better than {behind.name}{field}: "
                "the difference is real, at 95% confidence."
            )
        elif result.deals < MIN_DEALS:
            yield f"Too few rounds to tell {ahead.name} from {behind.name}."
        elif lead.low == lead.high:
            yield f"{ahead.name} and {behind.name} scored exactly the same on every deal."
        elif not lead.score:
            yield f"{ahead.name} and {behind.name} are level so far."
        else:
            times = max(2, round(((lead.high - lead.score) / lead.score) ** 2 * 2))
            more = f"about {times} times" if times <= 100 else "over 100 times"
            yield (
                f"{ahead.name} leads {behind.name}, but the difference is not real yet: it may be luck. "
                f"A lead of this size takes {more} the rounds to show."
            )


def _table(rows: Sequence[Sequence[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "   ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip() for name, *cells in rows
    )
