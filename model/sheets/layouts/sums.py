"""Telling sums, costs and running totals from results, by arithmetic alone."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate, chain, combinations, islice, pairwise
from operator import add, sub
from typing import NamedTuple

from engine.limits import MIN_PLAYERS

Figures = Sequence[int | None]  # None is a blank, or a cell that cannot be read
# In round hundreds, a game quite often equals the sum of two others. With three or more it is rare.
LEAST_SUMMED = 3
_SAMPLE, _MOST_SUSPECTS, _MOST_DROPPED = 200, 14, 5


def _plain(figures: Figures) -> list[int]:
    return [figure or 0 for figure in figures]


class SumLine(NamedTuple):
    """A SumLine is a line with no label whose figures equal the sum of other lines."""

    place: int
    summed: int  # It equals the sum of this many lines.
    is_total: bool  # If this is false, the line is taken as a game that matches the sum by chance.


def sum_lines(lines: Sequence[Figures], like_games: Sequence[bool], kept: Collection[int]) -> list[SumLine]:
    """Find the lines that sum all before them or all since the last total, and a first that sums the rest.

    `like_games` says which lines are dated or numbered as games are. Such a line stays a game, unless it is
    the last and sums at least `LEAST_SUMMED` games. The lines in `kept` are games whatever they sum.
    """
    rows, found = [_plain(line) for line in lines], list[SumLine]()
    if not rows:
        return found
    whole = since_total = [0] * len(rows[0])
    games = games_since = 0
    for place, row in enumerate(rows):
        summed = games_since if row == since_total else games if row == whole else 0
        if summed and any(row) and place not in kept:
            is_total = not like_games[place] or (place == len(rows) - 1 and summed >= LEAST_SUMMED)
            if is_total or summed > 1:
                found.append(SumLine(place, summed, is_total))
            if is_total:
                since_total, games_since = [0] * len(row), 0
                continue
        whole, since_total = list(map(add, whole, row)), list(map(add, since_total, row))
        games, games_since = games + 1, games_since + 1
    rest = list(map(sub, whole, rows[0]))
    if games > 2 and not like_games[0] and 0 not in kept and any(rest) and rest == rows[0]:
        found.append(SumLine(0, games - 1, is_total=True))
    return found


def mostly_balance(fields: Sequence[Figures]) -> bool:
    """Return whether more than half of the games sum to 0 over these fields."""
    gaps = [sum(_plain(figures)) for figures in islice(zip(*fields, strict=True), _SAMPLE)]
    return 2 * gaps.count(0) > len(gaps)


def running_fields(fields: Mapping[int, Figures]) -> set[int]:
    """Those that are the running total of another."""
    samples = {field: _plain(figures[:_SAMPLE]) for field, figures in fields.items()}
    running = {tuple(accumulate(own)): field for field, own in samples.items() if sum(map(bool, own)) > 1}
    return {field for field, own in samples.items() if running.get(tuple(own), field) != field}


def idle_fields(
    fields: Mapping[int, Figures], water: Figures, unreadable: set[int], certain: int
) -> list[set[int]]:
    """Each smallest set of fields, such as costs and blinds, without which the games balance.

    `water` includes the amounts of those, `certain` in number, who are known to be players.
    """
    samples = {field: _plain(figures[:_SAMPLE]) for field, figures in fields.items()}
    gaps = [sum(figures) for figures in zip(_plain(water[:_SAMPLE]), *samples.values(), strict=True)]
    off = sum(map(bool, gaps))
    if 2 * off < len(gaps) or len(gaps) < 2:
        return [set()]
    one_sided = [
        field for field, own in samples.items() if field in unreadable or min(own) >= 0 or max(own) <= 0
    ]
    suspects = sorted((f for f in one_sided if any(samples[f])), key=lambda f: samples[f].count(0))[
        :_MOST_SUSPECTS
    ]

    def candidates(size: int) -> Iterator[tuple[int, ...]]:
        others = (
            [field for field in samples if field not in suspects and any(samples[field])] if size < 3 else []
        )
        with_another = ((*some, other) for some in combinations(suspects, size - 1) for other in others)
        return chain(combinations(suspects, size), with_another)

    def balances(dropped: tuple[int, ...]) -> bool:
        slips = len(gaps) // 10  # a few games may have faults of their own
        for place, gap in enumerate(gaps):
            if gap != sum(samples[field][place] for field in dropped) and (slips := slips - 1) < 0:
                return False
        return off - (len(gaps) // 10 - slips) >= 2

    for size in range(1, min(_MOST_DROPPED, len(samples) + certain - MIN_PLAYERS) + 1):
        if found := [set(dropped) for dropped in candidates(size) if balances(dropped)]:
            return found
    return [set()]


def differences(lines: Sequence[Figures]) -> list[list[int | None]]:
    """Running totals as results. A total that is blank or unchanged is someone who did not play."""
    totals = [0] * len(lines[0]) if lines else []
    results = []
    for line in lines:
        now = [before if figure is None else figure for before, figure in zip(totals, line, strict=True)]
        results.append([new - old or None for old, new in zip(totals, now, strict=True)])
        totals = now
    return results


def look_running(lines: Sequence[Figures]) -> bool:
    """Running totals balance as results do. But they wander, and stand still while a player is away."""
    columns = [[f for f in column if f is not None] for column in zip(*lines[:_SAMPLE], strict=True)]
    never_leave = all(
        None not in column[len(column) - len(own) :]
        for column, own in zip(zip(*lines[:_SAMPLE], strict=True), columns, strict=True)
    )
    steps = [[new - old for old, new in pairwise(own)] for own in columns]
    # Made-up figures that only climb, or take a few values, are left alone.
    lively = [
        (own, step) for own, step in zip(columns, steps, strict=True) if 2 * len(set(step)) > len(step) > 2
    ]
    lively = [(own, step) for own, step in lively if min(step) < 0 < max(step)]
    if not never_leave or len(lively) < MIN_PLAYERS:
        return False
    still = sum(new == old != 0 for own, _ in lively for old, new in pairwise(own))
    if still >= 3 and 8 * still >= sum(len(step) for _, step in lively):
        return True
    moved = sum(step * step for _, own in lively for step in own)
    spread = sum(sum(f * f for f in own) - sum(own) ** 2 // len(own) for own, _ in lively)
    # Between separate results, steps have twice the spread of the figures; along a running total, far less.
    return len(lines) >= 8 and moved < spread
