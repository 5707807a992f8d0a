"""This module makes a ledger and an export in the current format that hold every kind of record.

Run `python -m tests.every_kind` once a format is final. The fixtures of earlier formats are never remade.
"""

import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from model.storage.schema import current_format
from tests import released
from tests.sheets import pokernow
from tests.terminal import PROGRAM, environment

FILES = {
    "night.csv": pokernow(
        ("Ann", "a1", 250, 0, 90),
        ("Bo", "b1", -100, 5, 90),
        ("小雨", "x1", -150, 9, 80),
        start="2026-03-27T12:00",
    ),
    "odd.csv": "when,who,how much\n2026-04-03,Ann,40\n2026-04-03,Bo,-15\n2026-04-03,老周,-25\n",
}
MORE = """\
import night.csv
import odd.csv --column date=A --column player=B --column amount=C
seasons start 冬季 --date 2026-01-01
seasons start Spring --date 2026-03-01
money start 老周 --kitty 600
table buy Ann 500
table buy Bo
table buy 小雨
table buy Bo
table void 4
table out 小雨 320
table close Ann=900 Bo=330 --spread winners --date 2026-04-10
money spend 86 零食 --by Bo --date 2026-04-10
money spend 400 chips --date 2026-04-10
money void 2
money treasurer Ann
money pay 小雨 Ann 50 --date 2026-04-11
edit 8 --note typo
undo
table buy 阿明 300""".splitlines()
# These use what the release at commit c340e9a did not have.
SINCE_FORMAT_2 = """\
table rate 1000 100
table buy Ann
table buy Bo
table out Bo 2505
money split 250 晚饭 --by Ann --among Ann --among Bo --among 阿明 --date 2026-04-17
table close 阿明=4990 Ann=1505 --date 2026-04-17
money split 90 taxi --by Bo --among Bo --among 小雨 --date 2026-04-18
money void 5
undo
redo
table buy 小雨 200
table buy Bo
table out Bo 1234""".splitlines()

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        shutil.copy(released.FOLDER / "sheet.csv", home)
        for name, text in FILES.items():
            Path(home, name).write_text(text, encoding="utf-8")
        fixture = released.FOLDER.with_name(f"format-{current_format()}.db")
        for line in (*released.STORY, *MORE, *SINCE_FORMAT_2, f"export {fixture.with_suffix('.json')}"):
            env = environment(home, POKERLEDGER_USER="Bo")
            subprocess.run([*PROGRAM, *shlex.split(line), "--yes"], env=env, cwd=home, check=True)
        shutil.copy(Path(home, "ledger.db"), fixture)
