"""Unsaved typing, as another copy of the app finds it."""

import os

from engine.names import WATER
from model.entry.draft import Draft
from model.entry.unfinished import Unfinished


def test_a_typed_water_of_0_does_not_make_a_saved_draft_look_different(cli, ledger, tmp_path):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    with ledger.reading() as session:
        draft = Draft.of(session.game(1), session.roster)
    draft.set(WATER, "0")
    assert Unfinished(ledger, tmp_path).matches_saved_game(draft, game=1)


def test_the_newest_chip_counts_outlive_a_second_dropped_line(ledger, tmp_path):
    older, newer = Unfinished(ledger, tmp_path), Unfinished(ledger, tmp_path)
    older.keep_stacks("table", {"Ann": "100"})
    for file in tmp_path.rglob("*.stacks.json"):
        os.utime(file, (0, 0))
    newer.keep_stacks("table", {"Ann": "900"})
    older.close(), newer.close()
    for _ in range(2):
        window = Unfinished(ledger, tmp_path)
        assert window.stacks("table") == {"Ann": "900"}
        window.close()
