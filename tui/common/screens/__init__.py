"""These screens and dialogs are shared by the features."""
