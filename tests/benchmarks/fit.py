"""Recovering hidden rules from their taxes: how often, and how quickly."""

import subprocess
from functools import partial

from tests.benchmarks.app import from_fresh_start, in_y
from tests.benchmarks.measuring import report
from tests.hidden_rules import as_sheet, fitted, trial
from tests.terminal import PROGRAM, Terminal, environment

TRIALS, ROUNDS = 100, 3
TIMED_SEEDS = range(3)


def recovery():
    recovered = falsely_full = 0
    for seed in range(TRIALS):
        _, games, altered = trial(seed)
        fit = fitted(games)
        missed = {(miss.game, miss.player) for miss in fit.candidates[0].misses}
        recovered += missed <= altered
        falsely_full += fit.verdict == "exact" and bool(missed or altered)
    report(f"Of {TRIALS} hidden rules: every unaltered tax given", recovered, "", least=95)
    report("  called a full match when they were not", falsely_full, "", most=0)


def ledger_of(home, seed):
    folder = home / str(seed)
    folder.mkdir()
    sheet, env = as_sheet(trial(seed, games=1000)[1]).encode(), environment(folder)
    subprocess.run([*PROGRAM, "import", "-", "--yes"], input=sheet, env=env, capture_output=True, check=True)
    return env


def run(home):
    recovery()
    ledgers = [ledger_of(home, seed) for seed in TIMED_SEEDS]
    cases = [
        (
            f"A fit of 1,000 games, hidden rules {seed}",
            partial(from_fresh_start, env, "\r", "Gives", ["5", ":find formulas"]),
            10,
        )
        for seed, env in zip(TIMED_SEEDS, ledgers, strict=True)
    ]
    cases.append(
        ("Opening the rules editor", partial(from_fresh_start, ledgers[0], "e", "Gives", ["5"]), 1.5)
    )
    in_y(cases, ROUNDS)
    with Terminal(PROGRAM, ledgers[0]) as terminal:
        terminal.expect("After-tax").send("5:find formulas\r").expect("Gives")
    report("  steps of the fit's progress bar", terminal.received.count(b"Trying formulas"), "", least=3)
