"""This module opens the preview of an undo or a redo, which the user can ask for on any screen."""

from model.planners.undo import plan_redo, plan_undo
from tui.common.screens.preview import Preview
from tui.features.log.views.reversal import ReversalView


def preview_undo() -> None:
    Preview(plan_undo, ReversalView).open()


def preview_redo() -> None:
    Preview(plan_redo, ReversalView).open()
