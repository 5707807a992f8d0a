"""Start-up, traffic, latency and memory on a real pty. Y is the wall time of importing textual.app."""

import compileall
import re
import sys
import time
from datetime import date
from functools import partial
from pathlib import Path
from statistics import median

from model.demo import plan_season
from model.ledger import Ledger
from tests.benchmarks.measuring import report, wall_time
from tests.terminal import ESC, PROGRAM, ROOT, Terminal, environment

ROUNDS = 9
SEATS = ["阿明", "Bo", "小雨", "Cy", "老周", "Ann", "大伟", "张三"]
AMOUNTS = ["1250", "-480", "365", "-720", "210", "-395", "540", "-770"]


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
    assert text not in terminal.text
    start = time.perf_counter()
    return until(terminal.send(keys), text, start)


def start_up(env):
    start = time.perf_counter()
    with Terminal(PROGRAM, env) as terminal:
        return until(terminal, "After-tax", start)


def typing(terminal):
    sent, waits = [], []
    for name, amount in zip(SEATS, AMOUNTS, strict=True):
        terminal.send(f"{name}\r").settle()
        for key in amount:
            start = time.perf_counter()
            data = terminal.send(key).read(5)
            waits.append(time.perf_counter() - start)
            terminal.feed(data)
            if size := len(data) + terminal.settle(0.08):
                sent += [size] * key.isdigit()
    return sent, waits


def screens(terminal):
    """Each is opened for the first time in this process, so its imports count."""
    yield "Trend", press(terminal, "4", "Running total")
    yield "Games", press(terminal, "3", "To pool")
    yield "Rules", press(terminal, "5", "Settling")
    terminal.send("e").expect("normal_tax")
    yield "the preview of new rules", press(terminal, "0.25\r", "Preview")
    yield "  then, off the UI thread, its count", until(terminal, "would not give", time.perf_counter())
    terminal.send("y").expect("Saved")
    yield "the preview of recalculating every tax", press(terminal, "t", "Preview")
    terminal.send(ESC)
    yield "Players", press(terminal, "7", "Aliases")
    yield "Log", press(terminal, "8", "Import")
    yield "Hands", press(terminal, "6", "Hand checker")
    terminal.send(ESC + "1")
    terminal.expect("Latest games")
    yield "a player", press(terminal, "\r", "rank 1")
    terminal.send("3\x1b[F").expect("10000/10000")
    yield "the preview of deleting game 1", press(terminal, "d", "Preview")
    yield (
        "  then, off the UI thread, its later games",
        until(terminal, "later games would", time.perf_counter()),
    )
    terminal.send("n1").expect("Latest games")
    yield "Entry", press(terminal, "n", "History")


def run(home):
    for package in ("engine", "model", "tui"):
        compileall.compile_dir(ROOT / package, quiet=1)  # as an installed copy would be
    envs = {}
    for games in (1000, 10_000):
        path = home / f"{games}.db"
        Ledger(path).write(
            partial(plan_season, last_day=date.today(), games=games, seats=(8, 8), days_apart=1)
        )
        envs[games] = environment(home, POKERLEDGER_DB=str(path))
    # Interleaved, so that a busy spell on the machine slows Y and the rest alike.
    rounds = [
        [
            wall_time([sys.executable, "-c", "import textual.app"]),
            *(start_up(env) for env in envs.values()),
            *(wall_time([*PROGRAM, "board"], env) for env in envs.values()),
        ]
        for _ in range(ROUNDS)
    ]
    y, *times = map(median, zip(*rounds, strict=True))
    report("Y", y * 1000, "ms")
    labels = [
        f"{what}, {games:,} games" for what in ("Start to a drawn leaderboard", "board") for games in envs
    ]
    for label, seconds, most in zip(labels, times, (2.0, 2.5, 0.65, 1.0), strict=True):
        report(label, seconds / y, "Y", most)
    with Terminal(PROGRAM, envs[10_000]) as terminal:
        terminal.expect("After-tax").settle(1)
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
        report(
            "Peak memory on the leaderboard, 10,000 games",
            int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024,
            "MiB",
            70,
        )
        idle = terminal.settle(3)
        for name, seconds in screens(terminal):
            background = name.startswith(" ")
            report(
                name if background else f"Opening {name}, 10,000 games",
                seconds / y,
                "Y",
                None if background else 2,
            )
        sent, waits = typing(terminal)
        report("Key to paint in the grid, median", median(waits) / y, "Y", 0.1)
        report("Key to paint in the grid, slowest", max(waits) / y, "Y")
        report("Bytes per typed digit, median", median(sent), "bytes", 600)
        report(
            "Bytes while idle, 3 s on the board and 3 s in the grid", idle + terminal.settle(3), "bytes", 0
        )
        report(
            "Opening the preview of a new game, 10,000 games", press(terminal, "\x13", "Preview") / y, "Y", 2
        )
