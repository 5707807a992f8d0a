"""These widgets are shared by the features."""
