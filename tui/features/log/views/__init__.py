"""These modules build what the log feature shows, in the app and in the commands alike."""
