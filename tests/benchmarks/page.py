"""The members' page on 10,000 games, as `serve --web` gives it, and a save during a flood of requests."""

import gzip
import subprocess
import sys
import time
from datetime import date
from statistics import median
from urllib.request import urlopen

from model.demo import track_money
from model.storage.ledger import Ledger
from tests.benchmarks.app import in_y, season
from tests.benchmarks.measuring import report, timed, wall_time
from tests.serving import Server
from tests.terminal import PROGRAM

ROUNDS = 7
SAVE = [*PROGRAM, "add", "Ann=300", "Bo=-100", "Cy=-200", "--yes"]
FLOOD = "import sys, urllib.request as web\nwhile True: web.urlopen(sys.argv[1]).read()"


def fetch(url):
    with urlopen(url) as response:
        return response.read()


def run(home):
    env = season(home, games=10_000)
    track_money(Ledger(env["POKERLEDGER_DB"]), last_day=date.today())
    subprocess.run(
        [*PROGRAM, "seasons", "start", "Now", "--date", "1-1", "--yes"],
        env=env,
        check=True,
        capture_output=True,
    )
    with Server(home, options=["--web", "0"], env=env) as server:
        url = server.link()
        page = fetch(url)
        report("The page", len(page) / 1000, "KB", 300)
        report("The page, compressed", len(gzip.compress(page, 6)) / 1000, "KB", 40)

        def fetch_later():
            time.sleep(0.6)  # The server looks at the ledger twice a second at most.
            return timed(lambda: fetch(url))

        def fetch_after_save():
            wall_time(SAVE, env)
            return fetch_later()

        in_y(
            [("The first request after a save", fetch_after_save, 1.5), ("The next", fetch_later, None)],
            ROUNDS,
        )
        quiet = median(wall_time(SAVE, env) for _ in range(ROUNDS))
        # The flooding clients have the lowest priority, since real ones would be on other machines.
        flood = [subprocess.Popen(["nice", "-n", "19", sys.executable, "-c", FLOOD, url]) for _ in range(8)]
        try:
            flooded = median(wall_time(SAVE, env) for _ in range(ROUNDS))
        finally:
            for client in flood:
                client.kill()
                client.wait()
        report("A save during a flood of requests, beside a quiet one", flooded / quiet, "×")
