"""A shortcut is a key binding that is listed for the user in the help, the palette and perhaps the footer."""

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
    """Return a key binding that is listed in the help and the palette, under the message `label`.

    `footer` lists it in the footer too. `shown_as` replaces the key's displayed name, and `priority` lets the
    key act before the focused widget sees it. The label is also the binding's id, which tells it apart from
    Textual's own bindings.
    """
    return Binding(key, action, label, show=footer, key_display=shown_as, priority=priority, id=label)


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


class Shortcut(NamedTuple):
    """A Shortcut is a key binding shown in the help, palette or footer, paired with the widget it acts on."""

    node: DOMNode
    binding: Binding
    # This is the key as displayed. It is empty while the key is unavailable, as when a field takes it as
    # text.
    key: str

    @property
    def label(self) -> str:
        return t(self.binding.description)

    @property
    def allowed(self) -> bool:
        """Return whether the user may run the action. A read-only user may not run an action that writes."""
        method = getattr(self.node, f"action_{self.binding.action.partition('(')[0]}", None)
        return not (hasattr(method, "writes") and cast(BaseApp, self.node.app).ledger.read_only)

    def run(self) -> None:
        """Run the action in the app's own task, as if its key had been pressed."""
        self.node.app.call_later(self.node.app.run_action, self.binding.action, self.node)


def key_shown(binding: Binding) -> str:
    """Return a binding's key as it is displayed, such as `^r` for Ctrl+R."""
    modifiers, key = binding.parse_key()
    return binding.key_display or "^" * ("ctrl" in modifiers) + format_key(key)


def _binding_ids(kind: type) -> list[str | None]:
    """Return the ids of the key bindings of the widget class `kind`, with inherited ones last."""
    return [
        getattr(binding, "id", None) for base in kind.__mro__ for binding in vars(base).get("BINDINGS", ())
    ]


def shortcuts(screen: Screen[Any]) -> list[Shortcut]:
    """Return the key bindings to list in a screen's help, palette and footer, one for each action.

    The focused widget's come first, then those of its ancestors, and the app's last.
    """
    found = [
        Shortcut(node, binding, key_shown(binding)) for node, binding, *_ in screen.active_bindings.values()
    ]
    found = [each for each in found if each.binding.id]
    nodes = (screen.focused or screen).ancestors_with_self
    found.sort(
        key=lambda each: (nodes.index(each.node), _binding_ids(type(each.node)).index(each.binding.id))
    )
    if not screen.is_modal:
        # While a field takes the digits and letters, the app's actions can still be picked from a list.
        found += [Shortcut(screen.app, cast(Binding, binding), "") for binding in screen.app.BINDINGS]
    unique: dict[str, Shortcut] = {}
    for each in found:
        if each.binding.id and each.allowed:
            unique.setdefault(each.binding.action, each)
    return list(unique.values())
