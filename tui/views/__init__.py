"""Data to lines. The app and the commands show the same ones."""
