"""This package holds the user interface: the app, the commands and the SSH server."""

__version__ = "1.0.0"
