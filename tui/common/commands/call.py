"""One run of a command: its ledger, its common options, and its printing."""

import json
import os
import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from rich.console import RenderableType

from engine.names import read_name
from model.storage.files import missing_notice
from model.storage.ledger import Ledger
from tui.common import settings
from tui.common.commands.output import write
from tui.common.views.text import NOTHING, paragraph
from tui.common.words import say


class Call:
    """A Call holds the options that may stand anywhere on the command line, and prints the results."""

    db: str | None = None
    lang: str | None = None
    member: str | None = None
    theme: str | None = None
    wins: str | None = None
    no_mouse = read_only = json = False
    saved = previewed = False  # These record what the command has done so far.

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.path, self.read_only)

    @cached_property
    def path(self) -> Path:
        path = self.db or os.environ.get("POKERLEDGER_DB")
        return settings.as_path(path) if path else settings.default_ledger()

    def confine(self) -> None:
        """To the ledger that the host has named."""
        self.path = self.path.absolute()
        settings.confine(read_name(self.member) if self.member else "")

    def answer(
        self, value: Callable[[], object], view: Callable[[], RenderableType] = lambda: NOTHING
    ) -> None:
        """Print the result, as JSON or as a view."""
        if self.json:
            print(json.dumps(value(), ensure_ascii=False))
        else:
            write(view(), sys.stdout)

    def warn_if_missing(self) -> None:
        """A command that read a removed ledger has shown it as empty. A preview gives its own warning."""
        if "ledger" in vars(self) and not self.previewed and self.ledger.missing:
            self.tell(say(missing_notice(self.ledger.path)), "warn")

    def tell(self, text: str, style: str = "") -> None:
        sys.stdout.flush()
        write(paragraph(text, style), sys.stderr)
