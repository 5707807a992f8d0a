"""These modules build what the rules feature shows, in the app and in the commands alike."""
