"""python -m docs.take_screenshots: run the real app on a pty, and picture its screens."""

import tempfile
from datetime import date
from functools import partial
from pathlib import Path

from docs.picture import picture
from model.demo import open_table, plan_season, track_money
from model.storage.ledger import Ledger
from tests.terminal import LEFT, PROGRAM, Terminal, environment

LAST_DAY = date(2026, 12, 18)
GAME = "阿明\r500\rBo\r-320\r小雨\r0\rCy\r-160"
PREVIEW = f"n{GAME}\x15-200\rwater\r20\r"
HAND = "Ts7s8s4s9c\rAnn AsKd5d7c 100\rBo QhQd2c3c 300\rCy Jh9h2d2h 300\rfold 50"
ALL_IN = "Ah7d2c9s3s\r阿明 AsAd 300\r老周 KsKd 500\r小雨 QsQd 800\r\r"
# Name, options, window, keys, and a text that shows the screen is ready.
SHOTS = [
    ("player", "", (120, 24), "\r", "by game"),
    ("wide", "", (132, 28), "", "tax +15%"),
    ("entry", "", (80, 21), f"n{GAME}", "off by"),
    ("preview", "", (80, 21), PREVIEW, "Preview"),
    ("trend", "", (80, 24), "4" + LEFT * 12, "Game #36"),
    ("hands", "", (112, 28), f"6{HAND}", "Pots"),
    ("hands.zh", "--lang zh", (40, 16), f"6{ALL_IN}", "修改"),
    ("picker", "", (40, 16), "6Ah7d2c\rAnn AsAd 300\rBo Ks\x0f", "Pick cards"),
    ("table", "", (112, 24), "2", "Entries"),
    ("table.zh", "--lang zh", (40, 16), "2", "离桌"),
    ("money", "", (112, 22), "7", "Statement"),
    ("money.zh", "--lang zh", (40, 16), "7", "公账"),
    ("board.zh", "--lang zh", (40, 16), "", "税后"),
    ("preview.zh", "--lang zh", (40, 16), PREVIEW, "预览 ·"),
]


def main() -> None:
    folder = Path(__file__).with_name("screenshots")
    folder.mkdir(exist_ok=True)
    for name, options, size, keys, ready in SHOTS:
        with tempfile.TemporaryDirectory() as home:
            ledger = Ledger(Path(home, "ledger.db"))
            ledger.write(partial(plan_season, last_day=LAST_DAY))
            if name.startswith("money"):
                track_money(ledger, LAST_DAY)
            if name.startswith("table"):
                open_table(ledger)
            with Terminal(
                [*PROGRAM, *options.split()], environment(home, POKERLEDGER_USER="ann"), size
            ) as terminal:
                terminal.expect("阿明").send(keys).expect(ready).settle()
                picture(terminal.screen).quantize(128).save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
