"""Opening the app, on the ledger or on a demo."""

import os
import sys
from functools import partial
from pathlib import Path

from model import clock
from model.drafts import Drafts
from model.ledger import BRIEF, Ledger
from tui import settings
from tui.cli.base import Call, command
from tui.words import t


def open_ledger(call: Call, ledger: Ledger, state: Path | None = None) -> None:
    if call.json or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() and sys.stderr.isatty()):
        from tui.cli.standings import print_board

        call.ledger = ledger
        print_board(call)
        call.tell(t("cli.ssh_hint"))
        return
    ledger.wait = BRIEF
    with ledger.reading():
        pass  # a foreign, newer or damaged file is refused before the screen is taken over
    # Under the kitty protocol, five or more characters from an input method turn to garbage.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    os.environ.setdefault("TEXTUAL_FPS", "240")  # how long a key waits for its paint; idle costs nothing
    os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", "256")
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # Textual would honour an empty one
    from tui.shell.app import LedgerApp

    drafts = Drafts(ledger.path, state or settings.state_folder())
    app = LedgerApp(ledger, drafts)
    try:
        app.run(mouse=False)  # the terminal keeps selection and scrolling
    finally:
        drafts.close()
    if app.crash:
        raise app.crash


@command("demo")
def demo(call: Call) -> None:
    from tempfile import TemporaryDirectory

    from model.demo import plan_season

    with TemporaryDirectory(prefix="pokerledger-demo-") as folder:
        path = Path(folder, "demo.db")
        Ledger(path).write(partial(plan_season, last_day=clock.default_day()))
        open_ledger(call, Ledger(path, call.read_only), Path(folder))
