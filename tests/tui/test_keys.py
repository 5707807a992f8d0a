"""Outside dialogs and text fields, a letter means the same on every screen."""

import importlib
import pkgutil
from collections import defaultdict

from textual.binding import Binding

import tui.features
from tui.app import LedgerApp
from tui.common.pane import Pane


def descendants(base):
    for child in base.__subclasses__():
        yield from (child, *descendants(child))


def test_each_letter_runs_an_action_of_one_name():
    for module in pkgutil.walk_packages(tui.features.__path__, "tui.features."):
        importlib.import_module(module.name)
    actions = defaultdict(set)
    for screen in (LedgerApp, *descendants(Pane)):
        for binding in screen.BINDINGS:
            if isinstance(binding, Binding) and len(binding.key) == 1 and binding.key.islower():
                actions[binding.key].add(binding.action)
    assert len(actions) > 15
    assert {letter: names for letter, names in actions.items() if len(names) > 1} == {}
