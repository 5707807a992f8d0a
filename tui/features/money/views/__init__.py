"""These modules build what the money feature shows, in the app and in the commands alike."""
