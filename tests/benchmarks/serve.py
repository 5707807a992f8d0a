"""`serve` beside the local app, and with the whole group on it. It needs the ssh client."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from statistics import median

from tests.benchmarks.app import season, start_up, until
from tests.benchmarks.measuring import report
from tests.serving import Server, eventually
from tests.terminal import PROGRAM

ROUNDS, MEMBERS, SAVERS, GAMES_EACH, GAMES = 9, 20, 4, 5, 1000


def connect(server, key):
    time.sleep(2)  # The server gets its next process ready meanwhile.
    start = time.perf_counter()
    with server.app(key) as app:
        seconds = until(app, "After-tax", start)
    eventually(lambda: len(server.children) <= MEMBERS)  # Its exit would slow the next measure.
    return seconds


def compare_starts(server, env):
    def start_locally():
        time.sleep(2)  # The server's next process must not slow this one.
        return start_up(env)

    measures = start_locally, partial(connect, server, server.enrol("Ann"))
    local, served = map(median, zip(*([each() for each in measures] for _ in range(ROUNDS)), strict=True))
    report(f"  connect to first frame, to the local app's ({local * 1e3:.0f} ms)", served / local, "×", 0.7)


def save_games(app, saver):
    """Through the grid. Another's save makes a preview stale, so `y` is pressed until it goes through."""
    for number in range(GAMES_EACH):
        amount = 1000 * (saver + 1) + number
        app.send(f"nAnn\r{amount}\rBo\r-{amount}\rCy\r0\rwater\r\r").expect("Preview", timeout=120)
        while "Preview" in app.text:
            app.send("y").settle(0.5)
        app.expect("Who pays whom", timeout=120).send("1").expect("After-tax", timeout=120)
        yield amount


def crowd(server, env):
    keys = [server.enrol(f"member{number}") for number in range(MEMBERS)]
    with ExitStack() as open_apps, ThreadPoolExecutor(SAVERS) as pool:
        apps = [open_apps.enter_context(server.app(key)) for key in keys]
        for app in apps:
            app.expect("After-tax", timeout=120)
        saving = [pool.submit(list, save_games(apps[saver], saver)) for saver in range(SAVERS)]
        while not all(each.done() for each in saving):
            for app in apps[SAVERS:]:
                app.settle(0.02)
        saved = sorted(amount for each in saving for amount in each.result())
        for app in apps:
            app.expect(f"{GAMES + len(saved):,}", timeout=120)
        report("Members connected, each shown every game", len(server.children), "", least=MEMBERS)
        compare_starts(server, env)
    games = json.loads(subprocess.check_output([*PROGRAM, "games", "--json"], env=env))
    stored = sorted(
        max(result["gross"] for result in game["results"]) for game in games if game["id"] > GAMES
    )
    subprocess.run([*PROGRAM, "check"], env=env, check=True, capture_output=True)
    report(f"  games saved by {SAVERS} of them at once", len(saved), "")
    report("  lost or doubled", len(set(saved) ^ set(stored)) + len(stored) - len(set(stored)), "", most=0)


def run(home):
    env = season(home, games=GAMES)
    with Server(home, env=env) as server:
        crowd(server, env)
