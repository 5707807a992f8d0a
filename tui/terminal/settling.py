"""These functions wait until a key has had all its effects.

They do not wait for timers or for `call_after_refresh`.
"""

import asyncio

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.message import Message


class _Marker:
    """This callback is posted to a node, and resolves `reached` when the node's queue gets to it."""

    def __init__(self) -> None:
        self.reached = asyncio.get_running_loop().create_future()

    def __call__(self) -> None:
        self.reached.set_result(None)


async def drain(node: DOMNode) -> None:
    """Wait until the node has handled all that it has been sent, or has been removed."""
    marker = _Marker()
    if node.post_message(events.Callback(marker)):
        ends = [marker.reached, node.task] if node.parent else [marker.reached]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)


def with_messages(app: App[None]) -> list[DOMNode]:
    """Return the nodes that have queued messages, among the app and the current screen's widgets."""
    nodes = [*app.screen.walk_children(DOMNode, with_self=True), app] if app.screen_stack else []
    return [node for node in nodes if node.message_queue_size]


def _focus(app: App[None]) -> DOMNode | None:
    return (app.focused or app.screen) if app.screen_stack else None


async def sweep(app: App[None]) -> bool:
    """Wait for the widgets that have queued messages, and for the focused widget and its ancestors.

    Return True if another sweep is needed, because a message was handled or is still queued, or the focus
    changed.
    """
    handled_any = False

    def notice(message: Message) -> None:
        nonlocal handled_any
        handled_any |= not isinstance(getattr(message, "callback", None), _Marker)

    if not (focus := _focus(app)):
        return False
    nodes = [
        node for node in dict.fromkeys([*with_messages(app), *focus.ancestors_with_self]) if node.is_running
    ]
    for node in nodes:
        node.message_signal.subscribe(app, notice, immediate=True)
    for node in nodes:
        await drain(node)
    for node in nodes:
        node.message_signal.unsubscribe(app)
    return handled_any or focus is not _focus(app) or not focus.is_running or bool(with_messages(app))
