"""Start-up, traffic, latency and memory on a real pty. Y is the wall time of importing textual.app."""

import compileall
import re
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from model.planners.players import plan_new_players
from model.storage.ledger import Ledger
from tests.benchmarks.measuring import report, wall_time
from tests.terminal import DOWN, PROGRAM, ROOT, UP, Terminal, environment

ROUNDS = 9
SEATS = ["阿明", "Bo", "小雨", "Cy", "老周", "Ann", "大伟", "张三"]
AMOUNTS = ["1250", "-480", "365", "-720", "210", "-395", "540", "-770"]
GAME = "n" + "".join(f"{name}\r{amount}\r" for name, amount in zip(SEATS, AMOUNTS, strict=True)) + "water\r\r"


def until(terminal, text, start):
    """Seconds until `text` is on screen. The emulator's own time is left out."""
    while True:
        data = terminal.read(20)
        arrived = time.perf_counter()
        assert data, f"{text!r} never appeared:\n{terminal.text}"
        while more := terminal.read(0.002):
            data, arrived = data + more, time.perf_counter()
        terminal.feed(data)
        if text in terminal.text:
            return arrived - start


def press(terminal, keys, text):
    terminal.settle()
    assert text not in terminal.text, text
    start = time.perf_counter()
    return until(terminal.send(keys), text, start)


def start_up(env):
    start = time.perf_counter()
    with Terminal(PROGRAM, env) as terminal:
        return until(terminal, "After-tax", start)


def sent_for(terminal, key):
    """The wait for a key's first bytes, and how many it costs."""
    start = time.perf_counter()
    data = terminal.send(key).read(5)
    wait = time.perf_counter() - start
    terminal.feed(data)
    return wait, len(data) + terminal.settle(0.08)


def typing(terminal):
    """A game typed by name, and then walked through with Enter."""
    digits, waits, found = [], [], []
    for name, amount in zip(SEATS, AMOUNTS, strict=True):
        terminal.send(name).settle()
        found.append(sent_for(terminal, "\r")[1])
        for key in amount:
            wait, size = sent_for(terminal, key)
            if key.isdigit():
                digits.append(size)
                waits.append(wait)
    terminal.send(UP * 12 + DOWN * 2).settle()
    return digits, waits, found, [sent_for(terminal, "\r")[1] for _ in SEATS]


def from_fresh_start(env, keys, text, after=""):
    """Each in a process of its own, with no draft to resume. The keys in `after` come first, untimed."""
    with (
        tempfile.TemporaryDirectory() as state,
        Terminal(PROGRAM, env | {"XDG_STATE_HOME": state}) as terminal,
    ):
        terminal.expect("After-tax").settle(0.3)
        for key in after:
            terminal.send(key).settle(0.6)
        return press(terminal, keys, text)


def run_script(env, script):
    """Run Python on the ledger, with the code of whichever checkout `env` names."""
    start = "import os; from datetime import date; from model import demo"
    ledger = "from model.storage.ledger import Ledger; ledger = Ledger(os.environ['POKERLEDGER_DB'])"
    subprocess.run([sys.executable, "-c", f"{start}; {ledger}; {script}"], env=env, check=True)


def season(home, games, checkout=ROOT):
    """Return the environment for a new ledger of so many games, which that checkout writes and opens."""
    for package in ("engine", "model", "tui"):
        compileall.compile_dir(checkout / package, quiet=1)  # An installed copy would be compiled too.
    home.mkdir(exist_ok=True)
    env = environment(
        home, POKERLEDGER_DB=str(home / f"{games}.db"), PYTHONPATH=str(checkout), PYTHONSAFEPATH="1"
    )
    shape = f"last_day=date.today(), games={games}, seats=(8, 8), days_apart=1"
    run_script(env, f"ledger.write(lambda session: demo.plan_season(session, {shape}))")
    return env


def copy_after(env, name, *commands):
    """Return the environment for a copy of the ledger, on which the commands have been run."""
    path = f"{env['POKERLEDGER_DB']}.{name}"
    shutil.copy(env["POKERLEDGER_DB"], path)
    env = env | {"POKERLEDGER_DB": path}
    for command in commands:
        subprocess.run([*PROGRAM, *command.split(), "--yes"], env=env, capture_output=True, check=True)
    return env


def has_released_keys(checkout):
    """Return whether the checkout has the tabs and keys of commit c340e9a, which has no More tab."""
    return not (checkout / "tui/features/more").exists()


def ledgers(home):
    envs = {games: season(home, games) for games in (1000, 10_000)}
    crowded = Ledger(shutil.copy(home / "10000.db", home / "crowded.db"))
    crowded.write(partial(plan_new_players, names=[f"Guest {number}" for number in range(191)]))
    return envs, environment(home, POKERLEDGER_DB=str(crowded.path))


def in_y(cases, rounds):
    """Reports medians, and returns Y. Interleaved, so that a busy spell slows Y and the rest alike."""
    timings = [
        [wall_time([sys.executable, "-c", "import textual.app"]), *(measure() for _, measure, _ in cases)]
        for _ in range(rounds)
    ]
    y, *times = map(median, zip(*timings, strict=True))
    report("Y", y * 1000, "ms")
    for (label, _, most), seconds in zip(cases, times, strict=True):
        report(label, seconds / y, "Y", most)
    return y


def timed_rounds(envs, crowded):
    large = envs[10_000]
    cases = [
        ("First frame, 1,000 games", partial(start_up, envs[1000]), 1.6),
        ("First frame, 10,000 games", partial(start_up, large), 1.6),
        ("board, 1,000 games", partial(wall_time, [*PROGRAM, "board"], envs[1000]), 1.0),
        ("board, 10,000 games", partial(wall_time, [*PROGRAM, "board"], large), 1.0),
        ("The game list", partial(from_fresh_start, large, "3", "To pool"), 0.5),
        ("The grid, with 200 players", partial(from_fresh_start, crowded, "n", "History"), 0.7),
        (
            "A game in one packet, to its preview",
            partial(from_fresh_start, large, GAME, "Preview"),
            2,
        ),
    ]
    return in_y(cases, ROUNDS)


def run(home):
    envs, crowded = ledgers(home)
    y = timed_rounds(envs, crowded)
    with Terminal(PROGRAM, envs[10_000]) as terminal:
        terminal.expect("After-tax").settle(1)
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
        report(
            "Peak memory on the leaderboard", int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024, "MiB", 55
        )
        idle = terminal.settle(3)
        terminal.send("n").expect("History")
        digits, waits, found, stepped = typing(terminal)
        report("A digit to paint, median", median(waits) / y, "Y", 0.06)
        report("A digit to paint, slowest", max(waits) / y, "Y")
        report("Bytes for a digit with live taxes, median", median(digits), "bytes", 350)
        report("Bytes for an Enter to the next row, median", median(stepped), "bytes", 1100)
        report("Bytes for an Enter that finds a name, median", median(found), "bytes", 1100)
        report(
            "Bytes while idle, 3 s on the board and 3 s in the grid", idle + terminal.settle(3), "bytes", 0
        )
        report("Opening the preview of a new game", press(terminal, "\x13", "Preview") / y, "Y", 1.5)
