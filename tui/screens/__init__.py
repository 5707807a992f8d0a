"""Screens, and the dialogs over them, which return what was chosen."""
