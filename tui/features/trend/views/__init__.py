"""These modules build what the trend feature shows, in the app and in the commands alike."""
