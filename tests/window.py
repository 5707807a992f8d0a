"""The app's screens without a terminal: keys in, text out."""

import re

from engine.errors import LedgerError
from model.drafts import Drafts
from model.ledger import Ledger
from tui.shell.desk import Desk
from tui.shell.frame import frame
from tui.shell.page import Key
from tui.text import plain, width_of

NAMED = {"⏎": "enter", "⌫": "backspace", "⎋": "escape", "↑": "up", "↓": "down", "←": "left", "→": "right"}


class Window:
    def __init__(self, home, size=(80, 24), read_only=False):
        self.size, self.jobs, self.copied, self.exited = size, [], [], False
        ledger = Ledger(home / "ledger.db", read_only, wait=0.05)
        self.desk = Desk(ledger, Drafts(ledger.path, home / "state"), self)
        self.paint()

    def in_background(self, job, done):
        self.jobs.append((job, done))

    def copy_to_clipboard(self, text):
        self.copied.append(text)

    def exit(self):
        self.exited = True

    def close(self):
        self.desk.drafts.close()

    def finish_jobs(self):
        while self.jobs:
            job, done = self.jobs.pop(0)
            try:
                outcome = job()
            except LedgerError as error:
                outcome = error
            done(outcome)

    def paint(self):
        lines = frame(self.desk, *self.size).lines
        assert [width_of(line) for line in lines] == [self.size[0]] * self.size[1]
        self.desk.painted()
        self.text = "\n".join(plain(line).rstrip() for line in lines)
        self.words = " ".join(re.sub("[│╭╮╰╯─]", " ", self.text).split())
        return self

    def settle(self):
        self.finish_jobs()
        while self.paint().jobs:
            self.finish_jobs()
        return self

    def queue(self, packet):
        """`^s` is Ctrl+S."""
        tokens = re.findall(r"\^[a-z]|.", packet)
        named = [NAMED.get(token, f"ctrl+{token[1]}" if len(token) == 2 else None) for token in tokens]
        self.desk.feed(
            Key(name) if name else Key("text", token) for name, token in zip(named, tokens, strict=True)
        )
        return self

    def send(self, *packets):
        for packet in packets:
            self.queue(packet).settle()
        return self

    def paste(self, text):
        self.desk.feed([Key("paste", text)])
        return self.settle()

    def poll(self):
        self.desk.poll()
        return self.settle()
