"""The long fault run. The test suite does a few rounds of the same."""

from tests.killing import kill_writers


def run(home):
    acknowledged, saved, interrupted = kill_writers(home, rounds=1000)
    print(f"1,000 kills, {interrupted} of them inside a transaction that had begun to write.")
    print(f"All {acknowledged} acknowledged games are present, and all {saved} saved games are whole.")
