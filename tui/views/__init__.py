"""Data to Rich renderables. The app and the commands show the same ones."""
