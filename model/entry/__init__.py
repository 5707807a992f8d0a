"""This package holds a game while it is being typed, and keeps the draft safe if the connection drops."""
