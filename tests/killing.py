"""kill -9 at random moments of writing."""

import random
import subprocess
import sys
import time

from model.storage.check import check
from model.storage.ledger import Ledger
from tests.terminal import environment

# The real command, run in a loop so that nearly all of the process's time is spent saving.
WRITER = """
import io, sys
from contextlib import redirect_stdout
from tui.cli.main import main
for number in range(int(sys.argv[1]), 10**9):
    with redirect_stdout(io.StringIO()):
        status = main(["add", f"A={3 * number}", *(f"{name}=-{number}" for name in "BCD"), "--yes"])
    assert status == 0
    print(number, flush=True)
"""


def kill_writers(home, rounds):
    """Returns how many games were acknowledged and saved, and how many kills left a journal."""
    dice, ledger = random.Random(4), Ledger(home / "ledger.db")
    acknowledged, interrupted = set(), 0
    for turn in range(rounds):
        command = [sys.executable, "-c", WRITER, str(1 + turn * 1000)]
        with subprocess.Popen(
            command, env=environment(home), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as writer:
            acknowledged.add(int(writer.stdout.readline()))
            time.sleep(dice.uniform(0, 0.05))
            # Every other kill waits for a journal, so that the short dangerous moment is well covered.
            deadline = time.monotonic() + turn % 2
            while time.monotonic() < deadline and not (home / "ledger.db-journal").exists():
                pass
            time.sleep(dice.uniform(0, 0.002))
            writer.kill()
            acknowledged.update(map(int, writer.stdout.read().split()))
        interrupted += (home / "ledger.db-journal").exists()
        with ledger.reading() as session:
            assert check(session).faults == []
            games = [[result.gross for result in game.results] for game in session.games()]
        saved = [-grosses[-1] for grosses in games]
        assert games == [[3 * number, -number, -number, -number] for number in saved]
        assert len(set(saved)) == len(saved) and acknowledged <= set(saved)
    return len(acknowledged), len(saved), interrupted
