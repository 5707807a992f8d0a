"""These modules build what the live table shows, in the app and in the commands alike."""
