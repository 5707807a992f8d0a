"""This module defines `Call`, which gives a running command its ledger, its global options and its output."""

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
    """A Call stands for one run of a command. It holds the ledger and the global options.

    A global option is one that every command takes, such as `--db` or `--lang`. The command also prints its
    results through the Call.
    """

    db: str | None = None
    lang: str | None = None
    member: str | None = None
    theme: str | None = None
    wins: str | None = None
    no_mouse = read_only = json = False
    # These flags record whether the command has saved a change, and shown a preview.
    saved = previewed = False

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.path, self.read_only)

    @cached_property
    def path(self) -> Path:
        path = self.db or os.environ.get("POKERLEDGER_DB")
        return settings.as_path(path) if path else settings.default_ledger()

    def confine(self) -> None:
        """Restrict this process for an SSH user, who may use the host's ledger but no other file."""
        self.path = self.path.absolute()
        settings.confine(read_name(self.member) if self.member else "")

    def answer(
        self, value: Callable[[], object], view: Callable[[], RenderableType] = lambda: NOTHING
    ) -> None:
        """Print the result on stdout: `value()` as JSON under `--json`, and otherwise `view()`."""
        if self.json:
            print(json.dumps(value(), ensure_ascii=False))
        else:
            write(view(), sys.stdout)

    def warn_if_missing(self) -> None:
        """Warn if the ledger file used to exist but is now gone.

        Without a warning, the user would just see an empty ledger. The warning is skipped if the command
        showed a preview, because a preview already includes it.
        """
        if "ledger" in vars(self) and not self.previewed and self.ledger.missing:
            self.tell(say(missing_notice(self.ledger.path)), "warn")

    def tell(self, text: str, style: str = "") -> None:
        """Print a message on stderr."""
        sys.stdout.flush()
        write(paragraph(text, style), sys.stderr)
