"""This module starts the app, on the user's ledger or on a temporary demo ledger."""

import os
import sys
from functools import partial
from pathlib import Path

from model import clock
from model.storage.ledger import BRIEF, Ledger
from tui import startup
from tui.common import settings
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.commands.options import with_app_options
from tui.common.words import t


def configure_textual() -> None:
    """Set the environment variables that Textual reads as it is imported."""
    # Under the kitty keyboard protocol, five or more characters sent at once by an input method are garbled.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", "256")
    # Every frame of an animation would have to be sent over the SSH link.
    os.environ.setdefault("TEXTUAL_ANIMATIONS", "none")
    startup.raise_frame_rate()


def open_ledger(call: Call, ledger: Ledger, state: Path | None = None) -> None:
    """Run the app, or print the leaderboard instead if there is no terminal or `--json` was given.

    `state` is the folder where drafts are kept. It defaults to the user's usual folder.
    """
    if call.json or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() and sys.stderr.isatty()):
        from tui.common.commands.periods import PeriodOptions
        from tui.features.board.commands import print_board

        call.ledger = ledger
        print_board(call, PeriodOptions())
        call.tell(t("cli.ssh_hint"))
        return
    ledger.wait = BRIEF
    configure_textual()
    # Textual would trust these variables over the terminal's real size, and drawing too wide cuts off digits.
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)
    startup.paint_promptly()
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # Textual would treat an empty NO_COLOR as set.
    summing = startup.sum_board_meanwhile(ledger, this_season=settings.recall("opens") == "season")
    from tui.app import LedgerApp

    # This raises if the file is not a ledger, is too new or is damaged, before the app takes over the screen.
    first_board = summing.result()

    chosen = {name: value for name, value in (("theme", call.theme), ("wins", call.wins)) if value}
    app = LedgerApp(ledger, state or settings.state_folder(), chosen, mouse=not call.no_mouse)
    app.first_board = first_board
    try:
        app.run(mouse=app.mouse)
    finally:
        app.unfinished.close()
    if app.crash:
        raise app.crash


@command("demo")
@with_app_options
def demo(call: Call) -> None:
    from tempfile import TemporaryDirectory

    from model.demo import name_seasons, open_table, plan_season, track_money

    with TemporaryDirectory(prefix="pokerledger-demo-") as folder:
        path = Path(folder, "demo.db")
        Ledger(path).write(partial(plan_season, last_day=clock.default_day()))
        name_seasons(Ledger(path), last_day=clock.default_day())
        track_money(Ledger(path), last_day=clock.default_day())
        open_table(Ledger(path))
        open_ledger(call, Ledger(path, call.read_only), Path(folder))
