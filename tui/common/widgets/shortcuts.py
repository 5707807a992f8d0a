"""This module declares and lists shortcuts: the actions shown in the `?` menu, the palette and the footer.

`shortcut` declares an action that has a key, and `menu_item` declares a rare one that has none. `@writes` and
`@requires` limit when an action may run.

By convention, a letter has the same meaning on every screen, except in dialogs and text fields.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar, cast, runtime_checkable

from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import format_key
from textual.screen import Screen

from engine.errors import Finding, Refused
from tui.common.base_app import BaseApp
from tui.common.catalog import MessageKey
from tui.common.words import t

_F = TypeVar("_F", bound=Callable[..., Any])


def shortcut(
    key: str,
    action: str,
    label: MessageKey,
    footer: bool = False,
    short: MessageKey = "",
    shown_as: str | None = None,
    priority: bool = False,
) -> Binding:
    """Return a key binding that the `?` menu and the palette list under `label`.

    Use this instead of a plain Textual `Binding`, which would not be listed. The footer shows `short` in
    place of `label`, if it is given.
    """
    return Binding(
        key, action, short or label, show=footer, key_display=shown_as, priority=priority, id=label
    )


def menu_item(action: str, label: MessageKey) -> Binding:
    """Return a binding with no key, for a pane's `MENU`. It is listed in the `?` menu and the palette."""
    return shortcut("", action, label)


@runtime_checkable
class HasMenu(Protocol):
    MENU: ClassVar[Sequence[Binding]]


def writes(action: _F) -> _F:
    """Mark an action that changes the ledger or touches a file, so that a read-only user cannot run it.

    The action is also left out of that user's help, palette and footer.
    """

    @wraps(action)
    def checked(node: DOMNode, *arguments: object) -> Any:
        cast(BaseApp, node.app).ledger.require_writable()
        return action(node, *arguments)

    vars(checked)["writes"] = True
    return cast(_F, checked)


def requires(check: Callable[[Any], object]) -> Callable[[_F], _F]:
    """Return a decorator for an action that cannot always run.

    `check` is called with the pane, and raises `Refused` if the action cannot run just now. In that case the
    action is stopped, the footer hides it, and the `?` menu shows the reason.
    """

    def mark(action: _F) -> _F:
        @wraps(action)
        def checked(node: DOMNode, *arguments: object) -> Any:
            check(node)
            return action(node, *arguments)

        vars(checked)["check"] = check
        return cast(_F, checked)

    return mark


class Shortcut(NamedTuple):
    """A Shortcut is a key binding shown in the help, palette or footer, paired with the widget it acts on."""

    node: DOMNode
    binding: Binding
    # This is the key as displayed. It is empty while the key is unavailable, as when a field takes it as
    # text.
    key: str

    @property
    def label(self) -> str:
        return t(self.binding.id or "")

    @property
    def short_label(self) -> str:
        return t(self.binding.description)

    @property
    def _marks(self) -> Mapping[str, Any]:
        """Return the attributes that the `@writes` and `@requires` decorators set on the action's method."""
        method = getattr(self.node, f"action_{self.binding.action.partition('(')[0]}", None)
        return vars(method) if method else {}

    @property
    def obstacle(self) -> Finding | None:
        """Return the reason why the action cannot run just now, or None if it can."""
        try:
            if check := self._marks.get("check"):
                check(self.node)
        except Refused as refusal:
            return refusal.findings[0]
        return None

    @property
    def allowed(self) -> bool:
        """Return whether the user may run the action. A read-only user may not run an action that writes."""
        return not ("writes" in self._marks and cast(BaseApp, self.node.app).ledger.read_only)

    def run(self) -> None:
        """Ask the app to run the action soon, as if its key had been pressed."""
        self.node.app.call_later(self.node.app.run_action, self.binding.action, self.node)


def key_shown(binding: Binding) -> str:
    """Return a binding's key as it is displayed, such as `^r` for Ctrl+R."""
    modifiers, key = binding.parse_key()
    return binding.key_display or "^" * ("ctrl" in modifiers) + format_key(key)


def _in_declared_order(own: list[Shortcut]) -> list[Shortcut]:
    """Return one widget's shortcuts in the order of its `BINDINGS` list, with inherited ones last."""
    classes = type(own[0].node).__mro__ if own else ()
    declared = [each for base in classes for each in vars(base).get("BINDINGS", ())]
    ids = [each.id for each in declared if isinstance(each, Binding)]
    return sorted(own, key=lambda each: ids.index(each.binding.id))


def shortcuts(screen: Screen[Any]) -> list[Shortcut]:
    """Return the actions to list in a screen's `?` menu, palette and footer, without duplicates.

    The focused widget's actions come first, then those of its ancestors, and the app's actions come last.
    """
    active = [
        Shortcut(node, binding, key_shown(binding))
        for node, binding, *_ in screen.active_bindings.values()
        if binding.id
    ]
    found: list[Shortcut] = []
    for node in (screen.focused or screen).ancestors_with_self:
        found += _in_declared_order([each for each in active if each.node is node])
        if isinstance(node, HasMenu):
            found += [Shortcut(node, item, "") for item in node.MENU if node.check_action(item.action, ())]
    if not screen.is_modal:
        # List the app's actions even while a text field takes their keys, so that the user can still pick
        # them.
        found += [Shortcut(screen.app, cast(Binding, binding), "") for binding in screen.app.BINDINGS]
    unique: dict[str, Shortcut] = {}
    for each in found:
        if each.binding.id and each.allowed:
            unique.setdefault(each.binding.action, each)
    return list(unique.values())
