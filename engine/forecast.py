"""This module forecasts how each player will be taxed in the next game.

It says who will be exempt, and what an example win or loss would come to after tax.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from engine.rules import Rules
from engine.tax import assess, exempt_places


class Forecast(NamedTuple):
    """A Forecast says how the house tax will treat one player in a game that is yet to be played."""

    player: int
    history: int
    # This is None if the player is tied on running total for the last exemption, so the results will decide.
    exempt: bool | None
    surcharge: Fraction
    subsidised: bool  # This is true if the player's running total is low enough for a loss to be subsidised.
    on_win: int  # This is the after-tax result of winning the example amount.
    on_loss: int  # This is the after-tax result of losing the example amount.


def forecast(rules: Rules, histories: Mapping[int, int], amount: int) -> list[Forecast]:
    """Return each player's result after tax for a win of `amount`, and for a loss of `amount`.

    The forecasts are for the next game. The one for a win assumes that nobody else wins.

    If players tie for the last tax-exempt place, the rules exempt whoever does worse in the game. So a tied
    player counts as exempt when losing, but not when winning.
    """
    places = exempt_places(rules, len(histories))

    def after_tax(gross: int, history: int, place: int) -> int:
        due = assess(
            rules,
            gross=gross,
            history=history,
            exempt=place <= places,
            players=len(histories),
            place=place,
            winnings=amount,
        )
        return gross - due.tax

    forecasts = []
    for player, history in histories.items():
        # Players are ranked for exemption by running total, and ties go to the lower result. So a tied player
        # gets the first of the tied places after a loss, and the last after a win.
        first_place = 1 + sum(other < history for other in histories.values())
        last_place = sum(other <= history for other in histories.values())
        forecasts.append(
            Forecast(
                player,
                history,
                exempt=None if first_place <= places < last_place else last_place <= places,
                surcharge=rules.surcharge(rules.surcharge_step(history)),
                subsidised=history <= rules.subsidy_history,
                on_win=after_tax(amount, history, last_place),
                on_loss=after_tax(-amount, history, first_place),
            )
        )
    return forecasts
