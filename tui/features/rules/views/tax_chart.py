"""This module draws a chart of how the tax grows with a win, or how the subsidy grows with a loss."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rich.text import Text

from engine.errors import Refused
from engine.examples import example_histories, what_if
from engine.fitting.evidence import RecordedTax
from engine.rules import Rules
from tui.common.views.plot import drawn, marker, new_figure, round_scale
from tui.common.views.text import Lines, flowed, span
from tui.common.words import t

_WIDEST, _SAMPLES, _MOST_LINES = 72, 60, 3
_MARKS = {True: ("•", "ok"), False: ("×", "warn")}  # The key says whether the rules give the recorded tax.

Point = tuple[int, int]


def _line(rules: Rules, sign: int, reach: int, history: int) -> Iterator[Point]:
    for amount in sorted({reach * sample // _SAMPLES for sample in range(_SAMPLES + 1)}):
        with suppress(Refused):  # a formula that fails there leaves no point
            yield amount, sign * what_if(rules, sign * amount, history).tax


def tax_chart(
    rules: Rules, evidence: Sequence[RecordedTax], matched: Sequence[bool], rows: int, losses: bool = False
) -> Lines:
    """Return a chart of tax against the size of a win, with `rules` as lines and recorded taxes as points.

    `evidence` holds the taxes recorded in saved games, and `matched` says for each whether `rules` give it.
    `rows` is the height. If `losses` is true, the chart shows subsidy against the size of a loss instead.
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
    scale = round_scale(0, max([1, *(y for some in (*lines, *points.values()) for _, y in some)]), rows)

    def write(width: int) -> list[Text]:
        with new_figure(min(max(width, 16), _WIDEST), scale) as figure:
            for line in filter(None, lines):
                figure.draw(figure.signal(*zip(*line, strict=True), marker=marker("braille", "key")).lines())
            for hit, own in points.items():
                if own:
                    figure.draw(figure.signal(*zip(*own, strict=True), marker=marker(*_MARKS[hit])))
            ticks = [
                tick
                for tick in round_scale(0, reach, rows=max(min(width, _WIDEST) // 4, 4)).ticks
                if 0 <= tick <= reach
            ]
            figure.ruler("x").lim(0, reach).ticks(ticks, [f"{tick:,}" for tick in ticks])
            chart = drawn(figure, scale)
        key = [span(t("chart.subsidy" if losses else "chart.tax"), "head")]
        key.append(span("⠒⠒ ", "key") + span(t("chart.histories", histories=histories), "muted"))
        key += [
            span(*_MARKS[hit]) + span(" " + t("chart.given" if hit else "chart.missed"), "muted")
            for hit, own in points.items()
            if own
        ]
        return [*chart, *flowed(key, width, gap=2)]

    return Lines(write)
