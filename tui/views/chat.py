"""Plain text for a group chat. One fact a line, since a proportional font would ruin columns."""

from engine.money import Account
from model import clock
from model.queries.board import Board
from model.queries.game_pages import GamePage
from model.roster import Roster
from tui.locales.words import signed, t
from tui.views.game import game_title
from tui.views.miscount import gap_name
from tui.views.periods import titled
from tui.views.transfers import game_sections, outstanding, section_text


def game_text(page: GamePage) -> str:
    game, roster, account = page.game, page.roster, page.account
    lines = [game_title(game), *filter(None, [game.note])]
    for result in sorted(game.results, key=lambda result: -result.net):
        line = f"{roster[result.player].name} {signed(result.net)}"
        if result.tax:
            line += t(
                "chat.tax" if result.tax > 0 else "chat.subsidy", gross=result.gross, tax=abs(result.tax)
            )
        lines.append(line)
    lines.append(t("chat.kitty", water=game.water, pool=game.tax))
    if shares := [(seat.player, seat.adjusted - seat.counted) for seat in page.miscount]:
        names = [f"{roster[player].name} {signed(share)}" for player, share in shares if share]
        lines.append(t("miscount.shared", gap=gap_name(-sum(share for _, share in shares)), names=names))
    # One list only, or people would pay from both.
    to_pay, *others = game_sections(game, roster, account)
    if to_pay.transfers or account:
        lines += ["", *section_text(to_pay, roster), *(section.remark for section in others)]
    return "\n".join(lines)


def reminder_text(account: Account, roster: Roster, via_treasurer: bool) -> str:
    section = outstanding(account, via_treasurer)._replace(title=t("money.reminder", day=clock.today()))
    kitty = t("money.kitty_with", kitty=account.kitty, name=roster[account.treasurer].name)
    return "\n".join([*section_text(section, roster), kitty])


def board_text(board: Board) -> str:
    lines = [titled(t("tab.board"), board.period)]
    lines += [
        t("chat.rank", rank=rank, name=tally.name, net=tally.net, games=tally.games)
        for rank, _, tally in board.rows
    ]
    return "\n".join([*lines, t("chat.overview", games=board.games, pool=board.pool, water=board.water)])
