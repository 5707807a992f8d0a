"""The recipe in docs/architecture.md, followed to the letter for a kind that the product does not have."""

import subprocess
import sys

from tests import released
from tests.terminal import environment

# In a process of its own, since a table once declared belongs to every ledger.
RECIPE = """
import enum, json, shutil, sys
from datetime import date
from typing import NamedTuple
import peewee as pw
from model.storage import log, tables
from model.storage.kinds import KINDS
from model.storage.kinds.rows import RowKind

class LoanRow(tables.Table):
    id = pw.IntegerField(primary_key=True)
    day = pw.DateField()
    player = pw.ForeignKeyField(tables.PlayerRow, column_name="player")
    amount = tables.amount("amount", least=1)

class Loan(NamedTuple):
    id: int
    day: date
    player: int
    amount: int

LOANS = RowKind("loan", LoanRow, Loan)
KINDS.append(LOANS)

from model.storage.change import Change
from model.storage.steps import additions

def plan_loan(session):
    loan = Loan(id=1, day=date(2026, 4, 1), player=session.roster.named("Cyrus").id, amount=500)
    return Change.of(session, log.Action.ENROL, additions(LOANS, [loan]))

from rich.text import Text
from tui.common.views.preview import ChangeView
from tui.features.log.views.entries import ITEM_VIEWS
ITEM_VIEWS["loan"] = lambda item: Text(f"LOAN {item.before} -> {item.after}")

class LoanView(ChangeView):
    def details(self):
        return map(ITEM_VIEWS["loan"], self.log_items())

# That was all. The rest only uses it.
from pathlib import Path
from model.storage.ledger import Ledger
from tui.cli.main import main
from tui.common.commands.output import rendered

def run(line):
    assert main(line.split()) == 0, line

def loans(db="ledger.db"):
    run(f"export out.json --overwrite --db {db}")
    return json.loads(Path("out.json").read_text()).get("loans")

ledger = Ledger(Path(shutil.copyfile(sys.argv[1], "ledger.db")))
change = ledger.plan(plan_loan)
assert "LOAN None" in rendered(LoanView(change, "flag").whole(), 200)
ledger.commit(change)
lent = [{"id": 1, "day": "2026-04-01", "player": "Cyrus", "amount": 500}]
assert loans() == lent
run("import out.json --db fresh.db --yes")
assert loans("fresh.db") == lent
run("players merge Cyrus Ann --yes")
assert loans()[0]["player"] == "Ann"
run("check")
run("undo --yes")
assert loans() == lent
run("undo --yes")
assert loans() is None
run("log --last 4")
"""


def test_a_new_kind_is_previewed_saved_logged_exported_imported_merged_and_undone(tmp_path):
    command = [sys.executable, "-c", RECIPE, str(released.FOLDER / "ledger.db")]
    done = subprocess.run(command, env=environment(tmp_path), cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    assert done.stdout.count(b"LOAN") == 3  # the undo's preview, and both entries of the log
