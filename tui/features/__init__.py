"""Each folder here holds one feature: its screens, views, commands, messages and styles."""
