"""This feature enters a new game or edits one: the grid, miscounts, and the preview of a game."""
