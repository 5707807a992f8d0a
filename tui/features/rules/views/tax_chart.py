"""This module draws charts of how the tax grows with a win, or the subsidy with a loss.

It also draws scatter plots of the tax rates in saved games, to help a person guess the formula behind them.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rich.text import Text

from engine.errors import Refused
from engine.examples import example_histories, what_if
from engine.fitting.evidence import RecordedTax
from engine.rules import Rules
from tui.common.views.plot import drawn, marker, new_figure, round_scale
from tui.common.views.text import Lines, flowed, span
from tui.common.words import t

_WIDEST, _SAMPLES, _MOST_LINES = 72, 60, 3
_MARKS = {True: ("•", "ok"), False: ("×", "warn")}  # The key is True if the rules reproduce the recorded tax.

Point = tuple[int, int]


def _line(rules: Rules, sign: int, reach: int, history: int) -> Iterator[Point]:
    for amount in sorted({reach * sample // _SAMPLES for sample in range(_SAMPLES + 1)}):
        with suppress(Refused):  # Skip any amount for which the formula fails.
            yield amount, sign * what_if(rules, sign * amount, history).tax


class _Series(NamedTuple):
    points: Sequence[Point]
    symbol: str  # This is the plotext marker. With "braille", the points are joined into a line.
    style: str


def _title(losses: bool) -> Text:
    return span(t("chart.subsidy" if losses else "chart.tax"), "head")


def _chart(series: Sequence[_Series], x_range: Point, rows: int, key: list[Text]) -> Lines:
    """Return a chart of `series` that is `rows` tall. `key` holds the legend's entries, shown beneath it."""
    scale = round_scale(0, max([1, *(y for each in series for _, y in each.points)]), rows)
    low, high = x_range

    def write(width: int) -> list[Text]:
        with new_figure(min(max(width, 16), _WIDEST), scale) as figure:
            for points, symbol, style in series:
                if points:
                    signal = figure.signal(*zip(*points, strict=True), marker=marker(symbol, style))
                    figure.draw(signal.lines() if symbol == "braille" else signal)
            x_scale = round_scale(low, high, rows=max(min(width, _WIDEST) // 4, 4))
            ticks = [tick for tick in x_scale.ticks if low <= tick <= high]
            figure.ruler("x").lim(low, high).ticks(ticks, [f"{tick:,}" for tick in ticks])
            return [*drawn(figure, scale), *flowed(key, width, gap=2)]

    return Lines(write)


def tax_chart(
    rules: Rules, evidence: Sequence[RecordedTax], matched: Sequence[bool], rows: int, losses: bool = False
) -> Lines:
    """Return a chart that compares the house rules (lines) with the taxes in saved games (points).

    It plots tax against the size of a win. If `losses` is true, it plots subsidy against the size of a loss.
    `matched` says whether each tax in `evidence` agrees with the rules.
    """
    # The chart of wins stops at the cap. Above the cap the tax rises so steeply that it would flatten the
    # part that the formulas decide.
    sign, reach = (-1, max(2 * rules.cap, 10)) if losses else (1, max(rules.cap, 10))
    histories = [rules.subsidy_history] if losses else example_histories(rules)[:_MOST_LINES]
    lines = [list(_line(rules, sign, reach, history)) for history in histories]
    points: dict[bool, set[Point]] = {True: set(), False: set()}
    for each, hit in zip(evidence, matched, strict=True):
        if 0 < sign * each.gross <= reach and 0 <= sign * each.tax <= reach:
            points[hit].add((sign * each.gross, sign * each.tax))
    key = [_title(losses), span("⠒⠒ ", "key") + span(t("chart.histories", histories=histories), "muted")]
    key += [
        span(*_MARKS[hit]) + span(" " + t("chart.given" if hit else "chart.missed"), "muted")
        for hit, own in points.items()
        if own
    ]
    series = [_Series(line, "braille", "key") for line in lines]
    series += [_Series(list(own), *_MARKS[hit]) for hit, own in points.items()]
    return _chart(series, x_range=(0, reach), rows=rows, key=key)


def comparison_chart(present: Rules, proposed: Rules, rows: int, losses: bool) -> Lines:
    """Return a chart that compares the tax on a win under the present and the proposed rules.

    If `losses` is true, the chart compares the subsidy on a loss instead.
    """
    cap = max(present.cap, proposed.cap)
    sign, reach = (-1, max(2 * cap, 10)) if losses else (1, max(cap, 10))
    history = min(present.subsidy_history, proposed.subsidy_history) if losses else 0
    series = [
        _Series(list(_line(present, sign, reach, history)), "braille", "series-0"),
        _Series(list(_line(proposed, sign, reach, history)), "•", "warn"),
    ]
    key = [
        _title(losses),
        span("⠒⠒ ", "series-0") + span(t("column.now"), "muted"),
        span("•• ", "warn") + span(t("column.proposed"), "muted"),
        span(t("chart.histories", histories=[history]), "muted"),
    ]
    return _chart(series, x_range=(0, reach), rows=rows, key=key)


def rate_plots(evidence: Sequence[RecordedTax], rows: int) -> Iterator[Lines]:
    """Yield up to three scatter plots of the recorded tax rates, to help the user spot the rule.

    Each plot has a different x axis: the size of the win or loss, the player's running total, or the player's
    rank by running total. A person can often see a pattern that the automatic search for formulas would miss.
    """
    rates = [(each, round(100 * rate)) for each in evidence if (rate := each.implied_rate) is not None]
    measures: dict[str, Callable[[RecordedTax], int]] = {
        "win" if evidence[0].gross > 0 else "loss": lambda each: abs(each.gross),
        "history": lambda each: each.history,
        "place": lambda each: each.place,
    }
    for name, measure in measures.items():
        if points := {(measure(each), rate) for each, rate in rates if 0 <= rate <= 100}:
            x_range = min(0, min(points)[0]), max(1, max(points)[0])
            yield _chart(
                [_Series(list(points), "•", "key")], x_range, rows, [span(t(f"chart.rate_by_{name}"), "head")]
            )
