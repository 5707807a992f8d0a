"""Run `python -m docs.take_screenshots` to redraw the manual's pictures from the real app and page."""

import shutil
import subprocess
import tempfile
from datetime import date
from functools import partial
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from docs.picture import picture, side_by_side
from docs.tour import play_the_night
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


def sample_ledger(home: Path) -> Ledger:
    ledger = Ledger(home / "ledger.db")
    ledger.write(partial(plan_season, last_day=LAST_DAY))
    return ledger


def app_screen(
    home: Path, name: str, options: str, size: tuple[int, int], keys: str, ready: str
) -> Image.Image:
    ledger = sample_ledger(home)
    if name.startswith("money"):
        track_money(ledger, LAST_DAY)
    if name.startswith("table"):
        open_table(ledger)
    with Terminal([*PROGRAM, *options.split()], environment(home, POKERLEDGER_USER="ann"), size) as terminal:
        terminal.expect("阿明").send(keys).expect(ready).settle()
        return picture(terminal.screen)


def members_page(home: Path) -> Image.Image:
    """Picture the page on three phones: at its top, at the leaderboard, and after a tap on a result."""
    track_money(sample_ledger(home), LAST_DAY)
    file = home / "page.html"
    subprocess.run([*PROGRAM, "export", file], env=environment(home), check=True, capture_output=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        phone = partial(browser.new_page, viewport={"width": 360, "height": 740}, device_scale_factor=1.5)
        top, board, tax = pages = [
            phone(locale="en"),
            phone(locale="zh", color_scheme="dark"),
            phone(locale="en"),
        ]
        for page in pages:
            page.goto(file.as_uri())
        board.locator(".board").locator("visible=true").first.evaluate("board => board.scrollIntoView()")
        tax.locator(".latest summary:has(small:text-matches('[0-9]'))").locator("visible=true").first.click()
        return side_by_side([Image.open(BytesIO(page.screenshot())) for page in (top, board, tax)])


def keep(name: str, image: Image.Image) -> None:
    image.quantize(255).save(Path(__file__).with_name("screenshots") / f"{name}.png", optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:

        def new_home() -> Path:
            return Path(tempfile.mkdtemp(dir=folder))

        for name, *shot in SHOTS:
            keep(name, app_screen(new_home(), name, *shot))
        for language in ("en", "zh"):
            evening, close = play_the_night(new_home(), language)
            keep(f"tour-evening.{language}", side_by_side(evening))
            keep(f"tour-close.{language}", side_by_side(close))
        keep("page", members_page(new_home()))


if __name__ == "__main__":
    main()
