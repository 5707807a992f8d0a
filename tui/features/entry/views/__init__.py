"""These modules build what the entry feature shows, in the app and in the commands alike."""
