"""This module shows the preview of a change to the house rules."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType

from model.storage.change import Change
from model.storage.kinds import RULES
from model.storage.log import Action
from tui.common.views.preview import ChangeView
from tui.common.views.text import BLANK, heading, key_hint, paragraph, wrapped
from tui.common.words import t
from tui.features.rules.views.settings import examples_change, scope, settings_change, settings_view


class RulesChangeView(ChangeView):
    def details(self) -> Iterable[RenderableType]:
        if (
            self.change.action is Action.RULES
            and self.change.rewrites_of(RULES)
            and self.change.base.state.file
        ):
            offer = key_hint("w", t("do.rehearse"), "screen.what_if")
            yield wrapped(offer, hang=2) if self.by == "key" else paragraph(t("trial.by_command"), "muted")
        if self.change.rewrites_of(RULES):
            yield from _new_versions(self.change)


def _new_versions(change: Change) -> Iterator[RenderableType]:
    versions = change.rewrites_of(RULES).afters
    first = versions[0]
    for rules in versions:
        yield heading(scope(rules.starts), first=rules is first)
        old = change.base.book.on(rules.first_day)
        same = paragraph(t("rules.unchanged")) if old.assumed == rules.assumed else settings_view(rules)
        yield from settings_change(old.values, rules.values) or [same]
    yield heading(t("house.examples"))
    yield examples_change(change.base.book.on(first.first_day), first)
    yield BLANK
    yield paragraph(t(f"preview.{change.action}"), "muted")
