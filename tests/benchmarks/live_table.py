"""From a rebuy on one phone to its showing on another, with 10,000 games in the ledger."""

import time
from statistics import median

from model.demo import open_table
from model.storage.ledger import Ledger
from tests.benchmarks.app import in_y, season, until
from tests.benchmarks.measuring import report
from tests.terminal import PROGRAM, Terminal

ROUNDS = 15


def run(home):
    env = season(home, games=10_000)
    open_table(Ledger(env["POKERLEDGER_DB"]))
    y, recorded, seen = in_y([], rounds=5), [], []
    with Terminal(PROGRAM, env) as one, Terminal(PROGRAM, env) as other:
        for phone in (one, other):
            phone.expect("After-tax").send("2").expect("[+500]").settle(0.5)
        for rebuy in range(1, ROUNDS + 1):
            time.sleep(rebuy / 2 / ROUNDS)  # at every point between two of the other's polls
            start, in_play = time.perf_counter(), f"{3680 + 500 * rebuy:,} in play"
            recorded.append(until(one.send("\r"), in_play, start))
            seen.append(until(other, in_play, start))
    report("A rebuy, from the key to its own screen, median", median(recorded) / y, "Y")
    report("To another phone's, median", median(seen) / y, "Y")
    report("To another phone's, slowest", max(seen), "s", 1)
