"""These modules build what the board feature shows, in the app and in the commands alike."""
