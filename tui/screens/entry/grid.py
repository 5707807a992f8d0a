"""The entry grid's keys. Each one is applied to the draft in order, and the draft is stored at once."""

from contextlib import suppress

from engine.dates import read_full_date
from engine.errors import Failed, Finding, Refused, finding, refuse
from engine.names import WATER, name_key, read_name
from model import queries
from model.planners.games import histories_on
from model.session import Session
from tui.screens.entry.draft import DATE, NOTE, Draft
from tui.screens.entry.live import HEADER, Known, grid_lines
from tui.screens.entry.pasting import SIGNS, could_be_new_player, pieces_of, split_result
from tui.screens.entry.saving import EntryPreview
from tui.screens.entry.search import Search
from tui.screens.field import Field
from tui.screens.menu import Menu
from tui.screens.scrolling import position
from tui.shell.desk import Desk
from tui.shell.page import Action, Drawing, Key, Page
from tui.text import paragraph
from tui.words import t

_AMOUNT_KEYS = frozenset("0123456789+-−—–,.。 ")
_MOST_PASTED = 300
_STEPS = {"up": -1, "down": 1, "enter": 1, "pageup": -8, "pagedown": 8}


def unfinished(desk: Desk) -> dict[str, Draft]:
    """This window's drafts, by slot."""
    drafts: dict[str, Draft] = desk.kept.setdefault("drafts", {})
    return drafts


def _is_result(text: str, search: Search) -> bool:
    """`Player 2` is a name, unless there is a Player; `Player +2` never is."""
    result = split_result(text)
    return result is not None and (result[1][0] in SIGNS or search.exact(result[0]) is not None)


class EntryPage(Page):
    typing = True

    def __init__(self, desk: Desk, draft: Draft) -> None:
        super().__init__(desk)
        self.draft = draft
        self.extra: list[Action] = []
        self.take_over: Action | None = None
        self._names = draft.names
        self._known: Known | None = None
        self._pinyins: dict[str, str] = {}
        self._search: Search | None = None
        self._top = 0
        self._stored = ""
        self._go_to(draft.row if draft.row in self._rows else self._rows[2])

    @property
    def _rows(self) -> list[str]:
        return [DATE, NOTE, *self._names, WATER]

    def title(self) -> str:
        return f"{t('action.edit')} #{self.draft.base.id}" if self.draft.base else t("action.add")

    def takes_question_mark(self) -> bool:
        if self._search:
            return self._search.literal
        return self._row == NOTE and bool(self._field.text)

    def load(self, session: Session) -> None:
        roster, base = session.roster, self.draft.base
        # Rows are only ever added, so that another person's save moves nothing under the cursor.
        listed = {player.id for name in self._names if (player := roster.find(name))}
        recent = (roster[id] for id in queries.recent_players(session) if id not in listed)
        self._names += [player.name for player in recent if not player.archived]
        if not self._known and not self.draft.names and self._row == WATER and not self._field.text:
            self._go_to(self._rows[2])
        self._pinyins = queries.pinyins(session)
        day = self._known.day if self._known else read_full_date(self.draft.start[DATE])
        with suppress(Refused):
            day = self.draft.day()
        self._known = Known(day, roster, session.rules, histories_on(session, day, base.id if base else None))

    def keep(self) -> None:
        """Store the draft before its keys are painted: what was seen is never lost."""
        draft = self.draft
        if not draft.touched:
            self.forget()
            return
        unfinished(self.desk)[draft.slot], draft.row = draft, self._row
        if (state := repr(draft)) != self._stored:
            self._stored = state
            try:
                self.desk.drafts.save(draft.slot, draft.to_json())
            except Failed as error:
                self.desk.tell(finding("entry.not_stored", why=error.findings[0]), style="warn")

    def forget(self) -> None:
        if unfinished(self.desk).pop(self.draft.slot, None):
            self.desk.drafts.discard(self.draft.slot)
        self._stored = ""

    def _go_to(self, row: str) -> None:
        self._row, self._field = row, Field(self.draft.cells.get(row, ""), selected=row != NOTE)
        with suppress(Refused):
            if self._known and self.draft.day() != self._known.day:
                self.seen = None  # another date, other histories

    def actions(self) -> list[Action]:
        if self._search:
            return [Action("enter", t("do.choose"), None, True), Action("↑↓", t("do.pick"), None, True)]
        offer = [self.take_over] if self.take_over and not self.draft.touched else []
        return [
            *offer,
            Action("ctrl+s", t("do.preview"), self._preview, True),
            Action("=", t("do.remainder"), self._balance, True),
            Action("/", t("do.search"), self._start_search, True),
            Action("ctrl+d", t("do.discard"), self._ask_to_discard),
            *self.extra,
            Action("enter", t("entry.enter_help"), None),
            Action("↑", t("entry.up_help"), None),
            Action("0-9", t("entry.amount_help"), None),
        ]

    def press(self, key: Key) -> bool:
        try:
            return self._press_in_search(self._search, key) if self._search else self._press_in_grid(key)
        finally:
            self.keep()

    def _press_in_grid(self, key: Key) -> bool:
        on_amount = self._row not in (DATE, NOTE)
        if key.name == "enter" and self._row == WATER:
            self._preview()
        elif key.name in _STEPS:
            index = self._rows.index(self._row) + _STEPS[key.name]
            self._go_to(self._rows[max(min(index, len(self._rows) - 1), 0)])
        elif key.name == "paste" and on_amount:
            self._paste(key.text)
        elif key.name == "text" and on_amount and key.command in ("=", "/", "、"):
            self._balance() if key.command == "=" else self._start_search()
        elif key.name == "text" and on_amount and key.command not in _AMOUNT_KEYS:
            self._start_search(key.text)
        elif key.command == " " and on_amount and (self._field.selected or not self._field.text):
            pass
        elif self._field.press(
            key._replace(text=key.command.replace("。", ".")) if on_amount and key.text else key
        ):
            self.draft.set(self._row, self._field.text)
        else:
            return False
        return True

    def _new_search(self) -> Search:
        roster = self._known.roster if self._known else None
        players = {name: roster and roster.find(name) for name in self._names}
        rows = {name: player.names if player else (name,) for name, player in players.items()}
        rows |= {player.name: player.names for player in roster or () if player not in players.values()}
        return Search(rows, self._pinyins)

    def _start_search(self, text: str = "") -> None:
        self._search = self._new_search()
        self._search.field.insert(text)
        self._search.literal = not text

    def _press_in_search(self, search: Search, key: Key) -> bool:
        if key.name == "enter":
            self._choose(search)
        elif key.name in ("up", "down"):
            search.move(_STEPS[key.name])
        elif key.name == "backspace" and len(search.field.text) <= 1:
            self._search = None
        elif search.waiting and key.command in _AMOUNT_KEYS - {" "}:
            raise refuse("entry.choose")  # the amount meant for a player must not join the name
        elif search.field.press(key):
            search.choice, search.waiting = None, False
        else:
            return False
        return True

    def back(self) -> None:
        if self._search:
            self._search = None
        else:
            super().back()

    def _choose(self, search: Search) -> None:
        text, matches = search.text, search.matches()
        if search.choice is not None:
            self._jump(search.options()[search.choice] or read_name(text))
        elif not text:
            self._search = None
        elif row := search.exact(text):
            self._jump(row)
        elif not search.literal and " " in name_key(text) and _is_result(text, search):
            self._paste(text)  # typed on one line, or pasted by a terminal that does not mark its pastes
        elif not matches:
            self._jump(read_name(text))
            self.desk.tell(finding("entry.added", name=self._row), style="warn")
        elif len(matches) == 1 and not self.draft.cells.get(matches[0]):
            self.draft.guessed[matches[0]] = text
            self._jump(matches[0])
        else:
            search.waiting = True
            raise refuse("entry.choose")

    def _jump(self, row: str) -> None:
        if row not in self._rows:
            self._names.append(row)
        self.draft.cells.setdefault(row, "")
        self._search = None
        self._go_to(row)

    def _paste(self, text: str) -> None:
        pieces = pieces_of(text)[:_MOST_PASTED]
        below = self._rows[self._rows.index(self._row) :]
        amounts_only = all(set(name_key(piece)) <= _AMOUNT_KEYS for piece in pieces)
        if amounts_only and len(pieces) == 1:
            self._field.insert(pieces[0])
            self.draft.set(self._row, self._field.text)
        elif amounts_only and len(column := text.strip().splitlines()) <= len(below):
            for row, amount in zip(below, column, strict=False):
                self.draft.set(row, Field.cleaned(amount).strip())
            self._go_to(self._row)
        elif len(pieces) == 1 and not split_result(pieces[0]):
            self._start_search(pieces[0])
        else:
            self._fill(pieces)

    def _fill(self, pieces: list[str]) -> None:
        faults: list[Finding] = []
        filled = set()
        for piece in pieces:
            with suppress(Refused):
                self.draft.set(DATE, str(read_full_date(piece)))
                continue
            try:
                name, amount = split_result(piece) or ("", "")
                known = self._new_search().exact(name)
                if not known and not (name and could_be_new_player(name)):
                    raise refuse("entry.unread_line", text=piece)
                if (row := known or read_name(name)) in filled:
                    raise refuse("entry.pasted_twice", text=piece)
            except Refused as error:
                faults += error.findings
                continue
            filled.add(row)
            self._jump(row)
            self.draft.set(row, amount)
        self._search = None
        self._go_to(WATER)
        if faults:
            raise Refused(*faults)

    def _balance(self) -> None:
        amounts, faults = self.draft.amounts()
        faults.pop(self._row, None)
        if self._row in (DATE, NOTE):
            raise refuse("entry.not_an_amount")
        if faults:
            raise Refused(*faults.values())
        self.draft.set(self._row, str(amounts.get(self._row, 0) - sum(amounts.values())))
        self.draft.balanced = list(dict.fromkeys([*self.draft.balanced, self._row]))
        self._go_to(self._row)
        self.keep()

    def _preview(self) -> None:
        if faults := self.draft.faults():
            self._go_to(next(iter(faults)))
            raise Refused(*faults.values())
        self._go_to(self._row)
        EntryPreview(self).plan()

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self.forget()
            self.desk.close(self)
            self.desk.tell(finding("entry.discarded"))

        choices = [Action("n", t("entry.keep"), lambda: None), Action("y", t("do.discard"), discard)]
        self.desk.push(Menu(self.desk, t("entry.discard_ask"), choices))

    def draw(self, width: int, height: int) -> Drawing:
        balance, lines, cursor, x = grid_lines(
            self.draft, self._names, self._row, self._field, self._known, width
        )
        below, search_x = self._search.draw(self.draft.cells, width, height // 3) if self._search else ([], 0)
        room = max(height - 1 - len(below), 1)
        self._top = max(min(self._top, cursor - (cursor > HEADER), len(lines) - room), cursor - room + 1, 0)
        shown = [balance, *lines[self._top : self._top + room]]
        if HEADER < self._top < cursor:
            shown[1] = lines[HEADER]  # the column names stay in sight
        caret = (search_x, len(shown)) if self._search else (x, 1 + cursor - self._top)
        if (
            not self._search
            and not self.draft.base
            and len(shown) + len(tip := paragraph(t("entry.how"), min(width, 76), "dim")) < height
        ):
            below = [[], *tip]
        return Drawing(shown + below, caret, position(self._top, room, len(lines)))
