"""Telling sums, costs and running totals from results, by arithmetic alone."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, combinations, pairwise

from engine.limits import MIN_PLAYERS

Figures = Sequence[int | None]  # None is a blank, or a cell that cannot be read
_SAMPLE, _MOST_SUSPECTS, _MOST_DROPPED = 200, 14, 5


def _plain(figures: Figures) -> list[int]:
    return [figure or 0 for figure in figures]


def _in_proportion(one: Sequence[int], other: Sequence[int]) -> bool:
    pivot = max(range(len(one)), key=lambda place: abs(one[place]))
    return all(a * other[pivot] == b * one[pivot] for a, b in zip(one, other, strict=True))


def total_lines(lines: Sequence[Figures], dated: Sequence[bool]) -> set[int]:
    """Those that sum all before them, or all since the last such; or a first that sums the rest."""
    rows, found = [_plain(line) for line in lines], set[int]()
    if not rows:
        return found
    whole, part = [0] * len(rows[0]), [0] * len(rows[0])  # the sum so far, and as it was at the last total
    since: list[list[int]] = []
    for place, row in enumerate(rows):
        if not any(row) or (row[0] != whole[0] and row[0] != whole[0] - part[0]):
            is_total = False
        else:
            is_total = row == whole or row == [now - then for now, then in zip(whole, part, strict=True)]
            if is_total and dated[place]:
                # Games in proportion, such as one that is twice the last, could sum like that by chance.
                is_total = not all(_in_proportion(row, other) for other in since or rows[:place])
            elif is_total and not any(dated):
                is_total = len(since) > 1 or bool(found)
        if is_total:
            found.add(place)
            part, since = whole, []
        else:
            whole = [total + figure for total, figure in zip(whole, row, strict=True)]
            since.append(row)
    rest = [total - first for total, first in zip(whole, rows[0], strict=True)]
    if len(rows) - len(found) > 2 and not dated[0] and rest == rows[0]:
        found.add(0)
    return found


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
