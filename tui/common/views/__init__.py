"""These modules build Rich renderables, which the app and the commands both show."""
