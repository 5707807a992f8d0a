"""Whether keys that arrive together land where they were aimed, on a quiet machine and on a busy one."""

import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from model.storage.ledger import Ledger
from tests.benchmarks.measuring import report
from tests.terminal import ESC, PROGRAM, Terminal, environment

ROUNDS = 30
GAME = "nAnn\r300\rBo\r-155\x7f\x7f00\rCy\r-200\rwater\r\ry"
# Each Esc shares its packet with the next key: it leaves a search, a tab, the help, or the preview.
ESCAPES = f"3{ESC}?{ESC}nAnn\r300\rzz{ESC}Bo\r-100\rCy\r-200\x13{ESC}zz{ESC}\x13y"
CASES = {
    "A game in one packet": (GAME, True),
    "Esc and the next key together": (ESCAPES, True),
    "A game sent before start-up": (GAME, False),
}


def is_right(keys, once_started):
    with tempfile.TemporaryDirectory() as home, Terminal(PROGRAM, environment(home)) as terminal:
        if once_started:
            terminal.expect("? menu")
        try:
            terminal.send(keys).expect("Saved", timeout=30)
        except AssertionError:
            return False
        with Ledger(Path(home, "ledger.db")).reading() as session:
            games = [
                {session.roster[id].name: gross for id, gross in game.entries} for game in session.games()
            ]
        return games == [{"Ann": 300, "Bo": -100, "Cy": -200}]


def run(home):
    for load, spinners in (("quiet", 0), ("every core busy", os.cpu_count())):
        with ExitStack() as running:
            for _ in range(spinners):
                spinner = running.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
                running.callback(spinner.kill)
            for name, case in CASES.items():
                report(f"{name}, {load}", sum(is_right(*case) for _ in range(ROUNDS)), "right", least=ROUNDS)
