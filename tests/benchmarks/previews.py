"""From the key to the complete preview, for the changes that reach all of 10,000 games."""

import shutil
import subprocess
from functools import partial

from tests.benchmarks.app import from_fresh_start, in_y, season
from tests.terminal import PROGRAM, ROOT

ROUNDS = 5
END = "\x1b[F"


def copy_after(env, name, *commands):
    path = f"{env['POKERLEDGER_DB']}.{name}"
    shutil.copy(env["POKERLEDGER_DB"], path)
    env = env | {"POKERLEDGER_DB": path}
    for command in commands:
        subprocess.run([*PROGRAM, *command.split(), "--yes"], env=env, capture_output=True, check=True)
    return env


def cases(home, checkout=ROOT):
    plain = season(home, games=10_000, checkout=checkout)
    new_rules = copy_after(plain, "rules", "rules set rate=0.25")
    recalculated = copy_after(new_rules, "retaxed", "retax")
    previews = [
        ("New rules, with their count", plain, ["5", "e", "0.25"], "\r", "would not give"),
        ("Recalculating every tax", new_rules, ["5"], "t", "Preview"),
        ("Recalculating, when nothing changes", plain, ["5"], "t", "Preview"),
        ("Deleting game 1, with its later games", plain, ["3", END], "d", "later games would"),
        ("An opening total, with its later games", plain, ["7", "o", "-9000"], "\r", "later game"),
        ("Undoing the recalculation", recalculated, [], "z", "Preview"),
        ("Undoing the import of every game", plain, [], "z", "Preview"),
    ]
    return [
        (label, partial(from_fresh_start, env, key, text, after), 2)
        for label, env, after, key, text in previews
    ]


def run(home):
    in_y(cases(home), ROUNDS)
