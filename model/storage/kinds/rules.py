"""This module stores the versions of the house rules."""

import json
from collections.abc import Iterable, Sequence

from engine.errors import Finding, finding
from engine.rules import DEFAULTS, Rules
from model.storage.kinds.kind import Json, Kind, Loaded, LogContext, Rewrite
from model.storage.kinds.untrusted import field, iso_or_none, optional_day, require, texts
from model.storage.session import Session
from model.storage.tables import RulesRow


class RulesKind(Kind[Rules]):
    name, keys = "rules", (RulesRow.version,)

    def key(self, record: Rules) -> int:
        return record.version

    def insert(self, session: Session, records: Sequence[Rules]) -> None:
        for rules in records:
            settings, assumed = json.dumps(rules.settings), json.dumps(rules.assumed)
            RulesRow.create(version=rules.version, starts=rules.starts, settings=settings, assumed=assumed)

    def snapshot(self, record: Rules, log_context: LogContext) -> Json:
        return {**record.values, "from": iso_or_none(record.starts), "assumed": record.assumed}

    def logged(self, rewrite: Rewrite[Rules], log_context: LogContext) -> Rewrite[Json]:
        """Return the house rules before and after an edit, as JSON for the log.

        An edit adds a new version of the rules, and overwrites nothing. So the log compares the new version
        with the rules that used to apply on its first day.
        """
        new = rewrite.after
        return super().logged(
            Rewrite(log_context.book.on(new.first_day), new) if new else rewrite, log_context
        )

    def faults(self, session: Session) -> Iterable[Finding]:
        periods = session.rules.periods
        return [finding("check.storage", detail="rules")] if not periods or periods[0].starts else []

    def dump(self, session: Session, document: Json) -> None:
        document["rules"] = [
            {"from": iso_or_none(rules.starts), "settings": rules.settings, "assumed": list(rules.assumed)}
            for rules in session.rules.versions
        ]

    def load(self, document: Json, loaded: Loaded) -> list[Rules]:
        versions = [
            Rules(
                {key: field(field(record, "settings", dict), key, str) for key in DEFAULTS},
                version=version,
                starts=optional_day(record, "from"),
                assumed=texts(record, "assumed"),
            )
            for version, record in enumerate(field(document, "rules", list), 1)
        ]
        require(versions and versions[0].starts is None, "rules")
        return versions


RULES = RulesKind()
