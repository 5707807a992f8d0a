"""These modules build what the hands feature shows, in the app and in the commands alike."""
