"""Importing a sheet of 8-player games, beside hledger balancing the same games."""

import random
import re
import shutil
import subprocess
from datetime import date, timedelta
from functools import partial
from statistics import median

from tests.benchmarks.measuring import report, timed, wall_time
from tests.sheets import pokernow
from tests.terminal import PROGRAM, Terminal, environment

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
    ratios = []
    for turn in range(3):
        command = [*PROGRAM, "--db", home / f"faulty-{turn}.db", "import", home / "faulty.csv", "--yes"]
        refusal = timed(partial(subprocess.run, command, env=env, capture_output=True))
        ratios.append(refusal / wall_time([*command, "--scale", "100", "--shortfall-as-water"], env))
    return median(ratios)


def run(home):
    if not shutil.which("hledger"):
        raise SystemExit("This benchmark needs hledger (Debian: apt-get install hledger).")
    env = environment(home)
    cases = [(layout, games) for layout in ("wide", "long") for games in (1000, 10_000)]
    for games in (1000, 10_000):
        write_files(home, games)
    times = {case: [] for case in ("hledger", *cases)}
    for turn in range(9):
        times["hledger"].append(wall_time(["hledger", "-f", home / "10000-games.journal", "bal"], env))
        for layout, games in cases:
            arguments = [
                "--db",
                home / f"{layout}-{games}-{turn}.db",
                "import",
                home / f"{games}-{layout}.csv",
                "--yes",
            ]
            times[layout, games].append(wall_time([*PROGRAM, *arguments], env))
    seconds = {case: median(own) for case, own in times.items()}
    report("hledger bal, 10,000 games", seconds["hledger"], "s")
    for layout, name in (("wide", "a game per row"), ("long", "a result per row")):
        report(
            f"Import of 10,000 games, {name}, to hledger",
            seconds[layout, 10_000] / seconds["hledger"],
            "×",
            1.3,
        )
        report("  to the import of 1,000", seconds[layout, 10_000] / seconds[layout, 1000], "×", 12)
    report("Refusing them with advice, to importing them", refusal_to_import(home, env), "×", 3)
    folder_seconds, redrawn = import_folder(home)
    report(
        "A folder of 200 PokerNow files, to hledger's 10,000 games", folder_seconds / seconds["hledger"], "×"
    )
    report("  steps of its progress bar", redrawn, "", least=10)
