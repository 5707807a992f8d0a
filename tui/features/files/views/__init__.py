"""These modules build what import and export show, in the app and in the commands alike."""
