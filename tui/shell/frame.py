"""The whole window as lines: tabs, the page or a modal over it, notices and the footer."""

from engine.errors import finding
from tui.shell.desk import Desk
from tui.shell.page import Drawing, Page
from tui.shell.tabs import TABS
from tui.text import Line, cells, crop, fit, plain, span, split_text, spread, styled, width_of
from tui.views.figures import remarks
from tui.words import say, t

_KEY_NAMES = {"escape": "esc", "enter": "⏎"}
_ROOM_FOR_BOX = 60, 18
_ROOM_FOR_MARGIN = 22
_WIDEST_BOX = 100
_SLIVER = 8  # less of the page than this beside a box is only clutter
_SMALLEST = 24, 8


def key_name(key: str) -> str:
    return _KEY_NAMES.get(key, key).replace("ctrl+", "^")


def _under(line: Line, style: str, width: int) -> Line:
    return styled(fit(line, width), style)


def _title(page: Page) -> str:
    """A modal is often named after the action that opened it, whose label is in lower case."""
    title = page.title()
    return title[:1].upper() + title[1:]


def _top(desk: Desk, page: Page, width: int) -> Line:
    if page.typing or page.modal:
        return _under(span(" " + _title(page), "bold"), "top", width)
    mode = span(t("ledger.read_only_mark") + " " if desk.ledger.read_only else "", "warn")
    for spacing in (" {} {} ", " {}{}", " {}"):
        tabs: Line = []
        for number, tab in enumerate(TABS, 1):
            if tab == desk.tab:
                tabs += span(" " * (spacing[-1] != " ")) + span(f" {number} {t(f'tab.{tab}')} ", "tab")
            elif tab != "entry" or not desk.ledger.read_only:
                tabs += span(spacing.format(number, t(f"tab.{tab}")))
        if width_of(tabs + mode) <= width:
            break
    return _under(spread(tabs, mode, width), "top", width)


def _footer(desk: Desk, position: str, width: int) -> Line:
    if desk.busy:
        return _under(span(" " + say(desk.busy), "warn"), "bar", width)
    right = span(position + " " if position else "", "warn")
    line = span(" ?", "key") + span(" " + t("do.help"))
    items = {
        action.key: span(f"  {key_name(action.key)}", "key") + span(" " + action.label)
        for action in desk.actions()
        if action.footer
    }
    # In a narrow window, the page's first key and the ways out of it come before the rest.
    room, shown = width - width_of(line + right), set()
    for key in dict.fromkeys([*list(items)[:1], *(key for key in ("escape", "n") if key in items), *items]):
        if width_of(items[key]) < room:
            room -= width_of(items[key])
            shown.add(key)
    line += [part for key, item in items.items() if key in shown for part in item]
    return _under(spread(line, right, width), "bar", width)


def _notices(desk: Desk, width: int, most: int) -> list[Line]:
    lines = remarks([found for found in desk.trouble if found not in desk.notice], width - 2, "error")
    lines += remarks(desk.notice, width - 2, desk.notice_style)
    dropped = remarks(
        [finding("keys.dropped", count=desk.dropped)] if desk.dropped else [], width - 2, "warn"
    )
    return [
        _under(span(" ") + line, "modal", width) for line in lines[: max(most - len(dropped), 1)] + dropped
    ]


def _body(page: Page, width: int, height: int, margin: int) -> Drawing:
    lines, caret, position = page.draw(width - 2, height - margin) if page.ready else Drawing([])
    rows = [*[[]] * margin, *(span(" ") + line for line in lines), *[[]] * height][:height]
    return Drawing([fit(row, width) for row in rows], caret and (caret[0] + 1, caret[1] + margin), position)


def _boxed(page: Page, behind: list[Line], width: int) -> Drawing:
    height, inner = len(behind), min(width - 4, _WIDEST_BOX) - 4
    lines, caret, position = page.draw(inner, height - 2)
    title = crop(span(f" {_title(page)} ", "title"), inner)
    if not page.typing and not position:
        inner = min(inner, max(30, width_of(title), *map(width_of, lines)))
    edge = "─" * (inner + 1 - width_of(title))
    box = [span("╭─", "head") + title + span(edge + "╮", "head")]
    box += [span("│ ", "head") + fit(line, inner) + span(" │", "head") for line in lines[: height - 2]]
    box.append(span("╰" + "─" * (inner + 2) + "╯", "head"))
    # A form grows as one types, so it hangs from the top instead of jumping about.
    left, top = (width - inner - 4) // 2, min(1 if page.typing else height, (height - len(box)) // 2)
    rows = [span(plain(row), "faded") for row in behind]
    for y, line in enumerate(box, top):
        text = plain(rows[y]) if left > _SLIVER else ""
        after = split_text(text, left + inner + 4)[1]
        after = after[1:] if cells(after) > width - left - inner - 4 else after
        rows[y] = fit(span(split_text(text, left)[0], "faded"), left) + _under(line, "modal", inner + 4)
        rows[y] += fit(span(after, "faded"), width - left - inner - 4, right=True)
    return Drawing(rows, caret and (caret[0] + left + 2, caret[1] + top + 1), position)


def frame(desk: Desk, width: int, height: int) -> Drawing:
    if width < _SMALLEST[0] or height < _SMALLEST[1]:
        rows = remarks([finding("window.small")], max(width, 2)) + [[]] * height
        return Drawing([fit(row, width) for row in rows[:height]])
    desk.freshen()
    notices = _notices(desk, width, height // 2)
    room, page, margin = height - 2 - len(notices), desk.page, int(height >= _ROOM_FOR_MARGIN)
    if page.modal and width >= _ROOM_FOR_BOX[0] and height >= _ROOM_FOR_BOX[1]:
        base = next(below for below in reversed(desk.stack) if not below.modal)
        top, body = _top(desk, base, width), _boxed(page, _body(base, width, room, margin).lines, width)
    else:
        top, body = _top(desk, page, width), _body(page, width, room, margin)
    caret = body.caret and (body.caret[0], body.caret[1] + 1)
    return Drawing([top, *body.lines, *notices, _footer(desk, body.position, width)], caret)
