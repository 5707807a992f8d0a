"""This module holds the house rules, which are settings such as the formula for the tax rate.

A version of the rules is never edited. Changing a setting makes a new version.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from engine.amounts import read_amount, read_count
from engine.errors import at, finding, refuse
from engine.formulas.formula import Formula
from engine.limits import MAX_SURCHARGES

FORMULAS = ("rate", "normal_tax", "subsidy")
NAMES = ("gross", "history", "players", "loss", "capped", "taxable", "place", "winnings")
DEFAULTS: Mapping[str, str] = {
    "rate": "0.10 + 0.20 * taxable / 900",
    "normal_tax": "taxable * rate",
    "subsidy": "(loss - 100) * 0.20",
    "allowance": "100",
    "cap": "1000",
    "exempt_divisor": "3",
    "subsidy_history": "-3000",
    "subsidy_min_loss": "100",
    "surcharges": "2000:0.10,3000:0.15",
}
_SURCHARGE = re.compile(r"([+-]?[0-9]{1,10}):([0-9]{0,2}\.?[0-9]{1,17})(%?)")


def in_setting(key: str) -> AbstractContextManager[None]:
    """Return a context manager that makes a refusal say which house-rule setting is wrong.

    For example, a refusal raised inside `with in_setting("rate"):` mentions the tax rate.
    """
    return at(finding(f"setting.{key}"))


class Surcharge(NamedTuple):
    """A Surcharge adds `extra` to the tax rate of a player whose running total is at least `history`.

    Surcharges do not add up. A player pays only the one with the highest `history` that they have reached.
    """

    history: int
    extra: Fraction


def _read_surcharges(text: str) -> tuple[Surcharge, ...]:
    steps: dict[int, Fraction] = {}
    for part in filter(None, text.split(",")):
        match = _SURCHARGE.fullmatch(part)
        if (
            not match
            or (extra := Fraction(match[2]) / (100 if match[3] else 1)) > 1
            or int(match[1]) in steps
        ):
            raise refuse("rules.surcharges", text=part)
        steps[read_amount(match[1])] = extra
    return tuple(Surcharge(*step) for step in sorted(steps.items()))


def require_few_surcharges(changes: Mapping[str, str]) -> None:
    """Refuse the rule settings in `changes` if they list too many surcharges (extra tax rates).

    Only new settings are checked, because a ledger that already has more than `MAX_SURCHARGES` must still
    open.
    """
    if (count := unicodedata.normalize("NFKC", changes.get("surcharges", "")).count(":")) > MAX_SURCHARGES:
        raise refuse("rules.many_surcharges", count=count, limit=MAX_SURCHARGES)


class Rules:
    """A Rules object is one version of the house rules for tax and subsidy.

    It applies from the date `starts`, or from the very first game if `starts` is None. `assumed` lists the
    formulas that the group has not confirmed as its own. Creating one with an invalid setting raises Refused.
    """

    def __init__(
        self,
        settings: Mapping[str, str] = DEFAULTS,
        version: int = 1,
        starts: date | None = None,
        assumed: Collection[str] = FORMULAS,
    ) -> None:
        for key in settings.keys() - DEFAULTS.keys():
            raise refuse("rules.unknown_key", text=key, keys=list(DEFAULTS))
        self.version, self.starts = version, starts
        self.first_day = starts or date.min
        self.assumed = tuple(key for key in FORMULAS if key in assumed)
        with in_setting("rate"):
            self.rate = Formula(settings["rate"], (*NAMES, "surcharge"))
        with in_setting("normal_tax"):
            self.normal_tax = Formula(settings["normal_tax"], (*NAMES, "surcharge", "rate"))
        with in_setting("subsidy"):
            self.subsidy = Formula(settings["subsidy"], NAMES)
        with in_setting("allowance"):
            self.allowance = read_count(settings["allowance"])
        with in_setting("cap"):
            self.cap = read_count(settings["cap"], least=self.allowance)
        with in_setting("exempt_divisor"):
            self.exempt_divisor = read_count(settings["exempt_divisor"], least=1)
        with in_setting("subsidy_history"):
            self.subsidy_history = read_amount(settings["subsidy_history"])
        with in_setting("subsidy_min_loss"):
            self.subsidy_min_loss = read_count(settings["subsidy_min_loss"])
        with in_setting("surcharges"):
            self._surcharge_text = "".join(unicodedata.normalize("NFKC", settings["surcharges"]).split())
            self.surcharges = _read_surcharges(self._surcharge_text)
        self.thresholds = [step.history for step in self.surcharges]
        used = self.rate.names | self.normal_tax.names | self.subsidy.names
        # `uses_game_context` is true if a formula uses the running total or facts about the other players.
        # Otherwise a tax depends only on the pre-tax result and the surcharge, so it can be cached.
        self.uses_game_context = not used.isdisjoint({"history", "players", "place", "winnings"})

    @property
    def values(self) -> dict[str, str | int]:
        return {
            "rate": self.rate.text,
            "normal_tax": self.normal_tax.text,
            "subsidy": self.subsidy.text,
            "allowance": self.allowance,
            "cap": self.cap,
            "exempt_divisor": self.exempt_divisor,
            "subsidy_history": self.subsidy_history,
            "subsidy_min_loss": self.subsidy_min_loss,
            "surcharges": self._surcharge_text,
        }

    @property
    def settings(self) -> dict[str, str]:
        return {key: str(value) for key, value in self.values.items()}

    def with_settings(self, changes: Mapping[str, str]) -> "Rules":
        """Return a copy of the rules with some settings changed, for trying out a proposal.

        The copy keeps the original's version number.
        """
        require_few_surcharges(changes)
        return Rules({**self.settings, **changes}, self.version, self.starts, self.assumed)

    def surcharge_step(self, history: int) -> int:
        """Return how many surcharge thresholds a player's running total, `history`, has reached.

        A surcharge is an extra tax rate. With thresholds at 2000 and 3000, a total of 2500 gives 1.
        """
        return bisect_right(self.thresholds, history)

    def surcharge(self, step: int) -> Fraction:
        """Return the extra tax rate at surcharge level `step`. Level 0 means no surcharge.

        Suppose that players pay 10% extra once their running total reaches 2000, and 15% extra once it
        reaches 3000. Then level 1 gives 10%, and level 2 gives 15%.
        """
        return self.surcharges[step - 1].extra if step else Fraction(0)


class RuleBook:
    """A RuleBook holds every version of the house rules, and says which is in force on a date.

    Each version applies from its start date onwards. Where versions overlap, the one added last wins.
    """

    def __init__(self, versions: Sequence[Rules], next_version: int = 1) -> None:
        """Build a rule book from every version of the house rules, oldest first.

        `next_version` is the lowest number that a new version may get. It stops the number of an undone
        version from being used again.
        """
        self.versions = tuple(versions)
        self.by_number = {rules.version: rules for rules in self.versions}
        self.next_version = max(next_version, max(self.by_number, default=0) + 1)
        periods: list[Rules] = []
        for rules in self.versions:
            periods = [old for old in periods if old.first_day < rules.first_day] + [rules]
        self.periods = tuple(periods)

    def on(self, day: date) -> Rules:
        """Return the rules that are in force on the given day."""
        for rules in reversed(self.periods):
            if rules.first_day <= day:
                return rules
        raise LookupError(day)

    def version(self, number: int) -> Rules:
        return self.by_number[number]

    def amend(
        self,
        changes: Mapping[str, str],
        starts: date | None = None,
        vouched: Collection[str] | None = None,
        last_day: date | None = None,
    ) -> tuple[Rules, ...]:
        """Return the new rule versions needed to change some settings, such as `{"rate": "10%"}`.

        The `changes` apply from `starts` to `last_day`, inclusive. Either date may be None, for no limit.
        Stored versions are never edited, so each affected period gets a new version.

        The formulas named in `vouched` are marked as confirmed by the group. By default, these are the
        formulas in `changes`.
        """
        require_few_surcharges(changes)
        first, confirmed = starts or date.min, changes if vouched is None else vouched
        days = {first, *(rules.first_day for rules in self.periods if rules.first_day > first)}
        if last_day:
            days.add(last_day + timedelta(days=1))
        versions = []
        for number, day in enumerate(sorted(days), self.next_version):
            old = self.on(day)
            settings, assumed = old.settings, set(old.assumed)
            if not last_day or day <= last_day:
                settings, assumed = {**settings, **changes}, assumed.difference(confirmed)
            versions.append(Rules(settings, number, starts if day == first else day, assumed))
        return tuple(versions)
