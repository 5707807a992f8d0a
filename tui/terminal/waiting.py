"""These functions wait until the widgets have handled every Textual message that a key press caused.

They do not wait for timers or for `call_after_refresh`.
"""

import asyncio

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.message import Message


class _Marker:
    """A _Marker is a callback that tells us when a widget has handled its waiting messages.

    Put the marker at the end of the widget's message queue, and then await its `reached` future.
    """

    def __init__(self) -> None:
        self.reached = asyncio.get_running_loop().create_future()

    def __call__(self) -> None:
        self.reached.set_result(None)


async def drain(node: DOMNode) -> None:
    """Wait until a widget, screen or app has handled every message now in its queue, or has been removed."""
    marker = _Marker()
    if node.post_message(events.Callback(marker)):
        ends = [marker.reached, node.task] if node.parent else [marker.reached]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)


def nodes_with_messages(app: App[None]) -> list[DOMNode]:
    """Return the widgets on the current screen that still have messages to handle.

    The screen itself and the app are checked too.
    """
    nodes = [*app.screen.walk_children(DOMNode, with_self=True), app] if app.screen_stack else []
    return [node for node in nodes if node.message_queue_size]


def _focus(app: App[None]) -> DOMNode | None:
    return (app.focused or app.screen) if app.screen_stack else None


async def sweep(app: App[None]) -> bool:
    """Wait for the widgets to handle their queued messages, and return whether more may be coming.

    Handling one message can post another, so keep calling this function until it returns False.
    """
    handled_any = False

    def notice(message: Message) -> None:
        nonlocal handled_any
        handled_any |= not isinstance(getattr(message, "callback", None), _Marker)

    if not (focus := _focus(app)):
        return False
    nodes = [
        node
        for node in dict.fromkeys([*nodes_with_messages(app), *focus.ancestors_with_self])
        if node.is_running
    ]
    for node in nodes:
        node.message_signal.subscribe(app, notice, immediate=True)
    for node in nodes:
        await drain(node)
    for node in nodes:
        node.message_signal.unsubscribe(app)
    return handled_any or focus is not _focus(app) or not focus.is_running or bool(nodes_with_messages(app))
