"""A rich ledger, its export and the JSON of every command, as a released version wrote them.

To remake them: `python -m tests.released CHECKOUT`, where CHECKOUT is at commit 6c1b50c.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).parent / "fixtures" / "released"

STORY = """\
players add 阿明 Bo 小雨 老周 Guest
players alias 阿明 ming 明哥
players opening 老周 -3400 --date 2025-12-31
players opening 小雨 2600 --date 2025-12-31
import sheet.csv
add 阿明=700 老周=-620 小雨=-100 --water 20 --date 2026-02-06 --note '=1+1 [b]x'
add Ann=1300 Bo=-500 小雨=-300 老周=-500 --date 2026-02-13
add Anne=-240 ming=-60 小雨=300 --date 2026-02-20
rules set rate=0.2 cap=1500 --from 2026-03-01
add Ann=-900 Bo=1700 小雨=-450 老周=-350 --date 2026-03-06
add 阿明=333 Bo=-111 Cy=-222 --date 2026-03-13
players merge Anne Ann --retax-later
edit 6 --set-tax Bo=400
edit 3 阿明=760 老周=-680
add 阿明=-800 Bo=-100 小雨=900 --date 2026-01-23
delete 7
delete 4
restore 4
players rename Cy Cyrus
players archive Guest
edit 5 --note 生日
add Ann=410 小雨=-10 老周=-400 --date 2026-03-20""".splitlines()

READS = """\
board
board --from 2026-02-01 --to 2026-03-10
board --last 3 --sort tax
player ming
player 老周
trend
trend Ann 小雨 --last 4 --gross
games
games --deleted
show 1
show 6
show 7
show 3 --chat
rules
rules check
players
log
log --last 2 --full
check
hand holdem AsKs:100 QhQd:300 fold:20 --board 2s7sQc9d3s
pot-limit --pot 150 --bet 50
add Ann=300 Dee=-100 老周=-200 --date 2026-02-01 --dry-run""".splitlines()

WRITES = """\
add Ann=1900 Dee=-1000 老周=-900 --date 2026-04-03
add Ann=2900 Bo=-2000 老周=-900 --date 2026-01-30 --retax-later
edit 4 Ann=300 Bo=500 --retax-later
edit 6 --tax auto
delete 1 --retax-later
restore 7
rules set rate=0.25 --from 2026-02-10
rules confirm
retax
retax --from-game 5
players add Dee
players rename Bo Bob
players alias 阿明 ming --remove
players merge Cyrus Ann
players archive Bo
players unarchive Guest
players opening Bo 3000 --date 2025-12-31 --retax-later
import sheet.csv
export out.csv
backup copy.db""".splitlines()


def answer(run, line):
    """`run` gives a command's JSON. A write's answer includes what it leaves in the ledger and the log."""
    if line.startswith("hand"):
        return {key: value for key, value in run(line).items() if key != "exact"}  # the release lacked it
    if line in READS:
        return run(line)
    given, last = run(f"{line} --yes"), run("log --last 1")[0]
    if "difference" in given:
        del given["difference"]  # a key that the release did not have
    if "file" in given:
        given["file"] = Path(given["file"]).name
    taxes = [[result["tax"] for result in game["results"]] for game in run("games")]
    return [given, taxes, run("board"), last["action"], last["items"]]


def remake(checkout, scratch):
    ledger = scratch / "ledger.db"
    env = os.environ | {"PYTHONPATH": str(checkout), "POKERLEDGER_DB": str(ledger), "POKERLEDGER_USER": "Bo"}

    def run(line):
        command = [sys.executable, "-m", "tui", "--json", *shlex.split(line)]
        return json.loads(
            subprocess.run(command, env=env, cwd=scratch, capture_output=True, check=True).stdout
        )

    shutil.copy(FOLDER / "sheet.csv", scratch)
    for line in STORY:
        run(f"{line} --yes")
    run(f"export {FOLDER / 'export.json'} --overwrite")
    shutil.copy(ledger, FOLDER)
    with (FOLDER / "answers.jsonl").open("w") as answers:
        for line in READS + WRITES:
            shutil.copy(FOLDER / "ledger.db", ledger)
            print(json.dumps([line, answer(run, line)], ensure_ascii=False), file=answers)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        remake(Path(sys.argv[1]).absolute(), Path(folder))
