"""Bindings that are offered to the user: the footer, the help and the palette all list these."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import format_key
from textual.screen import Screen

from tui.common.base_app import BaseApp
from tui.common.catalog import MessageKey
from tui.common.words import t

_F = TypeVar("_F", bound=Callable[..., Any])


def shortcut(
    key: str,
    action: str,
    label: MessageKey,
    footer: bool = False,
    shown_as: str | None = None,
    priority: bool = False,
) -> Binding:
    """Make a binding that is listed for the user. Its label is also its id, which the stock bindings lack."""
    return Binding(key, action, label, show=footer, key_display=shown_as, priority=priority, id=label)


def writes(action: _F) -> _F:
    """Marks an action that changes the ledger or touches a file. A guest is never offered it."""

    @wraps(action)
    def checked(node: DOMNode, *arguments: object) -> Any:
        cast(BaseApp, node.app).ledger.require_writable()
        return action(node, *arguments)

    vars(checked)["writes"] = True
    return cast(_F, checked)


class Shortcut(NamedTuple):
    node: DOMNode
    binding: Binding
    key: str  # as shown; empty if the key is text just now

    @property
    def label(self) -> str:
        return t(self.binding.description)

    @property
    def allowed(self) -> bool:
        method = getattr(self.node, f"action_{self.binding.action.partition('(')[0]}", None)
        return not (hasattr(method, "writes") and cast(BaseApp, self.node.app).ledger.read_only)

    def run(self) -> None:
        """In the app's own task, as if its key had been pressed."""
        self.node.app.call_later(self.node.app.run_action, self.binding.action, self.node)


def key_shown(binding: Binding) -> str:
    modifiers, key = binding.parse_key()
    return binding.key_display or "^" * ("ctrl" in modifiers) + format_key(key)


def _declared(kind: type) -> list[str | None]:
    """The ids of a class's bindings, its own before those it inherits."""
    return [
        getattr(binding, "id", None) for base in kind.__mro__ for binding in vars(base).get("BINDINGS", ())
    ]


def shortcuts(screen: Screen[Any]) -> list[Shortcut]:
    """From the focus outwards, one for each action."""
    found = [
        Shortcut(node, binding, key_shown(binding)) for node, binding, *_ in screen.active_bindings.values()
    ]
    found = [each for each in found if each.binding.id]
    nodes = (screen.focused or screen).ancestors_with_self
    found.sort(key=lambda each: (nodes.index(each.node), _declared(type(each.node)).index(each.binding.id)))
    if not screen.is_modal:
        # While a field takes the digits and letters, the app's actions can still be picked from a list.
        found += [Shortcut(screen.app, cast(Binding, binding), "") for binding in screen.app.BINDINGS]
    unique: dict[str, Shortcut] = {}
    for each in found:
        if each.binding.id and each.allowed:
            unique.setdefault(each.binding.action, each)
    return list(unique.values())
