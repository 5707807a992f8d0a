"""These modules serve the members' page over HTTP, in a process of its own."""
