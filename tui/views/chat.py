"""Plain text for a group chat. One fact a line, since a proportional font would ruin columns."""

from engine.game import Game
from engine.transfers import settle_game
from model.queries.board import Board
from model.roster import Roster
from tui.locales.words import signed, t
from tui.views.board import period_name
from tui.views.game import game_title, party_name


def game_text(game: Game, roster: Roster) -> str:
    lines = [game_title(game), *filter(None, [game.note])]
    for result in sorted(game.results, key=lambda result: -result.net):
        line = f"{roster[result.player].name} {signed(result.net)}"
        if result.tax:
            line += t(
                "chat.tax" if result.tax > 0 else "chat.subsidy", gross=result.gross, tax=abs(result.tax)
            )
        lines.append(line)
    lines.append(t("chat.kitty", water=game.water, pool=game.tax))
    if payments := settle_game(game):
        lines += ["", t("game.transfers")]
        lines += [
            f"{party_name(roster, a)} → {party_name(roster, b)} {amount:,}" for a, b, amount in payments
        ]
    return "\n".join(lines)


def board_text(board: Board) -> str:
    lines = [f"{t('tab.board')} · {period_name(board.period)}"]
    lines += [
        t("chat.rank", rank=rank, name=tally.name, net=tally.net, games=tally.games)
        for rank, _, tally in board.rows
    ]
    return "\n".join([*lines, t("chat.overview", games=board.games, pool=board.pool, water=board.water)])
