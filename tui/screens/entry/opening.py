"""Starting the grid: on a blank game, a stored one, or whatever was left unfinished."""

from collections.abc import Iterator
from contextlib import suppress

from engine.errors import Failed, finding
from model import log
from model.drafts import Found
from tui.screens.entry.draft import DATE, NEW, Draft
from tui.screens.entry.grid import EntryPage, unfinished
from tui.shell.desk import Desk
from tui.shell.page import Action
from tui.words import t


def _elsewhere(desk: Desk, slot: str | None) -> Iterator[tuple[Draft, Found]]:
    """Other windows' drafts that are not saved yet."""
    for found_slot, found in desk.drafts.others():
        if slot not in (None, found_slot):
            continue
        try:
            draft = Draft.from_json(found.content)
        except (KeyError, TypeError, ValueError):
            continue
        saved = False
        with suppress(Failed), desk.ledger.reading(wait=0) as session:
            saved = log.game_of_draft(session, draft.id) is not None
        if not saved:
            yield draft, found
        elif not found.in_use:
            found.path.unlink(missing_ok=True)  # its window died between saving and tidying up


def _resume(desk: Desk, draft: Draft) -> None:
    _show(desk, EntryPage(desk, draft))
    key = "entry.resumed_edit" if draft.base else "entry.resumed"
    desk.halt(finding(key, day=draft.cells[DATE], id=draft.base and draft.base.id), style="warn")


def _show(desk: Desk, page: EntryPage) -> None:
    del desk.stack[1:]
    if page.draft.base:
        page.extra.append(Action("", t("do.new_instead"), lambda: _open(desk, NEW, Draft.blank())))
    desk.push(page)
    page.keep()


def _open(desk: Desk, slot: str | None, fresh: Draft) -> None:
    """Resume a draft in `slot`, or in any slot if it is None; otherwise start on `fresh`."""
    desk.ledger.require_writable()
    own = unfinished(desk)
    if draft := own.get(slot) if slot else own.get(NEW) or next(iter(own.values()), None):
        _resume(desk, draft)
        return
    held = None
    for draft, found in _elsewhere(desk, slot):
        if found.in_use:
            held = held or draft
        elif desk.drafts.adopt(draft.slot, found):
            _resume(desk, draft)
            return
    page = EntryPage(desk, fresh)
    if held:
        # The host may not have noticed yet that a phone's line dropped. The copy keeps the
        # draft's id, so only one of the two windows can save it.
        page.take_over = Action("ctrl+t", t("do.take_over"), lambda: _resume(desk, held), True)
        desk.tell(finding("entry.elsewhere"), style="warn")
    _show(desk, page)


def open_entry(desk: Desk) -> None:
    _open(desk, None, Draft.blank())


def open_edit(desk: Desk, id: int) -> None:
    with desk.ledger.reading() as session:
        fresh = Draft.of(session.game(id), session.roster)
    _open(desk, fresh.slot, fresh)
