"""A ledger, its export, a members file and the JSON of commands, as commit c340e9a wrote them.

To remake them: `python -m tests.released_format_2 CHECKOUT`, where CHECKOUT is at that commit.
"""

import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests import every_kind, released
from tests.terminal import PROGRAM, environment

FOLDER = released.FOLDER.with_name("released-format-2")
FINGERPRINT = "SHA256:" + "A" * 43

# Each of these takes a number and is then undone, so that only the log remembers the number.
UNDONE = """\
rules set cap=2000
seasons start Summer --date 2026-06-01
money pay Bo Ann 10 --date 2026-04-12
money treasurer Bo
table buy Zed 200
add Ann=70 Bo=-30 老周=-40 --date 2026-04-17 --note 撤销的一场""".splitlines()

# These are the commands and options that the release added to those in `released.py`.
ASKED = """\
board --season Spring
player Ann --by month
records
versus Ann Bo
seasons
seasons show Spring
seasons start Summer --date 2026-06-01 --yes
seasons rename Spring 春季 --yes
seasons remove 冬季 --yes
games
show 11
table
table discard --yes
add Ann=700 Bo=-300 老周=-350 --spread winners --date 2026-04-17 --dry-run
edit 11 Ann=300 --gap-to Bo --yes
money
money --via-treasurer
money entries
money statement
money statement Ann
money pay Bo Ann 20 --date 2026-04-18 --dry-run
money spend 30 cards --by Bo --date 2026-04-18 --dry-run
money settle --yes
money treasurer Bo --yes
money void 1 --yes
rules check --details
rules fit
log
hand holdem AhKh QQ+,AKs --board 2s7sQc
hand omaha AsKd5d7c:100 QhQd2c3c:300 --board Ts7s8s --run 4s9c --run 2d2h --streets""".splitlines()

# A key is enrolled only through `serve`, so the release's own class is asked to do it.
ENROL = f"""
import sys
from pathlib import Path
from model.members import Address, Members
members = Members(Path(sys.argv[1]))
members.redeem(members.invite("小雨", "scorekeeper").code, "{FINGERPRINT}")
members.serving_at(Address("0.0.0.0", 2200))
"""


def remake(checkout, home):
    env = environment(home, POKERLEDGER_USER="Bo", PYTHONPATH=str(checkout))

    def run(*command):
        subprocess.run(command, env=env, cwd=home, check=True)

    shutil.copy(released.FOLDER / "sheet.csv", home)
    for name, text in every_kind.FILES.items():
        (home / name).write_text(text, encoding="utf-8")
    for line in (*released.STORY, *every_kind.MORE, *UNDONE, *["undo"] * len(UNDONE), "export export.json"):
        run(*PROGRAM, *shlex.split(line), "--yes")
    run(*PROGRAM, "members", "invite", "Ann")
    run(sys.executable, "-c", ENROL, home / "ledger.db")
    FOLDER.mkdir(exist_ok=True)
    for name in ("ledger.db", "export.json", "ledger.db.members"):
        shutil.copyfile(home / name, FOLDER / name)


def write_answers(checkout, home):
    env = environment(home, POKERLEDGER_USER="Bo", PYTHONPATH=str(checkout))
    with (FOLDER / "answers.jsonl").open("w", encoding="utf-8") as answers:
        for line in ASKED:
            shutil.copyfile(FOLDER / "ledger.db", home / "ledger.db")
            command = [*PROGRAM, "--json", *shlex.split(line)]
            answer = subprocess.run(command, env=env, cwd=home, check=True, stdout=subprocess.PIPE).stdout
            print(json.dumps([line, json.loads(answer)], ensure_ascii=False), file=answers)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for step in (remake, write_answers):
            step(Path(sys.argv[1]).absolute(), Path(folder))
