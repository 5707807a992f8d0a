"""Importing a sheet of 8-player games, beside hledger balancing the same games."""

import random
import re
import shutil
import subprocess
import tempfile
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from tests.benchmarks.measuring import report, side_by_side, timed, wall_time
from tests.sheets import pokernow
from tests.terminal import PROGRAM, Terminal, environment

ROUNDS = 21
NAMES = ["阿明", "Bo", "小雨", "Cy", "老周", "Ann", "大伟", "张三"]


def write_files(home, games):
    dice = random.Random(games)
    wide, long, journal = ["date," + ",".join(NAMES)], ["date,player,amount"], []
    for number in range(games):
        day = date(1995, 1, 1) + timedelta(number)
        amounts = [dice.randint(-900, 900) for _ in NAMES[1:]]
        results = list(zip(NAMES, [-sum(amounts), *amounts], strict=True))
        wide.append(",".join([str(day), *(str(amount) for _, amount in results)]))
        long += [f"{day},{name},{amount}" for name, amount in results]
        journal += [f"{day} game", *(f"    {name}  {amount}" for name, amount in results), ""]
    for name, lines in (("wide.csv", wide), ("long.csv", long), ("games.journal", journal)):
        (home / f"{games}-{name}").write_text("\n".join(lines) + "\n", encoding="utf-8")


def import_folder(home, files=200):
    """On a terminal. Returns the seconds, and how many times the bar was drawn."""
    dice, folder = random.Random(files), home / "pokernow"
    folder.mkdir()
    for number in range(files):
        amounts = [dice.randint(-900, 900) for _ in range(15)]
        nets = [-sum(amounts), *amounts]
        sittings = [(NAMES[n % 8], f"id{n % 8}", net, 10 * n, 10 * n + 5) for n, net in enumerate(nets)]
        text = pokernow(*sittings, start=f"{date(2020, 1, 3) + timedelta(weeks=number)}T20:00")
        (folder / f"ledger_{number}.csv").write_text(text, encoding="utf-8")
    with Terminal([*PROGRAM, "import", folder, "--yes"], environment(home)) as terminal:
        seconds = timed(lambda: terminal.expect("Saved"))
    assert f"{files} games".encode() in terminal.received
    return seconds, len(re.findall("[█░] ", terminal.received.decode()))


def refusal_to_import(home, env):
    """Time the refusal of a sheet that has decimals and one short game, which needs several tries."""
    header, *rows = (home / "10000-long.csv").read_text(encoding="utf-8").splitlines()
    cells = [row.rsplit(",", 1) for row in rows]
    rows = [f"{start},{(int(amount) - 5 * (n == 800)) / 100:.2f}" for n, (start, amount) in enumerate(cells)]
    (home / "faulty.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
    command = [*PROGRAM, "--db", home / "refused.db", "import", home / "faulty.csv", "--yes"]
    refusal = partial(timed, partial(subprocess.run, command, env=env, capture_output=True))
    mended = partial(import_time, home / "faulty.csv", env, "--scale", "100", "--shortfall-as-water")
    return side_by_side(refusal, mended, rounds=9).ratio


def import_time(sheet, env, *options):
    """Time the whole command, into a new ledger."""
    with tempfile.TemporaryDirectory(dir=sheet.parent) as folder:
        return wall_time(
            [*PROGRAM, "--db", Path(folder, "ledger.db"), "import", sheet, "--yes", *options], env
        )


def run(home):
    if not shutil.which("hledger"):
        raise SystemExit("This benchmark needs hledger (Debian: apt-get install hledger).")
    env = environment(home)
    for games in (1000, 10_000):
        write_files(home, games)
    hledger = partial(wall_time, ["hledger", "-f", home / "10000-games.journal", "bal"], env)
    for layout, name in (("wide", "a game per row"), ("long", "a result per row")):
        large, small = (partial(import_time, home / f"{games}-{layout}.csv", env) for games in (10_000, 1000))
        ours, theirs, ratio = side_by_side(large, hledger, ROUNDS)
        report(f"10,000 games, {name}: {ours:.2f} s against hledger's {theirs:.2f}", ratio, "×", 1.3)
        report("  to the import of 1,000", side_by_side(large, small, rounds=3).ratio, "×", 12)
    report("Refusing them with advice, to importing them", refusal_to_import(home, env), "×", 3)
    folder_seconds, redrawn = import_folder(home)
    report("A folder of 200 PokerNow files, to hledger's 10,000 games", folder_seconds / theirs, "×")
    report("  steps of its progress bar", redrawn, "", least=10)
