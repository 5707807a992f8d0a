import subprocess
import time
from statistics import median
from typing import NamedTuple


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def wall_time(command, env=None):
    return timed(lambda: subprocess.run(command, env=env, check=True, capture_output=True))


class Comparison(NamedTuple):
    ours: float
    theirs: float
    ratio: float


def side_by_side(ours, theirs, rounds):
    """Call two timing functions in turn. Return the median of each, and the median of their ratios.

    Each pair of calls gives a ratio, so that a busy spell slows both sides alike.
    """
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    return Comparison(*map(median, zip(*pairs, strict=True)), median(mine / other for mine, other in pairs))


def report(label, value, unit, most=None, least=None):
    verdict = ""
    if most is not None:
        verdict = f"target ≤ {most:g}  {'ok' if value <= most else 'MISSED'}"
    if least is not None:
        verdict = f"target ≥ {least:g}  {'ok' if value >= least else 'MISSED'}"
    print(f"{label:<62}{value:>9.2f} {unit:<6}{verdict}", flush=True)
