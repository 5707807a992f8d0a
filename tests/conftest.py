import json
from datetime import date
from functools import partial
from typing import NamedTuple

import pytest
from hypothesis import settings

from model.demo import open_table, plan_season, track_money
from model.storage.ledger import Ledger
from tests.steps import App
from tests.window import Clock, parse_once
from tui.cli.main import main
from tui.common.words import set_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    for name in (
        "XDG_DATA_HOME",
        "XDG_STATE_HOME",
        "XDG_CONFIG_HOME",
        "POKERLEDGER_LANG",
        "POKERLEDGER_USER",
        "SSH_ORIGINAL_COMMAND",
        "NO_COLOR",
        "LC_ALL",
        "LC_MESSAGES",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("POKERLEDGER_DB", str(tmp_path / "ledger.db"))
    monkeypatch.setenv("POKERLEDGER_DEBUG", "1")
    monkeypatch.chdir(tmp_path)
    set_language("en")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


class Commands:
    """Runs commands in this process. The first argument is split on spaces; the others are not."""

    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, line, *more):
        self._capsys.readouterr()
        status = main([*line.split(), *map(str, more)])
        return Outcome(status, *self._capsys.readouterr())

    def ok(self, line, *more):
        outcome = self(line, *more)
        assert outcome.status == 0, outcome.err
        return outcome.out

    def save(self, line, *more):
        return self.ok(line, *more, "--yes")

    def json(self, line, *more):
        return json.loads(self.ok(line, *more, "--json"))

    def refused(self, line, *more):
        outcome = self(line, *more)
        assert outcome.status == 2, outcome
        return outcome.err

    def column(self, id, key):
        return {result["player"]: result[key] for result in self.json(f"show {id}")["results"]}

    def nets(self):
        return {row["player"]: row["net"] for row in self.json("board")["players"]}

    def grosses(self):
        return [{r["player"]: r["gross"] for r in game["results"]} for game in self.json("games")]


@pytest.fixture
def cli(capsys):
    return Commands(capsys)


@pytest.fixture
def load(cli, tmp_path):
    """Imports text or bytes. Returns the outcome."""

    def load_file(content, options="", name="sheet"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return cli(f"import {name} --yes {options}")

    return load_file


@pytest.fixture
def ledger(tmp_path):
    return Ledger(tmp_path / "ledger.db")


@pytest.fixture
def season(ledger):
    ledger.write(partial(plan_season, last_day=date(2026, 12, 18)))


@pytest.fixture
def tracked(ledger, season):
    track_money(ledger, last_day=date(2026, 12, 18))


@pytest.fixture
def playing(ledger, season):
    open_table(ledger)


@pytest.fixture
def window(tmp_path, monkeypatch):
    """Opens windows on the test's ledger."""
    monkeypatch.setattr("tui.common.base_app._POLL", 3600)
    monkeypatch.setattr("textual.css.stylesheet.parse", parse_once)
    monkeypatch.setattr("tui.terminal.gate.monotonic", clock := Clock())
    opened = []

    def open_window(**options):
        opened.append(App(tmp_path, clock, **options))
        return opened[-1]

    yield open_window
    for each in opened:
        each.close()
