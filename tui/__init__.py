"""All that a person sees: the app and the commands."""

__version__ = "1.0.0"
