"""How the fixtures of format 2 were made: `python -m tests.every_kind`. They hold every kind of record."""

import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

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

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        shutil.copy(released.FOLDER / "sheet.csv", home)
        for name, text in FILES.items():
            Path(home, name).write_text(text, encoding="utf-8")
        fixtures = released.FOLDER.parent
        for line in (*released.STORY, *MORE, f"export {fixtures / 'format-2.json'}"):
            env = environment(home, POKERLEDGER_USER="Bo")
            subprocess.run([*PROGRAM, *shlex.split(line), "--yes"], env=env, cwd=home, check=True)
        shutil.copy(Path(home, "ledger.db"), fixtures / "format-2.db")
